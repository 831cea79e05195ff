package org.noisebake.compiler;

import org.jspecify.annotations.Nullable;
import org.noisebake.image.Compression;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Green;
import org.noisebake.recipe.Normalization;
import org.noisebake.syntax.Grid;

/**
 * How one output is written, with every default and override settled.
 *
 * @param green matters for a direction or a normal only
 * @param signed whether a normal at a float depth is -1..1
 * @param levels must be {@code FIXED} unless the output is a scalar or a plain vector
 * @param atlas lays the frames, faces and slices of a file out in one flat picture
 * @param testsSeams false for {@code seam: allow}
 */
public record OutputSpec(
    String output,
    Format format,
    Depth depth,
    Green green,
    boolean signed,
    Normalization levels,
    boolean mips,
    @Nullable Grid atlas,
    boolean testsSeams,
    Finish finish) {

  /**
   * What readies a texture for a game.
   *
   * @param coverage the threshold above which every mip keeps the share of texels; 0 for none
   * @param padding the texels around each cell of an atlas
   */
  public record Finish(Compression compression, double coverage, int padding, boolean dither) {
    public static final Finish NONE = new Finish(Compression.NONE, 0, 0, false);
  }

  /** An output with nothing asked of it but a format and a depth. */
  public static OutputSpec of(String output, Format format, Depth depth) {
    return new OutputSpec(
        output,
        format,
        depth,
        Green.DOWN,
        false,
        Normalization.FIXED,
        false,
        null,
        true,
        Finish.NONE);
  }

  public OutputSpec withMips(boolean wanted) {
    return new OutputSpec(
        output, format, depth, green, signed, levels, wanted, atlas, testsSeams, finish);
  }

  public OutputSpec withLevels(Normalization wanted) {
    return new OutputSpec(
        output, format, depth, green, signed, wanted, mips, atlas, testsSeams, finish);
  }

  public OutputSpec withoutAtlas() {
    return new OutputSpec(
        output, format, depth, green, signed, levels, mips, null, testsSeams, finish);
  }

  /** The same picture as an 8-bit PNG, for a person to look at. */
  public OutputSpec forViewing() {
    return new OutputSpec(
        output, Format.PNG, Depth.U8, green, signed, levels, false, atlas, testsSeams, Finish.NONE);
  }
}
