package org.noisebake.userglsl;

/** Arguments that the device and the host both make, bit for bit, from a column's number. */
final class Arguments {
  static final int COLUMNS = 512;

  static final String GLSL =
      """
      uint word(uint column, int which) {
        uint n = (8u * column + uint(which) + 1u) * 0x9E3779B1u;
        n = (n ^ n >> 15) * 0x2C1B3C6Du;
        return n ^ n >> 13;
      }
      float number(uint column, int which) {
        float odd = float(int(word(column, which)) >> 8 | 1);
        return odd / 2097152.0 / float(1 << (column < 384u ? 0u : (column + 5u * uint(which)) % 12u));
      }
      """;

  private Arguments() {}

  static int word(int column, int which) {
    int n = (8 * column + which + 1) * 0x9E3779B1;
    n = (n ^ (n >>> 15)) * 0x2C1B3C6D;
    return n ^ (n >>> 13);
  }

  /** In -4..4, and never 0. In the last quarter of the columns it is up to 2048 times smaller. */
  static double number(int column, int which) {
    int halvings = column < 384 ? 0 : (column + 5 * which) % 12;
    return Math.scalb((double) ((word(column, which) >> 8) | 1), -21 - halvings);
  }
}
