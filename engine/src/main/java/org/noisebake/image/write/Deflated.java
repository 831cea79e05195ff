package org.noisebake.image.write;

import java.nio.ByteBuffer;

/**
 * A segment of a deflate stream, which starts and ends on a byte. It lies in a buffer with room on
 * both sides, so that a writer frames it in place and writes it with one call.
 *
 * @param buffer holds the segment's {@code size} bytes from {@link #HEADROOM} on
 * @param plainBytes how many bytes it inflates to
 * @param sum of those bytes; with {@code sums}, the sum of the running sums, it gives their
 *     Adler-32
 * @param last whether it ends its stream
 * @param stored whether the stream was no smaller than its plain bytes, so that the buffer of its
 *     first segment holds all those instead
 */
public record Deflated(
    ByteBuffer buffer,
    int size,
    int plainBytes,
    long sum,
    long sums,
    boolean last,
    boolean stored) {
  public static final int HEADROOM = 128;
  public static final int TAILROOM = 32;

  /** What a zlib stream starts with: deflate with a 32 KiB window. */
  static final short ZLIB_HEADER = 0x7801;

  private static final int ADLER_MODULUS = 65_521;

  /** The Adler-32 of a stream after this segment, from that before it. A stream starts at 1. */
  int adlerAfter(int before) {
    long low = before & 0xFFFF;
    long high = (before >>> 16) + low * plainBytes + sums;
    return (int) (high % ADLER_MODULUS << 16 | (low + sum) % ADLER_MODULUS);
  }
}
