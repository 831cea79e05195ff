package org.noisebake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;

/** With no option given, a pixel is right, or the run is refused or warns. */
class RightByDefaultTest {
  private static final Noisebake NOISEBAKE = Noisebake.open();

  /** Ground that rises down the image, so that its normal leans up it: (0, 0.6, 0.8) with y up. */
  private static final String SLOPE = "normal(y, height=0.75)";

  @TempDir Path folder;

  @AfterAll
  static void close() {
    NOISEBAKE.close();
  }

  private static Request request(String expression, String options) {
    Request request = Request.expression(expression.replace("N", SLOPE)).size(16, 16);
    for (String option : options.isBlank() ? new String[0] : options.strip().split(" +", -1)) {
      request = request.with(option.split("=", 2)[0], option.split("=", 2)[1]);
    }
    return request;
  }

  private List<String> warnings(String expression, String options) {
    List<String> warnings = new ArrayList<>();
    NOISEBAKE.bake(
        request(expression, options).into(folder),
        Extras.none(),
        new Listener() {
          @Override
          public void file(Baked baked) {}

          @Override
          public void warning(String message) {
            warnings.add(message);
          }
        });
    return warnings;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          N                            | format=exr                        | 0.5 | 0.8
          N                            | format=ktx2 depth=half mips=true  | 0.5 | 0.8
          N                            | format=exr green=down             | 0.5 | 0.2
          N                            | format=exr signed=true            | 0   | 0.6
          N                            | depth=16 signed=true              | 0.5 | 0.8
          normalize(N + N)             | depth=16                          | 0.5 | 0.8
          normalize(N + N)             | format=exr                        | 0.5 | 0.8
          0.5 * N                      | depth=16                          | 0.5 | 0.65
          fbm(N, octaves=1)            | depth=16                          | 0.5 | 0.8
          mix(N, 0.5 * N, 1)           | depth=16                          | 0.5 | 0.65
          gradient(0.6 * y)            | format=exr                        | 0   | 0.6
          0.5 + 0.5 * N                | depth=16 green=up                 | 0.5 | 0.8
          0.5 + 0.5 * N                | depth=16 green=down               | 0.5 | 0.2
          vec4(0.5 + 0.5 * N.xy, u, v) | depth=16 green=up                 | 0.5 | 0.8
          """)
  void normalsHaveGreenUpAndOneEncodingAtEveryDepth(
      String expression, String options, double red, double green) {
    Pixels pixels = NOISEBAKE.render(request(expression, options));

    assertThat(pixels.value(5, 5, 0)).isCloseTo(red, within(1e-3));
    assertThat(pixels.value(5, 5, 1)).isCloseTo(green, within(1e-3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.5 + 0.5 * N                         | ''                    | -e:1:1: this packs a normal by hand
          rgb((N + 1) / 2)                      | ''                    | state 'green: up' or 'green: down'
          vec4(remap(offset(N, u), -1, 1), u)   | ''                    | packs a normal by hand
          offset(perlin(8), 10000000)           | ''                    | -e:1:19: a position 10000000 images out is past the limit
          at(perlin(8), p + 1000000)            | ''                    | -e:1:15: a position 1000000 images out
          offset(offset(u, -1e7), 1e7)          | ''                    | sixteenth of a texel
          fbm(offset(perlin(8), 1e7 * t))       | frames=4              | sixteenth of a texel
          offset(perlin(8), t)                  | time=1e7              | sixteenth of a texel
          scale(offset(perlin(8), 100), 0.0001) | ''                    | sixteenth of a texel
          offset(perlin(100000), 100)           | ''                    | past the limit of 4194304
          rgb(u, v, 0)                          | format=dds depth=16   | use depth half
          lerp(u, v, 0.5)                       | ''                    | here it is called 'mix'
          saturate(u)                           | ''                    | here it is called 'clamp'
          voronoi(4)                            | ''                    | here it is called 'worley'
          frac(u)                               | ''                    | here it is called 'fract'
          u # the ramp                          | ''                    | a comment cannot stand inside an expression
          """)
  void whatWouldBeWrongIsRefused(String expression, String options, String message) {
    assertThatThrownBy(() -> NOISEBAKE.check(request(expression, options), warning -> {}))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dot(N, vec3(0, 0, 1)) * vec3(1, 0.9, 0.8)",
        "vec3(0.5 - 0.5 * N.y)",
        "at(perlin(8), vec2(u, 100000))",
        "offset(perlin(8), 1e6 * random(floor(4 * uv)))",
        "offset(0.5, 1e7)",
        "ramp(u, \"#0000ff\", \"#ffffff\", space=oklab)",
        "ramp(u, \"#0000ff\", \"#ffffff\", space=oklab) * (0.9 + 0.1 * perlin(3))"
      })
  void whatOnlyLooksLikeThatIsBakedWithoutAWord(String expression) {
    assertThat(warnings(expression, "")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          100000 * u                | format=exr depth=half | 37.5% of the expression was clamped
          2 * ramp(u, "#000", "#fff", space=oklab) | ''     | was clamped
          simplex(8, evolve=0.1)    | loop=true frames=2    | evolves by 2 cells in place of 0.1
          fbm(perlin(0.3))          | seamless=true         | has 1 cells along x in place of 0.3
          """)
  void whatIsChangedALotIsWarnedOf(String expression, String options, String warning) {
    assertThat(warnings(expression, options)).singleElement().asString().contains(warning);
  }

  @Test
  void pastTheLimitOnOperationsTheErrorSaysWhichOutputHowManyAndWhy() {
    StringBuilder recipe = new StringBuilder("fields:\n  f0: u * v + u\n");
    for (int i = 1; i <= 12; i++) {
      recipe.append("  f%d: max(f%d, offset(f%d, 0.0%d))\n".formatted(i, i - 1, i - 1, 10 + i));
    }
    Request request = Request.yaml("drips.yaml", recipe + "outputs:\n  fine: u\n  rust: 1 - f12\n");

    assertThatThrownBy(() -> NOISEBAKE.check(request, warning -> {}))
        .hasMessageMatching(
            "(?s)drips.yaml:2:7: 'rust' takes 1\\d{4}, past the limit of 12000 operations.*"
                + "written out up to 4096 times.*f0: u \\* v \\+ u.*");
  }
}
