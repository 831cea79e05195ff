package org.noisebake.compiler;

import org.noisebake.field.Type;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Green;
import org.noisebake.recipe.Normalization;

/**
 * How a kernel turns a value into samples.
 *
 * @param channels at least the type's size: a third is padded with 0 and a fourth with 1
 * @param flipsY negates a direction's y
 * @param biased stores a signed value as 0.5 + 0.5 times it
 * @param premultiplies multiplies a colour by its alpha
 * @param keepsMeans also stores floats in rasters, for the next mip level to average
 * @param keepsCoverage stretches the last component in each mip level, for an alpha test
 * @param dithers adds blue noise before it rounds
 */
public record SampleFormat(
    Type type,
    Depth depth,
    int channels,
    boolean flipsY,
    boolean biased,
    boolean premultiplies,
    Normalization levels,
    boolean keepsMeans,
    boolean keepsCoverage,
    boolean dithers) {

  /** The samples of an output of a type. Compression starts from those of the plain file. */
  static SampleFormat of(Type type, OutputSpec spec) {
    boolean integer = !spec.depth().isFloat();
    return new SampleFormat(
        type,
        spec.depth(),
        spec.format().channels(type.size()),
        type.isSigned() && spec.green() == Green.UP,
        type.isSigned() && (integer || (type.isNormal() && !spec.signed())),
        type.isColour() && type.size() == 4 && spec.format() == Format.EXR,
        spec.levels(),
        spec.mips(),
        spec.finish().coverage() > 0,
        spec.finish().dither());
  }

  public int texelBytes() {
    return channels * depth.bytes();
  }

  /** Equal for equal formats, and cheaper at start-up than a record's own methods. */
  public String key() {
    return type
        + " "
        + depth
        + channels
        + flipsY
        + biased
        + premultiplies
        + levels
        + keepsMeans
        + keepsCoverage
        + dithers;
  }
}
