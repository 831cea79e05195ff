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
import org.junit.jupiter.params.provider.ValueSource;

class WrapTest {
  /** The largest difference of all may happen to lie on the seam, but not by more than this. */
  private static final double LUCK = 1.25;

  @EverySource
  void seamIsLikeAnyOtherPlaceOnEachAxis(Noise noise) {
    for (int axis : noise.axes()) {
      for (int cells : new int[] {1, 2, 7}) {
        Samples samples = noise.wrapping(noise.along(axis, 448, cells), cells, 0.5);
        assertWraps(noise, samples, axis, cells + " cells");
      }
    }
  }

  @EverySource
  void wrapsWhereSquareCellsDoNotFitTheImage(Noise noise) {
    for (int cells : new int[] {1, 2, 7}) {
      Noise.Extent extent =
          noise.volume() ? noise.square(84, 50, 31, cells) : noise.square(448, 290, 1, cells);
      Samples samples = noise.wrapping(extent, cells, 0.5);
      for (int axis = 0; axis < (noise.volume() ? 3 : 2); axis++) {
        assertWraps(noise, samples, axis, cells + " square cells");
      }
    }
  }

  @Test
  void aPlainNoiseFailsTheSameMeasure() {
    Noise noise = new Noise("simplex", false, false);
    double[] steps = noise.plain(noise.along(0, 448, 7), 1).largestSteps(0, 0);
    assertThat(steps[447]).isGreaterThan(5 * Arrays.stream(steps, 0, 447).max().orElseThrow());
  }

  /** A cross-fade would flatten one of the two. */
  @EverySource
  void contrastInTheMiddleIsThatAtTheEdge(Noise noise) {
    Samples samples =
        noise.wrapping(
            noise.volume() ? noise.square(151, 113, 31, 100) : noise.square(701, 523, 1, 200),
            1,
            0.5);
    for (int axis = 0; axis < (noise.volume() ? 3 : 2); axis++) {
      int side = samples.extent()[axis];
      int band = side / 10;
      double edge = samples.contrast(axis, i -> i < band || i >= side - band);
      double middle = samples.contrast(axis, i -> Math.abs(i - side / 2) < band);
      assertThat(middle / edge).as("axis %s", axis).isCloseTo(1, within(0.07));
    }
  }

  /** Texture noise pulses by definition; see {@link #textureNoiseStallsAndPulsesUnlikeValue}. */
  static Stream<Noise> evolving() {
    return Noise.all().filter(noise -> noise.evolves() && !noise.is("texture_noise"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("evolving")
  void contrastHoldsOverALoop(Noise noise) {
    Samples samples = loop(noise, 16);
    DoubleSummaryStatistics contrast = contrastByFrame(samples);
    assertThat(1 - contrast.getMin() / contrast.getMax()).isLessThan(0.15);
    assertThat(Arrays.stream(samples.largestSteps(Samples.TIME, 0)).max().orElseThrow())
        .as("it moves")
        .isGreaterThan(0.05);
  }

  /**
   * One texture lookup serves a whole cell, so all texels pass from one slice to the next together.
   * They stop at each slice. Halfway between two, the mean of two has 1/sqrt(2) of their contrast.
   */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void textureNoiseStallsAndPulsesUnlikeValue(boolean volume) {
    Samples texture = loop(new Noise("texture_noise", volume, true), 32);
    DoubleSummaryStatistics contrast = contrastByFrame(texture);
    assertThat(contrast.getMin() / contrast.getMax()).isCloseTo(Math.sqrt(0.5), within(0.04));
    assertThat(slowestOverFastestFrame(texture)).isLessThan(0.05);
    assertThat(slowestOverFastestFrame(loop(new Noise("value", volume, true), 32)))
        .isGreaterThan(0.7);
  }

  private static Samples loop(Noise noise, int frames) {
    return noise.wrapping(noise.square(151, 113, 1, 100).frames(frames), 1, 0.5);
  }

  private static DoubleSummaryStatistics contrastByFrame(Samples samples) {
    return IntStream.range(0, samples.extent()[Samples.TIME])
        .mapToDouble(frame -> samples.contrast(Samples.TIME, i -> i == frame))
        .summaryStatistics();
  }

  private static double slowestOverFastestFrame(Samples samples) {
    DoubleSummaryStatistics steps =
        Arrays.stream(samples.largestSteps(Samples.TIME, 0)).summaryStatistics();
    return steps.getMin() / steps.getMax();
  }

  private static void assertWraps(Noise noise, Samples samples, int axis, String with) {
    if (noise.is("white")) {
      assertWholeCells(samples, axis, with);
      return;
    }
    int last = samples.extent()[axis] - 1;
    for (int channel = 0; channel < 2; channel++) {
      String where = (channel == 0 ? "source" : "fractal") + ", axis " + axis + ", " + with;
      double[] steps = samples.largestSteps(axis, channel);
      assertThat(steps[last]).as("step: " + where).isLessThanOrEqualTo(LUCK * inside(steps));
      double[] bends = samples.largestBends(axis, channel);
      // Worley noise has creases, and with one cell a whole one may lie along the seam.
      double crease = noise.is("worley") ? 2 * inside(steps) : 0;
      assertThat(Math.max(bends[0], bends[last]))
          .as("bend: " + where)
          .isLessThanOrEqualTo(LUCK * Math.max(crease, inside(bends)));
    }
  }

  /**
   * White noise jumps at every wall between cells, so it wraps if the seam is one of those walls.
   * Then the walls of every octave lie as they would in a mirror; a cut cell breaks that.
   */
  private static void assertWholeCells(Samples samples, int axis, String with) {
    int side = samples.extent()[axis];
    for (int channel = 0; channel < 2; channel++) {
      double[] steps = samples.largestSteps(axis, channel);
      List<Integer> walls = IntStream.range(1, side).filter(i -> steps[i - 1] > 0).boxed().toList();
      for (int wall : walls) {
        // A sample that lies on a wall belongs to the later cell, in the mirror too.
        assertThat(walls)
            .as("the mirror of wall %s, channel %s, axis %s, %s", wall, channel, axis, with)
            .containsAnyOf(side - wall - 1, side - wall, side - wall + 1);
      }
      if (channel == 1) {
        assertThat(walls).as("a fractal's walls, axis %s, %s", axis, with).isNotEmpty();
      }
    }
  }

  /** With room for the rounding of float32 positions. */
  private static double inside(double[] differences) {
    return 1e-5 + Arrays.stream(differences, 1, differences.length - 1).max().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"64x48; vec2(1, -0.75)", "64x48x16; vec3(-1, 0.75, 0.25)"})
  void whiteNoiseRepeatsAfterOneImage(String size, String shift) {
    Samples samples =
        Samples.of(
            """
            size: %s
            seamless: true
            fields: {noise: "fbm(white(8), octaves=2)"}
            outputs: {both: "vec2(noise, offset(noise, %s))"}
            """
                .formatted(size, shift));
    assertThat(samples.channel(1)).isEqualTo(samples.channel(0));
    assertThat(samples.contrast(0, i -> true)).isGreaterThan(0.1);
  }
}
