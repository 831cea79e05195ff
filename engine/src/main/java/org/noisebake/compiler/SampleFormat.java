package org.noisebake.compiler;

import org.noisebake.field.Type;
import org.noisebake.image.Depth;
import org.noisebake.recipe.Normalization;

/**
 * How a kernel turns a value into samples.
 *
 * @param channels at least the type's size: a third is padded with 0 and a fourth with 1
 * @param flipsY negates a direction's y
 * @param biased stores a signed value as 0.5 + 0.5 times it
 * @param premultiplies multiplies a colour by its alpha
 * @param keepsMeans also stores floats in rasters, for the next mip level to average
 */
public record SampleFormat(
    Type type,
    Depth depth,
    int channels,
    boolean flipsY,
    boolean biased,
    boolean premultiplies,
    Normalization levels,
    boolean keepsMeans) {

  public int texelBytes() {
    return channels * depth.bytes();
  }

  /** Equal for equal formats, and cheaper at start-up than a record's own methods. */
  public String key() {
    return type + " " + depth + channels + flipsY + biased + premultiplies + levels + keepsMeans;
  }
}
