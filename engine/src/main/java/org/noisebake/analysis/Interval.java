package org.noisebake.analysis;

/** The numbers from {@code low} to {@code high}. No end is past the largest tame number. */
record Interval(double low, double high) {
  private static final double HUGE = 0x1p60;
  static final Interval ANY = new Interval(-HUGE, HUGE);
  static final Interval UNIT = new Interval(0, 1);

  static Interval of(double number) {
    return between(number, number);
  }

  static Interval between(double a, double b) {
    return new Interval(tamed(Math.min(a, b)), tamed(Math.max(a, b)));
  }

  private static double tamed(double number) {
    return Math.max(-HUGE, Math.min(HUGE, number));
  }

  Interval plus(Interval other) {
    return between(low + other.low, high + other.high);
  }

  Interval times(double factor) {
    return between(low * factor, high * factor);
  }

  Interval times(Interval other) {
    return times(other.low).union(times(other.high));
  }

  Interval over(Interval other) {
    return other.nearest() > 0 ? times(between(1 / other.low, 1 / other.high)) : ANY;
  }

  Interval union(Interval other) {
    return new Interval(Math.min(low, other.low), Math.max(high, other.high));
  }

  Interval min(Interval other) {
    return new Interval(Math.min(low, other.low), Math.min(high, other.high));
  }

  Interval max(Interval other) {
    return new Interval(Math.max(low, other.low), Math.max(high, other.high));
  }

  /** The least magnitude of its numbers. */
  double nearest() {
    return Math.max(0, Math.max(low, -high));
  }

  double furthest() {
    return Math.max(-low, high);
  }

  /** With room for the rounding of sums such as 0.7 + 0.1 + 0.2. */
  boolean isWithinUnit() {
    return low >= -1e-9 && high <= 1 + 1e-9;
  }
}
