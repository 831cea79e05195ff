package org.noisebake.bake;

import org.noisebake.image.Depth;

/**
 * The dimensions of everything in one file. Its samples are little-endian, in this order from the
 * slowest to the fastest: mip level (largest first), frame, face, slice, row (top first), texel,
 * channel.
 *
 * @param slices 1 unless the image is a volume
 * @param faces 6 for a cube map, else 1
 * @param frames the layers of an array, or the frames of an animation
 * @param levels mip levels, the full-size one included
 */
public record ImageShape(
    int width,
    int height,
    int slices,
    int faces,
    int frames,
    int levels,
    int channels,
    BitDepth depth) {
  /** How one sample is stored. */
  public enum BitDepth {
    U8(Depth.U8),
    U16(Depth.U16),
    HALF(Depth.HALF),
    FLOAT(Depth.FLOAT);

    private final Depth depth;

    BitDepth(Depth depth) {
      this.depth = depth;
    }

    public int bytes() {
      return depth.bytes();
    }

    public boolean isFloat() {
      return depth.isFloat();
    }

    /** The name that users type. */
    @Override
    public String toString() {
      return depth.toString();
    }
  }
}
