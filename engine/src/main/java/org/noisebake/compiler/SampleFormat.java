package org.noisebake.compiler;

import org.noisebake.field.Type;
import org.noisebake.image.Depth;
import org.noisebake.recipe.Normalization;

/**
 * How a kernel turns a value into samples.
 *
 * @param channels at least the type's size: a third is padded with 0 and a fourth with 1
 * @param flipsY negates a direction's y
 * @param premultiplies multiplies a colour by its alpha
 * @param keepsMeans also stores four floats a texel, for the next mip level to average
 */
public record SampleFormat(
    Type type,
    Depth depth,
    int channels,
    boolean flipsY,
    boolean premultiplies,
    Normalization levels,
    boolean keepsMeans) {

  /** The size of a texel's means. */
  public static final int MEAN_BYTES = 16;

  /** A value's own numbers, as floats. */
  public static SampleFormat floats(Type type) {
    return new SampleFormat(
        type, Depth.FLOAT, type.size(), false, false, Normalization.FIXED, false);
  }

  public int texelBytes() {
    return channels * depth.bytes();
  }

  /** Equal for equal targets, and cheaper at start-up than a record's own methods. */
  public String key() {
    return type + " " + depth + channels + flipsY + premultiplies + levels + keepsMeans;
  }
}
