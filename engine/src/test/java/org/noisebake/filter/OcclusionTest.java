package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OcclusionTest {
  /** The signed distance from the middle of a groove that runs at an angle. */
  private static String across(double degrees) {
    double radians = Math.toRadians(degrees);
    return "((x - 0.5) * " + Math.cos(radians) + " + (y - 0.5) * " + Math.sin(radians) + ")";
  }

  private static double across(double degrees, int x, int y) {
    double radians = Math.toRadians(degrees);
    return ((x - 127.5) * Math.cos(radians) + (y - 127.5) * Math.sin(radians)) / 256;
  }

  /**
   * In an endless groove, the sky's share is half the difference between the sines of the angles
   * from the normal to the two rims.
   */
  private static double sky(double place, double depth, double halfWidth, double tilt) {
    return 0.5
        * (Math.sin(Math.atan2(halfWidth - place, depth) - tilt)
            - Math.sin(Math.atan2(-halfWidth - place, depth) - tilt));
  }

  private static double largestErrorWithin(
      Picture seen, double degrees, double near, double far, Picture.Reference expected) {
    return seen.largestError(
        (x, y) -> {
          double place = Math.abs(across(degrees, x, y));
          boolean counts = place >= near && place <= far && Math.hypot(x - 128, y - 128) < 30;
          return counts ? expected.at(x, y) : seen.at(x, y);
        });
  }

  @ParameterizedTest
  @CsvSource({"0, 0.02", "0, 0.0625", "90, 0.15", "30, 0.0625", "45, 0.1"})
  void theFloorOfASquareGrooveSeesTheAnalyticShare(double degrees, double depth) {
    Picture seen =
        Picture.of(
            "occlusion(step(0.0625, abs("
                + across(degrees)
                + ")), height="
                + depth
                + ", radius=0.45)",
            "size=256");

    assertThat(
            largestErrorWithin(
                seen, degrees, 0, 0.04, (x, y) -> sky(across(degrees, x, y), depth, 0.0625, 0)))
        .isLessThan(0.03);
  }

  @ParameterizedTest
  @CsvSource({"0, 0.03", "20, 0.06", "90, 0.12"})
  void theWallsOfAVGrooveSeeTheAnalyticShare(double degrees, double depth) {
    Picture seen =
        Picture.of(
            "occlusion(min(abs("
                + across(degrees)
                + ") / 0.06, 1), height="
                + depth
                + ", radius=0.45)",
            "size=256");

    Picture.Reference expected =
        (x, y) -> {
          double place = Math.abs(across(degrees, x, y));
          return sky(place, depth * (1 - place / 0.06), 0.06, -Math.atan2(depth, 0.06));
        };
    assertThat(largestErrorWithin(seen, degrees, 0.008, 0.052, expected)).isLessThan(0.03);
  }

  @Test
  void flatGroundSeesAllOfTheSky() {
    assertThat(Picture.of("occlusion(0.3)", "size=40").values()).containsOnly(1f);
  }

  @Test
  void theShadeAroundAPillarShowsNoDirections() {
    Picture seen = Picture.of("occlusion(fill(circle(0.1)), height=0.2, radius=0.45)", "size=256");

    double[] onRing =
        seen.map(
            (x, y) -> Math.abs(Math.hypot(x - 127.5, y - 127.5) - 50) < 0.5 ? seen.at(x, y) : -1);
    var ring = Arrays.stream(onRing).filter(sky -> sky >= 0).summaryStatistics();
    assertThat(ring.getMax()).isLessThan(0.92);
    assertThat(ring.getMax() - ring.getMin()).isLessThan(0.02);
  }
}
