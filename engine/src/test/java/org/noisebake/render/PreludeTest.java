package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.testing.Driver;

/** The small functions, against values that are known without them. */
class PreludeTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static float[] floats(String size, String expression) {
    return RIG.floats(
        "size: " + size + "\noutputs:\n  out:\n    green: down\n    value: >\n      " + expression);
  }

  private static float[] numbers(String size, String expression) {
    return RIG.floats(TestRenderer.recipe("size: " + size, expression));
  }

  /** The image is twice as wide as it is high, so its centre is at (0.5, 0.25). */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          at(vec4(circle(0.1), circle(0.1, center=0.5), box(0.2), box(vec2(0.8, 1), round=0.1)), vec2(0.8, 0.65)) | 0.4 | 0.2354102 | 0.3605551 | -0.1
          vec4(at(box(0.4, round=0.1), vec2(0.9, 0.75)), at(box(0.4, round=9), vec2(0.8, 0.65)), at(segment(0, 0.5), vec2(0.8, 0.9)), at(segment(vec2(0, 1), 1), 0.3)) | 0.4 | 0.3 | 0.5 | 0.7
          vec4(at(polygon(3, 0.2), vec2(0.5, 0.25)), at(polygon(3, 0.2), vec2(0.5, 0)), at(polygon(3, 0.2), vec2(0.55, 0.45)), at(polygon(4, sqrt(0.02)), vec2(0.9, 0.75))) | -0.1 | 0.05 | 0.1 | 0.5
          vec4(fill(-0.5 * texel()), fill(0), fill(0.1, soft=0.2), fill(-1e-9, soft=0))  | 1 | 0.5 | 0 | 1
          vec4(texel(), scale(texel(), vec2(1, -3)), at(polar(uv), vec2(0.5, 0.05)))     | 0.5 | 1.5 | 0.75 | 0.2
          vec4(hsv(7 / 12, 0.5, 0.8), hsv(-2 / 3, 1, 1).g)                               | 0.4 | 0.6 | 0.8 | 1
          vec4(to_hsv(rgb(0.8, 0.4, 0.6)), to_hsv(rgb(0.3)).x)                           | 0.9166667 | 0.5 | 0.8 | 0
          vec4(over(rgba(1, 0, 0, 0.5), rgba(0, 0, 1, 0.5)))                             | 0.6666667 | 0 | 0.3333333 | 0.75
          vec4(over(rgba(1, 0, 0, 0.25), rgb(0, 0, 1)), over(rgb(0.3), rgba(1, 1, 1, 0)).a) | 0.25 | 0 | 0.75 | 1
          vec4(round(2.5), round(-1.6), min(3, 2, 1, 4), max(3, 2, 5))                   | 3 | -2 | 1 | 5
          """)
  void valuesAreAsWorkedOutByHand(String expression, float x, float y, float z, float w) {
    float[] texels = numbers("2x1", expression);

    assertThat(new float[] {texels[0], texels[1], texels[2], texels[3]})
        .containsExactly(new float[] {x, y, z, w}, within(1e-6f));
  }

  @Test
  void shapesFillAVolume() {
    float[] texels = numbers("1x1x1", "at(vec2(circle(0.1), box(0.8)), vec3(0.5, 0.5, 0.8))");

    assertThat(texels).containsExactly(new float[] {0.2f, -0.1f}, within(1e-6f));
  }

  @Test
  void blendedNormalsAddTheirTiltsAlongOneAxis() {
    String tilted = "normal(x, height=tan(%s))";
    String blend = "blend_normals(" + tilted.formatted(0.3) + ", " + tilted.formatted(0.5) + ")";

    assertThat(floats("4", blend))
        .containsExactly(floats("4", tilted.formatted(0.8)), within(1e-5f));
    assertThat(TestRenderer.compile(TestRenderer.recipe("", blend)).type("out"))
        .hasToString("normal");
  }

  @Test
  void polarWrapsItsLatticesAroundTheCentre() {
    String across = "at(polar(fbm(perlin(3.3))), vec2(0.5 + 0.4 * u, 0.5 + %s))";

    assertThat(numbers("16", across.formatted(1e-6)))
        .containsExactly(numbers("16", across.formatted(-1e-6)), within(1e-3f));
  }

  @Test
  void aFractionOfAnOctaveIsFadedIn() {
    // Without a seed to change, octave i of u is 2^i * u.
    assertThat(numbers("8", "fbm(u, octaves=2.25)"))
        .containsExactly(
            numbers("8", "(1 + 1 + 0.25) * u / (1 + 0.5 + 0.25 * 0.25)"), within(1e-6f));
  }

  @Test
  void aCubicRampPassesSmoothlyThroughItsStopsAndNeverOvershoots() {
    float[] stops = {0, 0.1f, 0.9f, 1, 0.2f};
    int[] places = {0, 400, 500, 900, 1000};
    float[] curve =
        numbers(
            "1001x2\nsampling: vertex",
            "ramp(u, 0, 0.1, 0.9, 1, 0.2, at=[0, 0.4, 0.5, 0.9, 1], blend=cubic)");

    for (int stop = 1; stop < stops.length; stop++) {
      assertThat(curve[places[stop]]).isCloseTo(stops[stop], within(1e-6f));
      for (int i = places[stop - 1]; i < places[stop]; i++) {
        assertThat((curve[i + 1] - curve[i]) * (stops[stop] - stops[stop - 1]))
            .isGreaterThan(-1e-7f);
      }
    }
    for (int i = 1; i < 1000; i++) {
      // Straight lines would bend by 0.008 at a stop.
      assertThat(Math.abs(curve[i - 1] - 2 * curve[i] + curve[i + 1])).isLessThan(0.0005f);
    }
  }

  @Test
  void theNoiseTextureHoldsEachByteWithThoseBesideIt() {
    float[] texels = numbers("64x64x64", "noise_texture()");

    int[] counts = new int[256];
    int wrong = 0;
    for (int i = 0; i < 64 * 64 * 64; i++) {
      int right = (i & ~63) | ((i + 1) & 63);
      int below = (i & ~4095) | ((i + 64) & 4095);
      counts[Math.round(255 * texels[4 * i])]++;
      boolean agrees =
          texels[4 * i + 1] == texels[4 * right]
              && texels[4 * i + 2] == texels[4 * below]
              && texels[4 * i + 3] == texels[4 * below + 1];
      wrong += agrees ? 0 : 1;
    }
    assertThat(wrong).isZero();
    for (int count : counts) {
      assertThat(count).isBetween(870, 1180);
    }
  }
}
