package org.noisebake.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class IndependenceTest {
  private static final int CELLS = 102;

  @EverySource
  void seedsAreUnrelatedAtEveryShift(Noise noise) {
    Spectrum first = spectrum(noise, CELLS, 1);
    for (long seed : new long[] {2, 1 + (1L << 32), 1 + Long.MIN_VALUE}) {
      assertThat(first.likeness(spectrum(noise, CELLS, seed)))
          .as("seeds 1 and %s", seed)
          .isLessThan(limit(noise));
    }
  }

  /** The second octave at 47 cells has the lattice of the first at 102, since 47 x 2.17 = 102. */
  @EverySource
  void anOctaveIsNotTheFirstOfThisOrTheNextSeed(Noise noise) {
    Samples all = noise.wrapping(extent(noise, 47), 1, 0.5);
    double[] later = all.channel(1);
    double[] first = noise.wrapping(extent(noise, 47), 1, 0).channel(1);
    Arrays.setAll(later, i -> 1.75 * later[i] - first[i]);
    Spectrum octaves = Spectrum.of(all.extent(), later);
    for (long seed : new long[] {1, 2}) {
      double[] other = noise.wrapping(extent(noise, CELLS), seed, 0).channel(1);
      assertThat(octaves.likeness(Spectrum.of(all.extent(), other)))
          .as("seed %s", seed)
          .isLessThan(limit(noise));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void kindsOfNoiseAreUnrelated(boolean volume, boolean evolves) {
    List<Noise> kinds =
        Noise.all().filter(n -> n.volume() == volume && n.evolves() == evolves).toList();
    List<Spectrum> spectra = kinds.stream().map(noise -> spectrum(noise, CELLS, 1)).toList();
    for (int a = 0; a < kinds.size(); a++) {
      for (int b = 0; b < a; b++) {
        assertThat(spectra.get(a).likeness(spectra.get(b)))
            .as("%s and %s", kinds.get(a), kinds.get(b))
            .isLessThan(Math.max(limit(kinds.get(a)), limit(kinds.get(b))));
      }
    }
  }

  @EverySource
  void nothingRepeatsBeyondAFewCells(Noise noise) {
    // Texture noise repeats after the 64 cells of its texture, so it is shown fewer.
    int cells = noise.is("texture_noise") ? 61 : CELLS;
    Spectrum spectrum = spectrum(noise, cells, 1);
    double[] correlation = spectrum.correlation(spectrum);
    double reach = 3.0 * spectrum.extent()[0] / cells;
    double peak =
        IntStream.range(0, correlation.length)
            .filter(i -> Math.hypot(spectrum.signed(i, 0), spectrum.signed(i, 1)) > reach)
            .mapToDouble(i -> correlation[i])
            .max()
            .orElseThrow();
    assertThat(correlation[0]).isCloseTo(1, within(1e-6));
    assertThat(peak).isLessThan(limit(noise));
  }

  @Test
  void theMeasureFindsAShiftedCopy() {
    String recipe =
        "{size: 256x128, seamless: true, outputs: {n: 'offset(simplex(100), vec2(%s, 0.125))'}}";
    Spectrum here = Spectrum.of(Samples.of(recipe.formatted(0.25)));
    assertThat(here.likeness(Spectrum.of(Samples.of(recipe.formatted(0.5))))).isGreaterThan(0.99);
  }

  static Stream<Noise> simplex() {
    return Noise.all().filter(noise -> noise.is("simplex"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("simplex")
  void simplexHasTheSamePowerInEveryDirection(Noise noise) {
    double[] sectors = new double[12];
    Noise.Extent extent = noise.square(512, 512, 1, CELLS);
    for (int seed = 0; seed < 4; seed++) {
      Spectrum spectrum =
          Spectrum.of(seed < 2 ? noise.plain(extent, seed) : noise.wrapping(extent, seed, 0.5));
      for (int i = 1; i < 512 * 512; i++) {
        double turns = Math.atan2(spectrum.signed(i, 1), spectrum.signed(i, 0)) / Math.PI;
        sectors[Math.floorMod(Math.round(turns * sectors.length), sectors.length)] +=
            spectrum.power(i);
      }
    }
    DoubleSummaryStatistics power = Arrays.stream(sectors).summaryStatistics();
    assertThat(power.getMax() / power.getMin()).as(Arrays.toString(sectors)).isLessThan(1.25);
  }

  /** Texture noise has only 64 x 64 different cells in a slice, so chance likeness is larger. */
  private static double limit(Noise noise) {
    return noise.is("texture_noise") ? 0.3 : 6.0 / CELLS;
  }

  private static Noise.Extent extent(Noise noise, int cells) {
    return noise.volume() ? noise.square(256, 256, 2, cells) : noise.square(256, 256, 1, cells);
  }

  private static Spectrum spectrum(Noise noise, int cells, long seed) {
    return Spectrum.of(noise.plain(extent(noise, cells), seed));
  }
}
