package org.noisebake.compare;

import java.nio.ByteBuffer;
import java.util.List;
import org.noisebake.image.Strip;
import org.noisebake.image.read.ImageReader;

/** Walks two images of one size side by side, a row at a time. */
final class RowWalker {
  /** What is done with a row of each image. */
  interface RowVisitor {
    void visit(Strip strip, int y, double[] expected, double[] actual);

    /** Whether to visit the rows of a strip, given whether it is known to be equal in both. */
    boolean wants(Strip strip, boolean equal);
  }

  private RowWalker() {}

  static void walk(
      ImageReader expected,
      ImageReader actual,
      List<String> channels,
      RowVisitor visitor,
      boolean prefetch) {
    ChannelMap left = new ChannelMap(expected, actual, channels);
    ChannelMap right = new ChannelMap(actual, expected, channels);
    double[] expectedRow = new double[expected.shape().width() * channels.size()];
    double[] actualRow = new double[expectedRow.length];
    try (StripPrefetcher expectedStrips = new StripPrefetcher(expected, prefetch);
        StripPrefetcher actualStrips = new StripPrefetcher(actual, prefetch)) {
      for (Strip strip = Strip.first(expected.shape()); strip != null; strip = strip.next()) {
        ByteBuffer a = expectedStrips.next();
        ByteBuffer b = actualStrips.next();
        if (visitor.wants(strip, left.isLike(right) && a.mismatch(b) < 0)) {
          int width = strip.width();
          for (int row = 0; row < strip.rows(); row++) {
            left.decode(a, row * width, width, expectedRow);
            right.decode(b, row * width, width, actualRow);
            visitor.visit(strip, strip.y() + row, expectedRow, actualRow);
          }
        }
      }
    }
  }

  /** How far apart two samples are. NaN equals NaN, and is infinitely far from any number. */
  static double error(double expected, double actual) {
    double error = Math.abs(expected - actual);
    if (Double.isNaN(error)) {
      return Double.isNaN(expected) == Double.isNaN(actual) ? 0 : Double.POSITIVE_INFINITY;
    }
    return error;
  }
}
