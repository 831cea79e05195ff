package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErosionTest {
  private static final String LAND = "fbm(simplex(2), octaves=6)";

  /** The channels of {@link #eroded}. */
  private static final int HEIGHT = 0;

  private static final int FLOW = 1;
  private static final int SEDIMENT = 2;
  private static final int ORIGINAL = 3;

  private static Picture eroded(String arguments, String canvas) {
    String call = "erode(" + LAND + ", " + arguments;
    return Picture.of(
        "vec4("
            + call
            + "), "
            + call
            + ", feature=flow), "
            + call
            + ", feature=sediment), "
            + LAND
            + ")",
        canvas);
  }

  private static double[] channel(Picture land, int channel) {
    return land.map((x, y) -> land.at(x, y, channel));
  }

  /** Each texel's steepest lower neighbour, or itself. */
  private static int[] steepestDescent(Picture land) {
    int[] receivers = new int[land.width() * land.height()];
    for (int i = 0; i < receivers.length; i++) {
      int x = i % land.width();
      int y = i / land.width();
      double steepest = 0;
      receivers[i] = i;
      for (int step = 0; step < 9; step++) {
        int dx = step % 3 - 1;
        int dy = step / 3 - 1;
        double slope = (land.at(x, y) - land.at(x + dx, y + dy)) / Math.hypot(dx, dy);
        if (slope > steepest) {
          steepest = slope;
          receivers[i] = land.index(x + dx, y + dy);
        }
      }
    }
    return receivers;
  }

  private static double shareThatDrains(Picture land, double sea) {
    double lowest = Arrays.stream(channel(land, HEIGHT)).min().orElseThrow();
    double[] outlets =
        land.map(
            (x, y) -> {
              boolean onEdge = x % (land.width() - 1) == 0 || y % (land.height() - 1) == 0;
              return land.at(x, y) < sea || (land.wraps() ? land.at(x, y) == lowest : onEdge)
                  ? 1
                  : 0;
            });
    int[] receivers = steepestDescent(land);
    double drained = 0;
    for (int start = 0; start < receivers.length; start++) {
      int at = start;
      while (outlets[at] == 0 && receivers[at] != at) {
        at = receivers[at];
      }
      drained += outlets[at];
    }
    return drained / receivers.length;
  }

  /** The highest Strahler order: how many times streams of one order join to make the next. */
  private static int branching(Picture land) {
    int[] receivers = steepestDescent(land);
    double[] heights = channel(land, HEIGHT);
    int[] orders = new int[receivers.length];
    int[] joined = new int[receivers.length];
    IntStream.range(0, receivers.length)
        .boxed()
        .sorted((a, b) -> Double.compare(heights[b], heights[a]))
        .forEachOrdered(
            i -> {
              orders[i] += joined[i] == 1 ? 0 : 1;
              int below = receivers[i];
              if (below != i && orders[i] >= orders[below]) {
                joined[below] = orders[i] == orders[below] ? joined[below] + 1 : 1;
                orders[below] = orders[i];
              }
            });
    return Arrays.stream(orders).max().orElseThrow();
  }

  /** The mean of how far texels stand above their four neighbours, where they do. */
  private static double sharpness(Picture land, int c) {
    double[] crests =
        land.map(
            (x, y) ->
                Math.max(
                    0,
                    4 * land.at(x, y, c)
                        - land.at(x - 1, y, c)
                        - land.at(x + 1, y, c)
                        - land.at(x, y - 1, c)
                        - land.at(x, y + 1, c)));
    return Arrays.stream(crests).average().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"0, size=160x131", "0, size=128 seamless=true", "0.4, size=128 seamless=true"})
  void theLandDrainsThroughBranchingValleysBetweenSharpRidges(double sea, String canvas) {
    Picture land = eroded("sea=" + sea, canvas);

    assertThat(shareThatDrains(Picture.of(LAND, canvas), sea)).isLessThan(0.6);
    assertThat(shareThatDrains(land, sea)).isGreaterThan(0.99);
    assertThat(branching(land)).isGreaterThanOrEqualTo(5);
    assertThat(sharpness(land, HEIGHT)).isGreaterThan(0.9 * sharpness(land, ORIGINAL));
    assertThat(Arrays.stream(channel(land, FLOW)).max().orElseThrow()).isBetween(0.75, 1.0);
    assertThat(Arrays.stream(channel(land, SEDIMENT)).min().orElseThrow()).isZero();
    assertThat(Arrays.stream(channel(land, SEDIMENT)).max().orElseThrow()).isBetween(0.005, 0.3);
    assertThat(
            land.largestError(
                (x, y) ->
                    land.at(x, y, ORIGINAL) < sea
                        ? land.at(x, y, ORIGINAL)
                        : Math.max(sea, land.at(x, y))))
        .as("the sea bed stays, and so does the coast")
        .isZero();
  }

  @Test
  void fourTimesTheSizeHasTheSameMainRivers() {
    Picture small = eroded("sea=0", "size=128");
    Picture large = eroded("sea=0", "size=512");

    int rivers = 0;
    int matched = 0;
    double squares = 0;
    for (int i = 0; i < 128 * 128; i++) {
      int x = i % 128;
      int y = i / 128;
      squares += Math.pow(small.at(x, y) - large.at(4 * x + 2, 4 * y + 2), 2);
      if (small.at(x, y, FLOW) > 0.7) {
        rivers++;
        matched +=
            IntStream.range(0, 144)
                    .anyMatch(
                        near -> large.at(4 * x - 4 + near % 12, 4 * y - 4 + near / 12, FLOW) > 0.65)
                ? 1
                : 0;
      }
    }
    assertThat(rivers).isGreaterThan(100);
    assertThat(matched).isGreaterThan((int) (0.9 * rivers));
    assertThat(Math.sqrt(squares) / 128).isLessThan(0.015);
  }

  @Test
  void noPeakRisesAboveTheInputAndNoStrengthChangesNothing() {
    assertThat(Picture.of("erode(min(2 * simplex(2), 1))", "size=64").largestError((x, y) -> 0.5))
        .isBetween(0.4, 0.5);
    Picture land = eroded("strength=0", "size=64");
    assertThat(land.largestError((x, y) -> land.at(x, y, ORIGINAL))).isZero();
  }
}
