package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.syntax.Grid;
import org.noisebake.testing.Driver;

/** What expressions mean. */
class LanguageTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static float[] floats(String expression) {
    return RIG.floats(TestRenderer.recipe("size: 24x12", expression));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          warp(perlin(4), by=value(3), strength=0.3) | offset(perlin(4), displacement(value(3), strength=0.3)) | 0
          warp(fbm(perlin(4)), strength=0)           | fbm(perlin(4))                         | 0
          reseed(simplex(4), 9)                      | simplex(4, seed=9)                     | 0
          scale(perlin(4), 3)                        | perlin(12)                             | 0
          perlin(vec2(4, 2))                         | perlin(4)                              | 0
          at(fbm(perlin(4)), p)                      | fbm(perlin(4))                         | 0
          pow(u - 0.5, 3)                            | pow(u - 0.5, 3 + 0 * v)                | 0
          offset(vec2(x, y), vec2(0.25, -1))         | p + vec2(0.25, -1)                     | 1e-6
          scale(offset(uv, 0.5), 2)                  | 2 * uv + vec2(0.5, 1)                  | 1e-6
          rotate(p, 90)                              | vec2(0.25 + y, 0.75 - x)               | 1e-6
          offset(periodic(simplex(9), 0.3), 0.3)     | periodic(simplex(9), 0.3)              | 1e-4
          advect(p, vec2(0.1, 0.2), time=2, steps=3) | p - vec2(0.2, 0.4)                     | 1e-6
          advect(x, p, steps=64)                     | x * exp(-1)                            | 1e-4
          gradient(x * x + 3 * y)                    | vec2(2 * x, 3)                         | 1e-4
          curl(2 * x + 3 * y)                        | vec2(3, -2)                            | 1e-4
          normal(x, height=0.75)                     | vec3(0.2, 0.5, 0.9)                    | 1e-5
          fbm(u, octaves=2, gain=0.25)               | (u + 0.25 * 2 * u) / 1.25              | 1e-6
          vec3(ridged(0.25), billow(0.25), hybrid(0.25, octaves=2)) | vec3(0.25, 0.5, 0.3125 / 1.5) | 1e-6
          ramp(u, 0, 1, 0, at=[0, 0.25, 1])          | min(4 * u, (1 - u) / 0.75)             | 1e-6
          (0.5 * "#ffffff80" + 0.1).a                | 128 / 255                              | 1e-7
          mix("#ffffff", "#ffffff00", u).a           | 1 - u                                  | 1e-7
          ramp(0.5, "#000000", 1, space=linear).r    | to_srgb(0.5)                           | 1e-6
          ramp(0.5, "#000000", 1, space=oklab).r     | to_srgb(0.125)                         | 1e-5
          vec4(cos(0), 0 / 0, sqrt(-1), mod(-1, 3))  | vec4(1, 0, 0, 2)                       | 0
          """)
  void expressionsAgree(String one, String other, float tolerance) {
    assertThat(floats(one)).containsExactly(floats(other), within(tolerance));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 * gradient(u) - curl(v)        | 2D direction
          0.5 + 0.5 * gradient(u)          | vec2
          p + gradient(u)                  | vec2
          normal(u).xy                     | 2D direction
          mix(normal(u), normal(v), u)     | normal
          fbm(normal(u))                   | scaled normal
          select(u, gradient(u), 0)        | 2D direction
          u * rgb(1, 0, 0)                 | colour
          rgb(1, 0, 0) * rgba(1, 1, 1, u)  | colour with alpha
          rgba(u, u, u, u).bgr             | colour
          rgba(u, u, u, u).ra              | vec2
          """)
  void typesFollowTheRules(String expression, String type) {
    assertThat(TestRenderer.compile(TestRenderer.recipe("", expression)).type("out"))
        .hasToString(type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          fbm(perlin(4), octave=5)    | 4:20: fbm has no parameter 'octave'; did you mean 'octaves'?
          perlim(4)                   | 4:5: there is no function 'perlim'; did you mean 'perlin'?
          perlin(u)                   | 4:12: perlin's 'cells' cannot change from place to place
          perlin()                    | 'cells' is missing from perlin(cells,
          perlin(4, cells=4)          | 'cells' is given twice
          perlin(0)                   | must be above 0
          perlin(4, fade=cubik)       | did you mean 'cubic'?
          warp(u, stages=2.5)         | must be a whole number
          uv + vec3(1)                | a vec2 and a vec3 do not go together
          uv.z                        | a vec2 has the components xy or rg
          advect(u, bitangent(4))     | in a flat image, curl makes a flow
          ramp(u, 0, 1, at=[1, 0])    | must rise
          scale(u, 0)                 | must not be 0
          perlin                      | it is a function
          out                         | it is an output
          worley(4, feature=border, metric=manhattan) | needs metric=euclidean
          """)
  void errorsSayWhereAndWhat(String expression, String message) {
    assertThatThrownBy(() -> TestRenderer.compile(TestRenderer.recipe("", expression)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void namesOrderAndOtherFieldsChangeNoPixel() {
    String one = "size: 16\nfields:\n  a: perlin(4)\n  b: fbm(a)\noutputs:\n  out: a * b\n";
    String other =
        "size: 16\nfields:\n  z1: fbm(perlin(4))\n  more: value(3)\noutputs:\n  out: perlin(4) * z1\n";

    assertThat(RIG.floats(other)).isEqualTo(RIG.floats(one));
  }

  private static List<String> shaders(String yaml) {
    OutputSpec spec = OutputSpec.of("out", Format.PNG, Depth.U8);
    return TestRenderer.compile(yaml).programs(Grid.ONE).program(List.of(spec)).kernels().stream()
        .map(kernel -> kernel.shader().source())
        .toList();
  }

  @Test
  void loopsGiveTheBitsOfUnrolledCode() {
    String small = "warp(ridged(simplex(3), octaves=3), stages=2)";
    String unrolled = TestRenderer.recipe("size: 24x12", "vec2(" + small + ", 0)");
    // Under one offset the scheduler cannot part the two, and together they are too large to
    // unroll.
    String looped =
        TestRenderer.recipe(
            "size: 24x12", "offset(vec2(" + small + ", 0 * (gabor(2) + gabor(3))), 0)");

    assertThat(shaders(unrolled)).singleElement().asString().doesNotContain(" < 3u;");
    assertThat(shaders(looped)).singleElement().asString().contains(" < 3u;", " < 2u;");
    assertThat(RIG.floats(looped)).isEqualTo(RIG.floats(unrolled));
  }

  @Test
  void oneShaderServesEverySeedParamSizeAndNumber() {
    String one =
        TestRenderer.recipe(
            "size: 64\nparams: {cells: 4, gain: 1}",
            "ramp(0.5 + 0.5 * fbm(simplex(cells)) * gain, \"#000\", \"#fff\") * perlin(3)");
    String other =
        TestRenderer.recipe(
            "size: 999x7\nseed: 3\nparams: {cells: 9.5, gain: 0.3}",
            "ramp(0.4 + 0.7 * fbm(simplex(cells), gain=0.6) * gain, \"#123\", \"#f80\") * perlin(5)");

    assertThat(shaders(other)).isEqualTo(shaders(one));
  }

  @Test
  void samplesAreAveragedWithinTheTexel() {
    float[] edge = RIG.floats(TestRenderer.recipe("size: 2x1\nsamples: 4", "step(0.125, u)"));

    assertThat(Arrays.toString(edge)).isEqualTo("[0.75, 1.0]");
  }
}
