package org.noisebake.compare;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.noisebake.image.Depth;
import org.noisebake.image.read.ImageReader;

/**
 * An image's samples as numbers, widened to more channels if the other image has more. Grey fills
 * red, green and blue; a missing blue is 0 and a missing alpha is 1.
 */
public final class ChannelMap {
  private static final int ZERO = -2;
  private static final int ONE = -1;

  private final Depth depth;
  private final int stored;
  private final int[] sources;

  /** A view of {@code count} channels: the image's own number, or 3 or 4. */
  ChannelMap(ImageReader image, int count) {
    depth = image.shape().depth();
    stored = image.shape().channels();
    int[] own = new int[stored];
    Arrays.setAll(own, channel -> channel);
    int[] rgba =
        switch (stored) {
          case 1 -> new int[] {0, 0, 0, ONE};
          case 2 -> image.isGreyAndAlpha() ? new int[] {0, 0, 0, 1} : new int[] {0, 1, ZERO, ONE};
          case 3 -> new int[] {0, 1, 2, ONE};
          default -> own;
        };
    sources = count == stored ? own : Arrays.copyOf(rgba, count);
  }

  /** How many channels it takes to compare two images. */
  public static int common(ImageReader a, ImageReader b) {
    int most = Math.max(a.shape().channels(), b.shape().channels());
    if (a.shape().channels() == b.shape().channels() && a.isGreyAndAlpha() == b.isGreyAndAlpha()) {
      return most;
    }
    return Math.max(most, a.isGreyAndAlpha() || b.isGreyAndAlpha() ? 4 : 3);
  }

  /** Whether equal bytes in the two images mean equal values. */
  boolean isLike(ChannelMap other) {
    return depth == other.depth && stored == other.stored && Arrays.equals(sources, other.sources);
  }

  /** Decodes {@code count} texels of a strip, from the one at {@code first}. */
  void decode(ByteBuffer strip, int first, int count, double[] values) {
    int step = stored * depth.bytes();
    for (int channel = 0; channel < sources.length; channel++) {
      int source = sources[channel];
      int at = first * step + source * depth.bytes();
      for (int i = channel; i < count * sources.length; i += sources.length, at += step) {
        values[i] = source < 0 ? source - ZERO : depth.value(strip, at);
      }
    }
  }
}
