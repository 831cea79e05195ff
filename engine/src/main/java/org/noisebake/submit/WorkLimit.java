package org.noisebake.submit;

/**
 * How much work, in simplex noises, may go to the device at once. Windows resets a GPU that spends
 * two seconds on one submission, and an integrated GPU may be a hundred times slower than a
 * discrete one. So the limit starts low, and follows the time that submissions are seen to take.
 */
final class WorkLimit {
  private static final double TARGET_NANOS = 0.25e9;
  private static final long LEAST = 1L << 24;

  private final long most;
  private long limit;
  private long lastFinish = Long.MIN_VALUE;

  WorkLimit(boolean cpu) {
    // A CPU has no watchdog. Its limit only keeps a signal from waiting long.
    most = cpu ? 1L << 28 : 1L << 31;
    limit = 1L << 27;
  }

  synchronized long get() {
    return limit;
  }

  /** Notes that so much work was submitted at one time and had run by another, in nanoseconds. */
  synchronized void observe(long work, long submitted, long finished) {
    // While the submission before was still running, this one was only waiting.
    long nanos = Math.max(1, finished - Math.max(submitted, lastFinish));
    lastFinish = finished;
    double affordable = TARGET_NANOS * (double) work / (double) nanos;
    if (nanos > (long) TARGET_NANOS || (long) affordable > limit) {
      limit = Math.max(LEAST, Math.min((long) affordable, Math.min(most, 2 * limit)));
    }
  }
}
