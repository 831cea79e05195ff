package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.testing.Driver;

class LimitsTest {
  @RegisterExtension static final TestRenderer LAVAPIPE = new TestRenderer(Driver.LAVAPIPE, 0);

  @RegisterExtension
  static final TestRenderer SWIFTSHADER = new TestRenderer(Driver.SWIFTSHADER, 0);

  private static final String MOST_EVALUATIONS =
      "fbm(fbm(fbm(value(2), octaves=16, lacunarity=1.1), octaves=16, lacunarity=1.1), octaves=16, lacunarity=1.1)";

  private static void assertRefused(String recipe, String limit) {
    assertThatThrownBy(
            () ->
                TestRenderer.take(recipe).check(TestRenderer.texture(Format.PNG, Depth.U8, false)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(limit);
  }

  /** Fields f1..fn, each made by a step from the one before, which it calls F. */
  private static String chain(String step, int length) {
    StringBuilder fields = new StringBuilder("size: 4\nfields:\n  f0: perlin(2)\n");
    for (int i = 1; i <= length; i++) {
      fields
          .append("  f")
          .append(i)
          .append(": ")
          .append(step.replace("F", "f" + (i - 1)))
          .append('\n');
    }
    return TestRenderer.recipe(fields.toString(), "f" + length);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          size: 8                | fbm(u, octaves=25)                  | limit of 24
          size: 8                | perlin(4194305)                     | limit of 4194304
          size: 8                | fbm(perlin(4), octaves=22)          | limit of 4194304
          origin: [3, 0]         | perlin(2000000)                     | limit of 4194304
          size: 8                | advect(u, 0.1, steps=30000)         | limit of 60000 loop iterations
          samples: 64            | fbm(perlin(4), octaves=2)           | limit of 4096 noise evaluations
          origin: [1024, 0]      | u                                   | sixteenth of a texel
          seamless: true         | texture_noise(8, filter=hardware)   | multiples of 64
          """)
  void pastALimitTheErrorNamesIt(String keys, String expression, String limit) {
    assertRefused(TestRenderer.recipe(keys, expression), limit);
  }

  @Test
  void fieldsThatDoubleOrGoOnForEverAreRefused() {
    assertRefused(
        TestRenderer.recipe("", MOST_EVALUATIONS + " + perlin(3)"),
        "limit of 4096 noise evaluations");
    assertRefused(chain("offset(F, 0.1) + offset(F, vec2(0.2, u))", 40), "past the limit");
    assertRefused(chain("warp(F)", 40), "past the limit");
    assertRefused(chain("F + 1", 6_000), "limit of 5000");
  }

  @Test
  void aFieldUsedTwiceAtOnePlaceIsWrittenOnce() {
    String recipe = chain("0.5 * (F + F)", 1_000);

    assertThat(TestRenderer.compile(recipe).explain("out").noiseEvaluations()).isEqualTo(1);
    assertThat(LAVAPIPE.floats(chain("0.5 * (F + F)", 60)))
        .isEqualTo(LAVAPIPE.floats(chain("F", 0)));
  }

  /** Mesa 22 would leave the loop early, and so stop short. */
  @Test
  void theLongestLoopRunsToItsEnd() {
    String recipe =
        TestRenderer.recipe(
            "size: 21x2", "advect(x, vec2(-1, 0), time=29990 / 32768, steps=29990) - x");

    for (float moved : LAVAPIPE.floats(recipe)) {
      assertThat(moved).isCloseTo(29990f / 32768, within(2e-3f));
    }
    assertThat(LAVAPIPE.file(recipe, Format.PNG, Depth.U8))
        .isEqualTo(SWIFTSHADER.file(recipe, Format.PNG, Depth.U8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "size: 40x3 | " + MOST_EVALUATIONS,
        "size: 1100x2 | advect(u, displacement(worley(3, feature=border)), steps=6)",
        "size: 5x3x2 | advect(u, displacement(worley(3, feature=border, evolve=1)), steps=10)",
        "size: 1100x2 | advect(u, pow(uv, 1.5) + bitangent(2).xy, steps=800)",
        "size: 16 | vec2(simplex(4194304), perlin(4194304))",
        "origin: [1023, -1024] | simplex(8)"
      })
  void justBelowALimitBothDriversAgree(String keys, String expression) {
    String recipe = TestRenderer.recipe(keys, expression);

    assertThat(LAVAPIPE.floats(recipe)).isEqualTo(SWIFTSHADER.floats(recipe));
  }
}
