package org.noisebake.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Most sources end in {@code saturate}, so their least and largest values prove nothing. What would
 * have left the range shows instead as samples that are exactly 0 or 1, and those are counted.
 */
class RangeTest {
  /** The share of samples that may be exactly 0 or 1. */
  private static double mayTouchTheEnds(Noise noise) {
    if (noise.is("worley")) {
      // Its scale gives up the rare far distances for contrast.
      return 1e-3;
    }
    // Now and then a whole cell of white noise draws 0. Texture noise has bytes of 0 and 255, and
    // rounds to them very near their lattice points.
    return noise.is("white", "texture_noise") ? 1e-5 : 0;
  }

  private static long atOrPastTheEnds(Samples samples) {
    long count = 0;
    for (float value : samples.values()) {
      count += value > 0 && value < 1 ? 0 : 1;
    }
    return count;
  }

  /** Over a source's four sets of axes, 10^8 samples. Gabor noise takes most on its cheapest. */
  private static int seeds(Noise noise) {
    return !noise.is("gabor") ? 6 : noise.volume() || noise.evolves() ? 1 : 21;
  }

  @EverySource
  void fillsZeroToOneWithoutPlateaus(Noise noise) {
    Noise.Extent extent =
        noise.volume() ? noise.square(257, 181, 91, 101) : noise.square(2411, 1741, 1, 401);
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    long clamped = 0;
    for (int seed = 0; seed < seeds(noise); seed++) {
      Samples samples = noise.plain(extent, seed);
      clamped += atOrPastTheEnds(samples);
      for (float value : samples.values()) {
        all.accept(value);
      }
    }
    assertThat(all.getMin()).isBetween(0.0, 0.25);
    assertThat(all.getMax()).isBetween(0.75, 1.0);
    assertThat(clamped).isLessThanOrEqualTo((long) (all.getCount() * mayTouchTheEnds(noise)));
    if (noise.is("value", "perlin", "simplex", "texture_noise")) {
      assertThat(all.getAverage()).isCloseTo(0.5, within(0.01));
      if (!noise.volume() && !noise.evolves()) {
        assertThat(all.getMin()).isLessThan(0.1);
        assertThat(all.getMax()).isGreaterThan(0.9);
      }
    }
  }

  @EverySource
  void staysInRangeWithFewCellsAndInAFractal(Noise noise) {
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    long clamped = 0;
    for (int cells : new int[] {1, 2, 7}) {
      Noise.Extent extent = noise.square(56, 40, 24, cells);
      for (Samples samples :
          List.of(noise.plain(extent, cells), noise.wrapping(extent, cells, 0.5))) {
        clamped += atOrPastTheEnds(samples);
        for (float value : samples.values()) {
          all.accept(value);
        }
      }
    }
    assertThat(all.getMin()).isGreaterThanOrEqualTo(0);
    assertThat(all.getMax()).isLessThanOrEqualTo(1);
    assertThat(clamped).isLessThanOrEqualTo((long) (all.getCount() * mayTouchTheEnds(noise)));
  }
}
