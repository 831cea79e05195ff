package org.noisebake.filter.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ranks themselves, since a baked tile may come from the cache. */
class VoidAndClusterTest {
  /** The mean power at frequencies under an eighth of the sampling rate; white noise has 1. */
  private static double lowPower(int[] ranks, int size) {
    double sum = 0;
    int count = 0;
    for (int fy = -size / 8; fy <= size / 8; fy++) {
      for (int fx = 0; fx <= size / 8; fx++) {
        if ((fx > 0 || fy > 0) && Math.hypot(fx, fy) < size / 8.0) {
          double real = 0;
          double imaginary = 0;
          for (int i = 0; i < ranks.length; i++) {
            int x = i % size;
            int y = i / size;
            double phase = 2 * Math.PI * (fx * x + fy * y) / size;
            real += Math.cos(phase) * ranks[i] / ranks.length;
            imaginary += Math.sin(phase) * ranks[i] / ranks.length;
          }
          sum += 12 * (real * real + imaginary * imaginary) / ranks.length;
          count++;
        }
      }
    }
    return sum / count;
  }

  /** The least distance, across the wrap too, between the texels of some of the ranks. */
  private static double closestPair(int[] ranks, int size, double from, double to) {
    int[] texels =
        IntStream.range(0, ranks.length)
            .filter(i -> ranks[i] >= from * ranks.length && ranks[i] < to * ranks.length)
            .toArray();
    double least = size;
    for (int a : texels) {
      for (int b : texels) {
        int rows = a / size - b / size;
        double distance =
            Math.hypot(Math.IEEEremainder(a - b, size), Math.IEEEremainder(rows, size));
        least = a == b ? least : Math.min(least, distance);
      }
    }
    return least;
  }

  @ParameterizedTest
  @CsvSource({"64, 0", "64, 7", "128, 0"})
  void hasUnderAThousandthOfWhiteNoisesLowPowerAndDoesNotClump(int size, int seed) {
    int[] ranks = VoidAndCluster.ranks(size, seed);

    assertThat(lowPower(ranks, size)).isLessThan(0.001);
    // At 5% the dots would be 4.8 texels apart on a hexagonal lattice.
    assertThat(closestPair(ranks, size, 0, 0.05)).isGreaterThan(2.5);
    assertThat(closestPair(ranks, size, 0.95, 1)).isGreaterThan(2.5);
  }

  @Test
  void whiteNoiseFailsBothMeasures() {
    int[] white = new Random(1).ints(64 * 64, 0, 64 * 64).toArray();

    assertThat(lowPower(white, 64)).isBetween(0.7, 1.3);
    assertThat(closestPair(white, 64, 0, 0.05)).isEqualTo(1);
  }
}
