package org.noisebake.compare;

import java.nio.ByteBuffer;
import org.noisebake.image.Shape;
import org.noisebake.image.Strip;
import org.noisebake.image.read.ImageReader;

/** Compares two compressed images of one shape, block by block. */
final class BlockWalker {
  private BlockWalker() {}

  static void walk(ImageReader expected, ImageReader actual, ErrorTally errors) {
    Shape shape = expected.shape();
    try (StripPrefetcher expectedStrips = new StripPrefetcher(expected, false);
        StripPrefetcher actualStrips = new StripPrefetcher(actual, false)) {
      for (Strip strip = Strip.first(shape); strip != null; strip = strip.next()) {
        ByteBuffer a = expectedStrips.next();
        ByteBuffer b = actualStrips.next();
        if (errors.wants(strip, a.mismatch(b) < 0)) {
          compare(strip, a, b, errors);
        }
      }
    }
  }

  private static void compare(Strip strip, ByteBuffer a, ByteBuffer b, ErrorTally errors) {
    int side = strip.shape().compression().side;
    int bytes = strip.shape().blockBytes();
    int width = strip.width();
    int end = strip.y() + strip.rows();
    int at = 0;
    for (int y = strip.y(); y < end; y += side) {
      for (int x = 0; x < width; x += side, at += bytes) {
        if (!a.slice(at, bytes).equals(b.slice(at, bytes))) {
          errors.failBlock(strip, x, y, Math.min(x + side, width) - 1, Math.min(y + side, end) - 1);
        }
      }
    }
  }
}
