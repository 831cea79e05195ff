package org.noisebake.reduce;

import java.nio.IntBuffer;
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
  private long[] counts = new long[0];

  /** Takes the two counters of {@code range.comp}. */
  synchronized void widen(int highest, int lowestInverted) {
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

  /** Takes the bins of {@code histogram.comp}. */
  synchronized void count(IntBuffer bins) {
    counts = counts.length == 0 ? new long[bins()] : counts;
    int[] some = new int[Math.min(counts.length, 4096)];
    for (int first = 0; first < counts.length; first += some.length) {
      int length = Math.min(some.length, counts.length - first);
      bins.get(first, some, 0, length);
      for (int i = 0; i < length; i++) {
        counts[first + i] += some[i];
      }
    }
  }

  /** The two ends, for a stretch. */
  synchronized float[] ends() {
    return new float[] {valueOf(least), valueOf(greatest)};
  }

  /** The points of an equalising curve. */
  synchronized float[] curve() {
    long total = 0;
    for (long count : counts) {
      total += count;
    }
    int shift = shift();
    float[] quantiles = new float[KernelHeader.QUANTILE_STEPS + 1];
    int bin = 0;
    long below = 0;
    for (int i = 0; i < KernelHeader.QUANTILE_STEPS; i++) {
      double wanted = (double) total * i / KernelHeader.QUANTILE_STEPS;
      while (below + counts[bin] <= wanted) {
        below += counts[bin++];
      }
      long rank = least + (long) Math.scalb(bin + (wanted - below) / counts[bin], shift);
      quantiles[i] = valueOf(Math.min(rank, greatest));
    }
    quantiles[KernelHeader.QUANTILE_STEPS] = valueOf(greatest);
    counts = new long[0];
    return quantiles;
  }

  private static float valueOf(long rank) {
    long signed = rank - ZERO;
    return ParameterTable.tame(Long.signum(signed) * Float.intBitsToFloat((int) Math.abs(signed)));
  }
}
