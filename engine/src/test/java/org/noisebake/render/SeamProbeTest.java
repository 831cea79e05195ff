package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.concurrent.Futures;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.testing.Driver;

class SeamProbeTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static void probe(String keys, String expression) {
    RenderJob take = TestRenderer.take(TestRenderer.recipe(keys.replace("; ", "\n"), expression));
    CompletableFuture<Void> verdict =
        RIG.renderer.testSeams(take, List.of(TestRenderer.texture(Format.RAW, Depth.U16, false)));
    RIG.renderer.flush();
    Futures.join(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seamless: true                | min(fract(12 * u + 0.5 * mod(floor(8 * v), 2)), fract(8 * v))
          seamless: true                | step(0, sin(tau * 7 * u))
          seamless: true                | step(0.5, at(fbm(perlin(4)), p + 0.1))
          seamless: true                | perlin(4) * smoothstep(0.5, 0.3, length(uv - 0.5))
          seamless: true                | rotate(perlin(4), 90)
          seamless: x                   | v
          seamless: true; loop: true    | offset(fbm(simplex(3), lacunarity=2.17), vec2(t, 0))
          size: 64x128; loop: true      | offset(periodic(perlin(4), vec2(0, 2)), vec2(0, 2 * t))
          """)
  void whatTilesPasses(String keys, String expression) {
    assertThatCode(() -> probe(keys, expression)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seamless: true                | u                                 | seam along x
          seamless: true                | perlin(4) + 0.01 * v              | seam along y
          seamless: true                | rotate(perlin(4), 30)             | seam along x
          seamless: true                | periodic(perlin(9), 0.3)          | seam along x
          seamless: true                | u * step(0.95, v)                 | seam along x
          size: 8x8x8; seamless: xyz    | sin(2 * w)                        | seam along z
          frames: 8; loop: true         | offset(perlin(4), t)              | jump at the loop
          frames: 8; seamless: true     | u * t                             | seam along x
          """)
  void whatDoesNotIsRefusedWithTheAxis(String keys, String expression, String reason) {
    assertThatThrownBy(() -> probe(keys, expression))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void latticesAloneNeedNoProbe() {
    String keys = "seamless: true\nloop: true";

    assertThat(
            TestRenderer.scene(
                    TestRenderer.recipe(keys, "normal(warp(scale(worley(3, evolve=1), 1.3)))"))
                .probed("out"))
        .isFalse();
  }
}
