package org.noisebake.plan;

import org.noisebake.field.Type;
import org.noisebake.image.Compression;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.OutputKeys;
import org.noisebake.recipe.OutputKeys.Compress;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Values;

/**
 * Settles the keys that ready an output for a game: {@code compress}, {@code coverage}, {@code
 * padding} and {@code dither}. A recipe's key that cannot take effect is an error. An option that
 * suits only some outputs leaves the others as they are.
 *
 * @param options the keys that were given as options
 */
record TextureKeys(Output output, Type type, OutputKeys options) {
  private OutputKeys keys() {
    return options.over(output.keys());
  }

  Compression compression(Format format) {
    Setting<Compress> asked = keys().compress();
    if (asked == null || asked.value() == Compress.NONE) {
      return Compression.NONE;
    } else if (format != Format.KTX2 && format != Format.DDS) {
      throw asked
          .span()
          .error(
              output.name()
                  + " is written as "
                  + Values.name(format)
                  + ", which has no block compression; use ktx2 or dds, or --no-compress");
    }
    // A normal has unit length, so a shader can restore its z.
    int channels = type.isNormal() ? 2 : type.size();
    Compression fitting =
        channels == 1 ? Compression.BC4 : channels == 2 ? Compression.BC5 : Compression.BC7;
    Compression chosen =
        asked.value() == Compress.AUTO ? fitting : Compression.valueOf(asked.value().name());
    if (chosen.channels < channels) {
      throw asked
          .span()
          .error(
              output.name()
                  + " is a "
                  + type
                  + ", which has more channels than "
                  + Values.name(chosen)
                  + " holds; use "
                  + Values.name(fitting)
                  + " or auto");
    }
    return chosen;
  }

  /** The threshold of {@code coverage}, or 0 for none. */
  double coverage() {
    Setting<Double> asked = keys().coverage();
    if (asked == null || asked.value() == 0) {
      return 0;
    }
    boolean hasAlpha = type.size() == 1 || type.size() == 4;
    boolean own = options.coverage() == null;
    if (own && !hasAlpha) {
      throw asked.span().error("coverage is for a scalar or an alpha, and this is a " + type);
    }
    boolean mips = Setting.or(keys().mips(), false);
    if (hasAlpha && !mips && options.mips() == null) {
      throw asked
          .span()
          .error(
              "coverage changes only mips, and "
                  + output.name()
                  + " has none; add "
                  + (own ? "mips: true" : "--mips"));
    }
    return hasAlpha && mips ? asked.value() : 0;
  }

  /** The texels around each cell, should there be an atlas. */
  int padding() {
    Setting<Integer> asked = keys().padding();
    if (asked != null && asked.value() > 0 && keys().atlas() == null) {
      throw asked
          .span()
          .error(
              "padding goes around the cells of an atlas, and "
                  + output.name()
                  + " has none; add "
                  + (options.padding() == null ? "atlas: auto" : "--atlas auto"));
    }
    return Setting.or(asked, 0);
  }

  boolean dither(Depth depth) {
    Setting<Boolean> own = output.keys().dither();
    Setting<Depth> ownDepth = output.keys().depth();
    if (own != null && own.value() && ownDepth != null && ownDepth.value().isFloat()) {
      throw own.span()
          .error("dither is for depths 8 and 16, and this has depth " + ownDepth.value());
    }
    return Setting.or(keys().dither(), false) && !depth.isFloat();
  }
}
