package org.noisebake.reduce;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.compiler.glsl.ParameterTable;

/**
 * How one component of an output is spread. It is counted in ranks, a float's place among all
 * floats, so bins are as fine near 0 as floats are, and the order of the counting cannot matter.
 */
final class Quantiles {
  private static final int MOST_BINS = 1 << 18;

  /** The device's rank of zero. */
  private static final long ZERO = 1L << 31;

  private long least = Long.MAX_VALUE;
  private long greatest;
  private long total;
  private long counted;

  /** The bins of the strips before the last. An image of one strip never needs them. */
  private long @Nullable [] earlier;

  private float[] curve = new float[0];

  /** Takes the two counters of {@code range.comp}, for so many texels. */
  synchronized void widen(int highest, int lowestInverted, long texels) {
    total += texels;
    greatest = Math.max(greatest, Integer.toUnsignedLong(highest));
    least = Math.min(least, Integer.toUnsignedLong(~lowestInverted));
  }

  synchronized int least() {
    return (int) least;
  }

  /** A bin holds two to this power of ranks. */
  synchronized int shift() {
    return Long.SIZE - Long.numberOfLeadingZeros((greatest - least) / MOST_BINS);
  }

  synchronized int bins() {
    return (int) ((greatest - least) >> shift()) + 1;
  }

  /** Takes the bins of {@code histogram.comp}, for so many texels. */
  synchronized void count(IntBuffer bins, long texels) {
    counted += texels;
    int size = bins();
    CurveTracer tracer = counted == total ? new CurveTracer() : null;
    long[] sums = earlier == null && tracer == null ? new long[size] : earlier;
    int[] some = new int[Math.min(size, 4096)];
    for (int first = 0; first < size; first += some.length) {
      int length = Math.min(some.length, size - first);
      bins.get(first, some, 0, length);
      for (int i = 0; i < length; i++) {
        long count = Integer.toUnsignedLong(some[i]);
        if (sums != null) {
          sums[first + i] += count;
          count = sums[first + i];
        }
        if (tracer != null && count > 0) {
          tracer.pass(first + i, count);
        }
      }
    }
    earlier = tracer == null ? sums : null;
  }

  /** The two ends, for a stretch. */
  synchronized float[] ends() {
    return new float[] {valueOf(least), valueOf(greatest)};
  }

  /** The points of an equalising curve, once every texel has been counted. */
  synchronized float[] curve() {
    return curve;
  }

  /** Goes through the bins in order, and places each point of the curve that falls in one. */
  private final class CurveTracer {
    private final int shift = shift();
    private int point;
    private double wanted;
    private long below;

    CurveTracer() {
      curve = new float[KernelHeader.QUANTILE_STEPS + 1];
      curve[KernelHeader.QUANTILE_STEPS] = valueOf(greatest);
    }

    void pass(int bin, long count) {
      while (below + count > wanted) {
        long rank = least + (long) Math.scalb(bin + (wanted - below) / count, shift);
        curve[point++] = valueOf(Math.min(rank, greatest));
        wanted = (double) total * point / KernelHeader.QUANTILE_STEPS;
      }
      below += count;
    }
  }

  private static float valueOf(long rank) {
    long signed = rank - ZERO;
    return ParameterTable.tame(Long.signum(signed) * Float.intBitsToFloat((int) Math.abs(signed)));
  }
}
