package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmearTest {
  /** One texel of 1, at (20, 10) on a canvas of 256. */
  private static final String DOT = "(length(256 * p - vec2(20.5, 10.5)) < 0.1)";

  @ParameterizedTest
  @ValueSource(ints = {5, 37, 200})
  void maxSkipsNoTexelAndFadesToNothingAtTheFarEnd(int texels) {
    Picture trail =
        Picture.of(
            "smear(" + DOT + ", direction(vec2(0, " + texels + " / 256)), blend=max)", "size=256");

    assertThat(
            trail.largestError(
                (x, y) -> x == 20 && y >= 10 ? Math.max(0, 1 - (y - 10.0) / texels) : 0))
        .isLessThan(0.03);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 37, 200})
  void meanSpreadsATexelEvenlyOverTheWayAndAcrossTheWrap(int texels) {
    Picture trail =
        Picture.of(
            "smear(" + DOT + ", direction(vec2(-" + texels + " / 256, 0)))",
            "size=256x32 seamless=true");

    assertThat(Arrays.stream(trail.map(trail::at)).sum()).isCloseTo(1, within(0.01));
    for (int step = 2; step < texels - 1; step++) {
      assertThat(trail.at(20 - step, 10) * texels).as("step " + step).isCloseTo(1, within(0.15));
    }
  }

  @Test
  void itFollowsTheFieldAsItTurns() {
    Picture trail =
        Picture.of(
            "smear(fill(circle(0.03, center=vec2(0.8, 0.5))), direction(pi * vec2(0.5 - y, x - 0.5)), blend=max)",
            "size=256");

    for (int degrees = 10; degrees < 350; degrees += 10) {
      double angle = Math.toRadians(degrees);
      double found =
          trail.at((int) (128 + 76.8 * Math.cos(angle)), (int) (128 + 76.8 * Math.sin(angle)));
      assertThat(found)
          .as(degrees + " degrees")
          .isCloseTo(Math.max(0, 1 - (degrees - 5) / 180.0), within(0.05));
    }
  }

  @Test
  void withNoDirectionNothingMoves() {
    assertThat(Picture.of("smear(white(), direction(vec2(0, 0)))", "size=33").values())
        .isEqualTo(Picture.of("white()", "size=33").values());
  }
}
