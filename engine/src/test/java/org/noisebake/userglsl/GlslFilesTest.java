package org.noisebake.userglsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;

/** What a file may hold, how a recipe calls it, and where its errors point. */
class GlslFilesTest {
  @RegisterExtension static final BothDrivers DRIVERS = new BothDrivers();

  @TempDir Path folder;

  /** In the tables below, a tilde ends a line. */
  private Request request(String glsl, String expression) throws IOException {
    return BothDrivers.request(folder, glsl.replace('~', '\n'), expression, 1, 1);
  }

  private void assertRefused(Request request, String... parts) {
    assertThatThrownBy(() -> DRIVERS.lavapipe.check(request, warning -> {}))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(parts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ~uniform float k;~float f(float x) { return k; } | 2 | a uniform or sampler
          ~uniform sampler2D s;~float f(float x) { return texture(s, vec2(x)).x; } | 2 | a uniform or sampler
          layout(binding = 3) buffer B { uint k[]; };~float f(float x) {~k[0] = 1u; return x; } | 3 | 'B' is a uniform, sampler or buffer
          layout(push_constant) uniform B { float k; };~float f(float x) {~return k; } | 3 | 'B' is a uniform
          layout(constant_id = 1) const float k = 2.0;~float f(float x) {~return k; } | 3 | specialization constant
          in vec2 uv;~float f(float x) {~return uv.x; } | 3 | 'uv' is a shader's input
          float f(float x) {~return gl_FragCoord.x; } | 2 | 'gl_FragCoord' is a shader's input
          float g(float x) {~return dFdx(x); }~float f(float x) { return g(x); } | 2 | dFdx is not supported
          float f(float x) {~return fwidthFine(x); } | 2 | fwidthFine is not supported
          in float k;~float f(float x) { return interpolateAtCentroid(k); } | 2 | interpolateAtCentroid
          float f(float x) {~if (x > 0.0) discard;~return x; } | 2 | discard is not supported
          float f(float x) {~double d = x;~return float(d); } | 2 | a double is not supported
          float f(float x) {~return noise1(x); } | 2 | 'noise1'
          ~#extension GL_EXT_spirv_intrinsics : require~float f(float x) { return x; } | 2 | GL_EXT_spirv_intrinsics is not supported
          ~layout(buffer_reference) buffer R { float k; };~float f(float x) { return R(uvec2(0)).k; } | 2 | buffer_reference is not supported
          ~#version 330 core~#line 1~float f(float x) {~return y;~} | 5:8 | 'y': undeclared identifier
          float f(float x) {~return x~} | 3 | syntax error
          float f(float x) {~return x; | 2 | the file ends too soon
          ~float f(float x) { return f(x); }~float g() { return 1.0; } | 2 | 'f' leads to a call of itself
          float g(float x);~float f(float x) { return g(x); } | 1 | 'g' is declared and called, but has no body
          ~float min(float a, float b) { return a; }~float f(float x) { return x; } | 2 | a built-in function with this name
          float f(float x) { float a[2];~return a[5]; } | 2 | index out of range
          ~#include "absent.glsl" | 2 | there is no file 'absent.glsl'
          """)
  void whatCannotBeCompiledOrMadeExactIsRefusedAtItsLine(String glsl, String place, String reason)
      throws IOException {
    assertRefused(request(glsl, "f(u)"), "own.glsl:" + place + ":", reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          float f(mat2 m) { return m[0].x; } | f(u) | wrap the one in
          float f(float x, out float y) { return x; } | f(u, u) | wrap the one in
          float f(vec2 at) { return at.x; } | f(u) | has f(vec2 at)
          float f(int n) { return 1.0; } float f(uint n) { return 2.0; } | f(u) | could be f(int n) or f(uint n)
          """)
  void aCallThatFitsNoOneFunctionIsAnErrorInTheRecipe(String glsl, String call, String reason)
      throws IOException {
    assertRefused(request(glsl, call), "recipe.yaml:3:", reason);
  }

  @Test
  void noNameClashesWithOursOrWithWhatWebGlLacks() throws IOException {
    String glsl =
        """
        #version 300 es
        precision mediump float;
        #define TINY 1.0
        #define pick oops
        const float HUGE = 2.0;
        float outputQuads = 4.0;
        out vec4 colour;
        float exactSin(float x) { return 8.0; }
        float noisebake_roots() { return 16.0; }
        float noisebake_levels(ivec3 texel) { return 32.0; }
        float round(float x) { return floor(x + 0.5); }
        float perlin(float sample) { return sample; }
        float userFunction0(float zero) {
          return TINY + HUGE + outputQuads + exactSin(zero) + sin(zero) + noisebake_roots() + noisebake_levels(ivec3(0));
        }
        void main() { colour = vec4(dFdx(gl_FragCoord.x)); }
        """;
    String calls = "vec3(userFunction0(u - 0.5), round(2 + u), perlin(sample=7))";

    assertThat(DRIVERS.floats(request(glsl, calls))).containsExactly(63, 3, 7);
  }

  @Test
  void overloadsAreChosenBySizeAndIntegersAreTruncated() throws IOException {
    String glsl =
        """
        float f(float x) { return 1.0; }
        float f(int n) { return 2.0; }
        float f(vec2 p) { return 3.0; }
        int whole(int n) { return n; }
        bool opposite(bool b) { return !b; }
        """;

    assertThat(DRIVERS.floats(request(glsl, "vec4(f(2), f(uv), whole(-2.4 - u), opposite(u))")))
        .containsExactly(1, 3, -2, 0);
  }

  @Test
  void filesCompileAloneAndASharedNameIsAnErrorOnlyIfItIsCalled() throws IOException {
    Request request =
        request(
            "#include \"lib/twice.glsl\"~float hash(float x) { return 1.0; }~float a(float x) { return twice(hash(x)); }",
            "0");
    Path header = Files.createDirectory(folder.resolve("lib")).resolve("twice.glsl");
    Files.writeString(header, "\ufeff#version 450\r\nfloat twice(float x) { return 2.0 * x; }");
    Files.writeString(
        folder.resolve("b.glsl"),
        "#include \"lib/twice.glsl\"\nfloat hash(float x) { return 5.0; }\nfloat b(float x) { return hash(x); }");
    Path recipe = folder.resolve("recipe.yaml");
    String start = "include: [own.glsl, b.glsl]\noutputs:\n  out: ";

    Files.writeString(recipe, start + "vec3(a(u), b(u), twice(u))");
    assertThat(DRIVERS.floats(request)).containsExactly(2, 5, 1);
    Files.writeString(recipe, start + "hash(u)");
    assertRefused(request, "recipe.yaml:3:", "'hash' is a function in both");
    Files.writeString(header, "\r\n\r\nfloat twice(float x) { return y; }");
    assertRefused(request, "twice.glsl:3:31:");
  }

  @Test
  void theSeedFollowsReseedAndTheTextureIsTheBoundOne() throws IOException {
    String glsl =
        """
        float seed() { return float(noisebake_seed >> 8); }
        vec4 byIndex(ivec3 texel) { return noisebake_texel(texel - 128); }
        vec4 between(vec3 texel) { return noisebake_texture((floor(texel) + vec3(1, 0.5, 0.5)) / 64.0 + 3.0); }
        """;
    Request seeds = request(glsl, "vec3(seed(), reseed(seed(), 1), reseed(seed(), 2))");
    assertThat(DRIVERS.floats(seeds))
        .doesNotHaveDuplicates()
        .doesNotContain(DRIVERS.floats(seeds.seed(9)));

    float[] bound = DRIVERS.floats(request(glsl, "noise_texture()").size(64, 64, 64));
    float[] byIndex = DRIVERS.floats(request(glsl, "byIndex(64 * p)").size(64, 64, 64));
    assertThat(Arrays.mismatch(byIndex, bound)).isEqualTo(-1);
    float[] between = DRIVERS.floats(request(glsl, "between(vec3(64 * u, 0, 0))").size(64, 1));
    for (int i = 0; i < between.length; i++) {
      assertThat(between[i]).isCloseTo((bound[i] + bound[(i + 4) % 256]) / 2, within(1e-6f));
    }
  }
}
