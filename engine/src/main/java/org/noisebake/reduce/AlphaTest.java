package org.noisebake.reduce;

import org.noisebake.image.Depth;
import org.noisebake.image.Shape;

/**
 * A threshold of alpha, as a file's depth leaves it.
 *
 * @param boundary the least alpha that is stored as one above the threshold
 * @param failing the greatest alpha that a mip gives to a texel that must fail
 * @param passing the least that it gives to one that must pass
 */
record AlphaTest(float boundary, float failing, float passing) {
  /** Compression moves alpha, so a mip keeps this many steps of 8 bits clear of the threshold. */
  private static final int BLOCK_MARGIN = 6;

  static AlphaTest of(double threshold, Shape shape) {
    if (shape.depth().isFloat()) {
      double gap = threshold * (shape.depth() == Depth.HALF ? 0x1p-10 : 0x1p-23);
      return new AlphaTest(
          Math.nextUp((float) threshold), (float) (threshold - gap), (float) (threshold + gap));
    }
    double largest = shape.depth() == Depth.U8 ? 0xff : 0xffff;
    double below = Math.floor(threshold * largest);
    int margin = shape.isCompressed() ? BLOCK_MARGIN : 0;
    return new AlphaTest(
        (float) ((below + 0.5) / largest),
        (float) (Math.max(0, below - margin) / largest),
        (float) (Math.min(largest, below + 1 + margin) / largest));
  }
}
