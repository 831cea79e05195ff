package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlurTest {
  /** Hard edges at every scale, from 0 to 1. */
  private static final String INPUT = "(0.7 * step(0.5, simplex(3)) + 0.3 * step(0.5, white()))";

  /** The weights of a Gaussian sampled at whole texels, as SciPy has them, to five deviations. */
  private static Picture alongAxis(Picture input, double deviation, int stepX, int stepY) {
    int reach = (int) Math.ceil(5 * deviation);
    double[] weights = new double[2 * reach + 1];
    Arrays.setAll(
        weights, i -> i == reach ? 1 : Math.exp(-0.5 * Math.pow((i - reach) / deviation, 2)));
    double total = Arrays.stream(weights).sum();
    float[] values = new float[input.values().length];
    for (int i = 0; i < values.length; i++) {
      double sum = 0;
      for (int tap = -reach; tap <= reach; tap++) {
        sum +=
            weights[tap + reach]
                * input.at(i % input.width() + tap * stepX, i / input.width() + tap * stepY);
      }
      values[i] = (float) (sum / total);
    }
    return new Picture(input.width(), input.height(), 1, input.wraps(), values);
  }

  @ParameterizedTest
  @ValueSource(strings = {"size=256x101", "size=250x96 seamless=true"})
  void isASampledGaussianFromHalfATexelToAQuarterOfTheImage(String canvas) {
    Picture input = Picture.of(INPUT, canvas);
    double[][] deviations = {
      {0.5, 0.5},
      {1, 1},
      {2.4, 2.4},
      {2.6, 2.6},
      {7, 7},
      {39, 39},
      {41, 41},
      {64, 64},
      {0, 9},
      {30, 0.7}
    };
    for (double[] texels : deviations) {
      String radius = "vec2(" + texels[0] + ", " + texels[1] + ") / " + input.width();
      Picture blurred = Picture.of("blur(" + INPUT + ", " + radius + ")", canvas);

      Picture expected = alongAxis(alongAxis(input, texels[0], 1, 0), texels[1], 0, 1);
      assertThat(blurred.largestError(expected::at)).as(radius).isLessThan(0.003);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "8, 2, 30, false",
    "8, 2, 120, true",
    "2, 1, 45, true",
    "6, 1, -80, false",
    "2, 5, 10, false"
  })
  void anAngleTurnsItsAxesClockwise(double along, double across, double degrees, boolean wraps) {
    String canvas = "size=64x48 seamless=" + wraps;
    Picture input = Picture.of(INPUT, canvas);
    Picture blurred =
        Picture.of(
            "blur(" + INPUT + ", vec2(" + along + ", " + across + ") / 64, angle=" + degrees + ")",
            canvas);

    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    int reach = (int) (4 * Math.max(along, across));
    double[] sums = new double[64 * 48];
    double total = 0;
    for (int dy = -reach; dy <= reach; dy++) {
      for (int dx = -reach; dx <= reach; dx++) {
        double radii = Math.hypot((dx * cos + dy * sin) / along, (dy * cos - dx * sin) / across);
        double weight = Math.exp(-0.5 * radii * radii);
        total += weight;
        for (int i = 0; i < sums.length; i++) {
          sums[i] += weight * input.at(i % 64 + dx, i / 64 + dy);
        }
      }
    }
    double whole = total;
    assertThat(blurred.largestError((x, y) -> sums[64 * y + x] / whole)).isLessThan(0.01);
  }

  @Test
  void aRadiusOfZeroAndAFlatAreaChangeNoBit() {
    assertThat(Picture.of("blur(" + INPUT + ", vec2(0, 0) / 256)", "size=256x101").values())
        .isEqualTo(Picture.of(INPUT, "size=256x101").values());
    assertThat(Picture.of("blur(0.3, 0.1)", "size=50").values()).containsOnly(0.3f);
  }

  @Test
  void coloursAverageInLinearLightByTheirAlphaAndNormalsStayOfUnitLength() {
    String canvas = "size=16 seamless=true";
    Picture colour =
        Picture.of(
            "blur(select(fract(4 * u) < 0.5, select(fract(8 * u) < 0.5, \"#ffffffff\", \"#000000ff\"), \"#ff000000\"), 0.5)",
            canvas);
    Picture normal =
        Picture.of("blur(normal(perlin(4), height=0.5), 0.1)", canvas + " signed=true");

    for (int channel = 0; channel < 4; channel++) {
      assertThat(colour.largestError(channel, (x, y) -> 0.5)).isLessThan(0.002);
    }
    assertThat(
            normal.largestError(
                2,
                (x, y) ->
                    Math.sqrt(1 - Math.pow(Math.hypot(normal.at(x, y, 0), normal.at(x, y, 1)), 2))))
        .isLessThan(1e-5);
  }

  @Test
  void curvatureIsAHeightLessItsBlur() {
    Picture both =
        Picture.of(
            "vec2(curvature(" + INPUT + "), " + INPUT + " - blur(" + INPUT + ", 0.01))",
            "size=128");

    assertThat(both.largestError((x, y) -> both.at(x, y, 1))).isZero();
    assertThat(both.largestError((x, y) -> 0)).isGreaterThan(0.2);
  }
}
