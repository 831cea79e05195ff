package org.noisebake.userglsl.graph;

import java.util.Arrays;

/**
 * What is known of a float before it is worked out. Rounding keeps the order of numbers, so bounds
 * that are rounded as the numbers are hold exactly.
 *
 * @param least unless the float is 0, its size is at least 2 to this power
 * @param grain it is a multiple of 2 to this power
 */
record Magnitude(float low, float high, int least, int grain) {
  /** The exponents of the ends of the tame range, and of the least normal float. */
  static final int TAME_EXPONENT = 60;

  private static final int NORMAL_EXPONENT = -126;
  private static final int FRACTION_BITS = 23;
  private static final int BEYOND_FLOATS = 200;

  static final float TINY = 0x1p-60f;
  static final float HUGE = 0x1p60f;
  static final Magnitude TAME = tame(-HUGE, HUGE);

  /** Each part is tightened by what the others say. */
  Magnitude {
    if (low > 0 || high < 0) {
      least = Math.max(least, Math.getExponent(low > 0 ? low : high));
    }
    least = Math.min(Math.max(least, grain), BEYOND_FLOATS);
    grain = Math.min(Math.max(grain, least - FRACTION_BITS), BEYOND_FLOATS);
  }

  static Magnitude tame(float low, float high) {
    return new Magnitude(low, high, -TAME_EXPONENT, -BEYOND_FLOATS);
  }

  static Magnitude whole(float low, float high) {
    return new Magnitude(low, high, 0, 0);
  }

  static Magnitude of(float x) {
    int zeros = Math.min(FRACTION_BITS, Integer.numberOfTrailingZeros(Float.floatToIntBits(x)));
    int grain = x == 0 ? BEYOND_FLOATS : Math.getExponent(x) - FRACTION_BITS + zeros;
    return new Magnitude(x, x, grain, grain);
  }

  float most() {
    return Math.max(-low, high);
  }

  boolean mayOverflow() {
    return Float.isInfinite(most());
  }

  boolean mayBeDenormal() {
    return least < NORMAL_EXPONENT;
  }

  Magnitude negated() {
    return new Magnitude(-high, -low, least, grain);
  }

  Magnitude within(float from, float to) {
    return new Magnitude(clamp(low, from, to), clamp(high, from, to), least, grain);
  }

  Magnitude plus(Magnitude other) {
    boolean oneSign = (low >= 0 && other.low >= 0) || (high <= 0 && other.high <= 0);
    int sumGrain =
        Math.max(Math.min(grain, other.grain), Math.max(grainOfSums(), other.grainOfSums()));
    int sumLeast = oneSign ? Math.min(least, other.least) : sumGrain;
    return new Magnitude(low + other.low, high + other.high, sumLeast, sumGrain);
  }

  /**
   * What cancels a number that is never 0 is at least half its size, and so is nearly as coarse.
   */
  private int grainOfSums() {
    return low > 0 || high < 0 ? least - FRACTION_BITS - 1 : -BEYOND_FLOATS;
  }

  Magnitude times(Magnitude other) {
    float[] corners = {low * other.low, low * other.high, high * other.low, high * other.high};
    Arrays.sort(corners);
    return new Magnitude(corners[0], corners[3], least + other.least, grain + other.grain);
  }

  Magnitude abs() {
    return new Magnitude(Math.max(0, Math.max(low, -high)), most(), least, grain);
  }

  Magnitude floor() {
    return whole((float) Math.floor(low), (float) Math.floor(high));
  }

  /** That of a float that is one of the two, and lies within these bounds. */
  Magnitude or(Magnitude other, float from, float to) {
    return new Magnitude(from, to, Math.min(least, other.least), Math.min(grain, other.grain));
  }

  Magnitude or(Magnitude other) {
    return or(other, Math.min(low, other.low), Math.max(high, other.high));
  }

  Magnitude flushed() {
    return new Magnitude(flush(low), flush(high), Math.max(least, -TAME_EXPONENT), grain);
  }

  Magnitude capped() {
    return or(of(HUGE), clamp(low, -HUGE, HUGE), clamp(high, -HUGE, HUGE));
  }

  static float flush(float x) {
    return Math.abs(x) < TINY ? 0 : x;
  }

  static float clamp(float x, float from, float to) {
    return Math.max(from, Math.min(to, x));
  }
}
