package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest {
  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  private static double[] values(List<DecodedImage> images) {
    return images.stream().flatMapToDouble(image -> Arrays.stream(image.values())).toArray();
  }

  private double[] bake(String expression, String options) {
    return values(BAKERY.all(folder.resolve("out"), expression, "format=exr " + options));
  }

  @ParameterizedTest
  @ValueSource(strings = {"size=40x30", "size=20 frames=3", "size=20 grid=2x2", "size=10x10x10"})
  void stretchMapsTheLeastOfAllFilesToZeroAndTheGreatestToOne(String options) {
    double[] fixed = bake("5 * perlin(2, evolve=1) - 4", options);
    DoubleSummaryStatistics range = Arrays.stream(fixed).summaryStatistics();
    double[] stretched = bake("5 * perlin(2, evolve=1) - 4", options + " levels=stretch");

    double span = range.getMax() - range.getMin();
    assertThat(stretched)
        .containsExactly(
            Arrays.stream(fixed).map(v -> (v - range.getMin()) / span).toArray(), within(1e-6));
  }

  @Test
  void stretchReachesBothEndsOfSixteenBitsAndSurvivesAConstant() {
    Path file = folder.resolve("a.png");

    assertThat(BAKERY.one(file, "perlin(3)", "size=40 depth=16 levels=stretch").values())
        .contains(0, 1);
    assertThat(BAKERY.warnings).isEmpty();
    assertThat(Arrays.stream(bake("0.3", "size=4 levels=stretch")).distinct())
        .singleElement()
        .matches(value -> value >= 0 && value <= 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"size=128", "size=64 frames=4"})
  void equalizeKeepsTheOrderAndFlattensTheHistogram(String options) {
    double[] fixed = bake("pow(perlin(4, evolve=1), 3)", options);
    double[] flat = bake("pow(perlin(4, evolve=1), 3)", options + " levels=equalize");

    int[] ranked =
        IntStream.range(0, fixed.length)
            .boxed()
            .sorted((a, b) -> Double.compare(fixed[a], fixed[b]))
            .mapToInt(i -> i)
            .toArray();
    double[] inOrder = Arrays.stream(ranked).mapToDouble(i -> flat[i]).toArray();
    assertThat(inOrder).isSorted();
    assertThat(inOrder)
        .containsExactly(
            IntStream.range(0, flat.length).mapToDouble(i -> (i + 0.5) / flat.length).toArray(),
            within(1.0 / 255));
  }

  @ParameterizedTest
  @CsvSource({
    "2 * u, png, 50.0%",
    "u - 0.02, png, 2.0%",
    "u - 0.01, png, ''",
    "2 * u, exr, ''",
    "'direction(vec2(4 * u - 2, 0))', png, 50.0%"
  })
  void clampingMoreThanOnePercentWarnsOnceForAllSeeds(String value, String format, String share) {
    BAKERY.files(folder.resolve("{seed}." + format), value, "size=100x3 seed=1..3");

    assertThat(BAKERY.warnings).hasSize(share.isEmpty() ? 0 : 1).allMatch(w -> w.startsWith(share));
  }
}
