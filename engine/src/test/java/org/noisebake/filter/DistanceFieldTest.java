package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistanceFieldTest {
  /** In texels: the nearest texel of the other side, less the half texel to the edge between. */
  private static double bruteForce(Picture mask, int x, int y) {
    boolean inside = mask.at(x, y) > 0.5;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < mask.values().length; i++) {
      if ((mask.values()[i] > 0.5) != inside) {
        int dx = Math.abs(i % mask.width() - x);
        int dy = Math.abs(i / mask.width() - y);
        dx = mask.wraps() ? Math.min(dx, mask.width() - dx) : dx;
        dy = mask.wraps() ? Math.min(dy, mask.height() - dy) : dy;
        least = Math.min(least, dx * dx + dy * dy);
      }
    }
    return (inside ? -1 : 1) * (Math.sqrt(least) - 0.5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size=97x70",
        "size=97x70 seamless=true",
        "size=600x3",
        "size=5x530 seamless=true",
        "size=90x1"
      })
  void isWithinATexelOfBruteForce(String canvas) {
    for (String text :
        List.of("simplex(vec2(4, 3))", "step(0.996, white())", "step(0.5, white())")) {
      Picture mask = Picture.of(text, canvas);
      Picture distance = Picture.of("distance_field(" + text + ")", canvas);
      boolean crosses =
          Arrays.stream(mask.map(mask::at)).mapToObj(value -> value > 0.5).distinct().count() == 2;

      double error =
          distance.largestError((x, y) -> crosses ? bruteForce(mask, x, y) / mask.width() : 1e6);
      assertThat(error * mask.width()).as(text).isLessThan(0.75);
    }
  }

  @Test
  void aSmoothMaskGivesItsContourToASmallPartOfATexel() {
    Picture distance = Picture.of("distance_field(0.5 - circle(0.3))", "size=100");

    assertThat(100 * distance.largestError((x, y) -> Math.hypot(x - 49.5, y - 49.5) / 100 - 0.3))
        .isLessThan(0.1);
  }

  @Test
  void aMaskThatNeverCrossesIsFarFromItsEdge() {
    assertThat(Picture.of("distance_field(0)", "size=9").values()).containsOnly(1e6f);
    assertThat(Picture.of("distance_field(1)", "size=9").values()).containsOnly(-1e6f);
  }
}
