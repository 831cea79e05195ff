package org.noisebake.image.read;

import java.util.Arrays;

/** The rows of one PNG picture or interlace pass, with their filters undone. */
final class PngRows {
  private final PngChunks chunks;
  private final int stride;
  private byte[] row;
  private byte[] above;

  PngRows(PngChunks chunks, int width, int texelBits) {
    this.chunks = chunks;
    stride = Math.max(1, texelBits / 8);
    row = new byte[1 + (width * texelBits + 7) / 8];
    above = Arrays.copyOf(row, row.length);
  }

  /** The next row, from index 1 of an array that is valid until the next call. */
  byte[] next() {
    byte[] spare = above;
    above = row;
    row = spare;
    chunks.inflate(row, row.length);
    switch (row[0]) {
      case 0 -> {}
      case 1 -> sub(row, stride);
      case 2 -> up(row, above);
      case 3 -> average(row, above, stride);
      case 4 -> paeth(row, above, stride);
      default -> throw chunks.damaged();
    }
    return row;
  }

  // Each filter that looks left runs down one byte of the texel at a time, so that the byte on the
  // left stays in a register.

  private static void sub(byte[] row, int stride) {
    for (int first = 1; first <= stride; first++) {
      int left = 0;
      for (int i = first; i < row.length; i += stride) {
        left += row[i];
        row[i] = (byte) left;
      }
    }
  }

  private static void up(byte[] row, byte[] above) {
    for (int i = 1; i < row.length; i++) {
      row[i] = (byte) (row[i] + above[i]);
    }
  }

  private static void average(byte[] row, byte[] above, int stride) {
    for (int first = 1; first <= stride; first++) {
      int left = 0;
      for (int i = first; i < row.length; i += stride) {
        left = (row[i] + ((left + (above[i] & 0xff)) >> 1)) & 0xff;
        row[i] = (byte) left;
      }
    }
  }

  /** Two bytes of the texel go together where they can, since each waits long for its left. */
  private static void paeth(byte[] row, byte[] above, int stride) {
    for (int first = 1; first <= stride; first += 2) {
      int second = Math.min(first + 1, stride) - first;
      int left0 = 0;
      int left1 = 0;
      int corner0 = 0;
      int corner1 = 0;
      for (int i = first; i < row.length; i += stride) {
        int up0 = above[i] & 0xff;
        int up1 = above[i + second] & 0xff;
        left0 = (row[i] + nearest(left0, up0, corner0)) & 0xff;
        left1 = (row[i + second] + nearest(left1, up1, corner1)) & 0xff;
        row[i] = (byte) left0;
        row[i + second] = (byte) left1;
        corner0 = up0;
        corner1 = up1;
      }
    }
  }

  /** Paeth's predictor with no branch, since noise would make one unpredictable. */
  private static int nearest(int left, int up, int corner) {
    int threshold = 3 * corner - up - left;
    int low = Math.min(left, up);
    int high = Math.max(left, up);
    int lowOrCorner = low ^ ((low ^ corner) & ((threshold - high) >> 31));
    return high ^ ((high ^ lowOrCorner) & ((low - threshold) >> 31));
  }
}
