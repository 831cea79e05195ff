package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlueNoiseTest {
  /** The mean power at frequencies under an eighth of the sampling rate; white noise has 1. */
  private static double lowPower(Picture tile) {
    int size = tile.width();
    double sum = 0;
    int count = 0;
    for (int fy = -size / 8; fy <= size / 8; fy++) {
      for (int fx = 0; fx <= size / 8; fx++) {
        if ((fx > 0 || fy > 0) && Math.hypot(fx, fy) < size / 8.0) {
          double real = 0;
          double imaginary = 0;
          for (int i = 0; i < size * size; i++) {
            int x = i % size;
            int y = i / size;
            double phase = 2 * Math.PI * (fx * x + fy * y) / size;
            real += tile.values()[i] * Math.cos(phase);
            imaginary += tile.values()[i] * Math.sin(phase);
          }
          sum += 12 * (real * real + imaginary * imaginary) / (size * size);
          count++;
        }
      }
    }
    return sum / count;
  }

  @ParameterizedTest
  @CsvSource({"64, 0", "64, 7", "128, 0"})
  void hasUnderAThousandthOfWhiteNoisesLowPowerAndDoesNotClump(int size, int seed) {
    Picture tile =
        Picture.of("blue(" + size + ", seed=" + seed + ")", "seamless=true size=" + size);

    assertThat(lowPower(tile)).isLessThan(0.001);
    // At 5% the dots would be 4.8 texels apart on a hexagonal lattice.
    for (int i = 0; i < size * size; i++) {
      double value = tile.values()[i];
      for (int near = 0; near < 25 && (value < 0.05 || value > 0.95); near++) {
        int dx = near % 5 - 2;
        int dy = near / 5 - 2;
        double other = tile.at(i % size + dx, i / size + dy);
        boolean clumps =
            near != 12 && dx * dx + dy * dy < 8 && (value < 0.05 ? other < 0.05 : other > 0.95);
        assertThat(clumps).as("a neighbour of texel %d", i).isFalse();
      }
    }
  }

  @Test
  void whiteNoiseHasThePowerThatItIsMeasuredAgainst() {
    assertThat(lowPower(Picture.of("white()", "size=64"))).isBetween(0.7, 1.3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 13, 32})
  void usesEveryRankOnceAndRepeatsOnAnyPlane(int size) {
    Picture plane = Picture.of("blue(" + size + ")", "size=70x40 origin=3,-2");

    int[] ranks =
        IntStream.range(0, size * size)
            .map(i -> (int) (plane.at(i % size, i / size) * size * size))
            .sorted()
            .toArray();
    assertThat(ranks).isEqualTo(IntStream.range(0, size * size).toArray());
    assertThat(plane.largestError((x, y) -> plane.at(x % size, y % size))).isZero();
  }

  @Test
  void eachSeedHasItsOwn() {
    float[] first = Picture.of("blue(16)", "size=16").values();

    assertThat(Picture.of("blue(16)", "size=16 seed=1").values()).isNotEqualTo(first);
    assertThat(Picture.of("blue(16, seed=1)", "size=16").values()).isNotEqualTo(first);
  }
}
