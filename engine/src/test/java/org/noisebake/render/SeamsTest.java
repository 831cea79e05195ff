package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.concurrent.Futures;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Normalization;
import org.noisebake.syntax.Grid;
import org.noisebake.testing.Driver;

class SeamsTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static final String BRICKS =
      "smoothstep(0, 0.1, min(fract(4 * u + 0.5 * mod(floor(8 * v), 2)), fract(8 * v)))"
          + " * random(vec2(mod(floor(4 * u + 0.5 * mod(floor(8 * v), 2)), 4), mod(floor(8 * v), 8)))";

  private static void probe(String keys, String expression) {
    probe(RIG, job(keys, expression), OutputSpec.of("out", Format.RAW, Depth.U16));
  }

  private static RenderJob job(String keys, String expression) {
    return TestRenderer.take(TestRenderer.recipe(keys.replace("; ", "\n"), expression));
  }

  private static void probe(TestRenderer renderer, RenderJob job, OutputSpec spec) {
    CompletableFuture<Void> verdict = renderer.renderer.testSeams(job, List.of(spec));
    renderer.renderer.flush();
    Futures.join(verdict);
  }

  /** The message of the refusal, or "baked". */
  private static String verdict(TestRenderer renderer, RenderJob job, OutputSpec spec) {
    try {
      probe(renderer, job, spec);
      return "baked";
    } catch (InputException refusal) {
      return String.valueOf(refusal.getMessage());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          size: 128            | 8     | fract(u)*perlin(8)                                   | seam along x
          size: 256            | 8     | at(perlin(3.3), fract(uv)*0.7)                       | seam along x
          size: 128            | stretch | 0.003*u+0.001*perlin(4)                            | seam along x
          size: 64             | 16    | 0.5+0.0038*u                                         | seam along x
          size: 64             | 8     | 0.5+0.0038*u                                         | baked
          size: 64             | float | 1000+u                                               | seam along x
          size: 64             | 8     | u-2                                                  | baked
          size: 1024           | 8     | smoothstep(0.002,0.001,abs(v-0.3-0.4*u))             | seam along x
          size: 64; frames: 64 | 8     | offset(perlin(4),vec2(0.2*u*sin(tau*3*t),0))         | seam along x
          size: 64; frames: 64 | 8     | perlin(4)+u*0.3*(t>0.85)                             | seam along x
          size: 128            | 8     | u*white()                                            | seam along x
          size: 128            | float | 8848*(0.5+0.5*sin(tau*(10*u+4*fbm(perlin(4)))))      | baked
          size: 128            | float | 1e6*sin(tau*40*u)                                    | baked
          size: 128            | 8     | fract(4*u)                                           | baked
          size: 77             | 8     | fract(4*u)                                           | baked
          size: 128            | 8     | step(0.05,fract(u))                                  | baked
          size: 64; frames: 8  | 8     | fract(u-t)*perlin(4)                                 | baked
          size: 65; sampling: vertex | 8 | fract(v)*perlin(8)                                 | seam along y
          size: 32x32x32       | 8     | fract(w)*perlin(2)                                   | seam along z
          size: 1              | 8     | fract(u)*perlin(8)                                   | baked
          """)
  void seamsAreRefusedAndJointsAreNot(String keys, String depth, String expression, String right) {
    Depth samples = depth.equals("8") ? Depth.U8 : depth.equals("float") ? Depth.FLOAT : Depth.U16;
    OutputSpec spec = OutputSpec.of("out", Format.RAW, samples);
    if (depth.equals("stretch")) {
      spec = spec.withLevels(Normalization.STRETCH);
    }

    assertThat(verdict(RIG, job(keys + "; seamless: true", expression), spec)).contains(right);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          size: 256; frames: 32 | smoothstep(0.04,0.03,distance(uv,vec2(0.2+0.6*t,0.5))) | jump at the loop
          size: 64; frames: 8   | fract(t)*perlin(4)                                     | jump at the loop
          size: 64; frames: 4   | fract(t)*perlin(4)                                     | jump at the loop
          size: 64; frames: 8   | fract(2*t)*perlin(4)                                   | baked
          size: 64; frames: 8   | sin(pi*t)*perlin(4)                                    | baked
          """)
  void soAreJumpsInALoop(String keys, String expression, String right) {
    OutputSpec spec = OutputSpec.of("out", Format.RAW, Depth.U8);

    assertThat(verdict(RIG, job(keys + "; loop: true", expression), spec)).contains(right);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        BRICKS,
        "random(mod(floor(8 * u), 8))",
        "random(mod(floor(4 * u), 4)) + 0.05 * perlin(32)",
        "random(mod(floor(vec2(6 * u + 0.5 * floor(6 * v), 6 * v)), 3))"
      })
  void aPatternWithAJointOnTheEdgePassesAtEverySeed(String expression) {
    CompiledRecipe recipe = job("size: 96; seamless: true", expression).recipe();
    List<OutputSpec> specs = List.of(OutputSpec.of("out", Format.RAW, Depth.U8));
    List<CompletableFuture<Void>> verdicts = new ArrayList<>();
    for (int seed = 0; seed < 200; seed++) {
      verdicts.add(
          RIG.renderer.testSeams(new RenderJob(recipe, seed, null, null, Grid.ONE), specs));
    }
    RIG.renderer.flush();

    assertThat(verdicts).allSatisfy(verdict -> assertThat(verdict).isCompleted());
  }

  @ParameterizedTest
  @ValueSource(strings = {"fract(u) * perlin(8)", "u * white()", "fract(4 * u) * perlin(3)"})
  void theVerdictIsTheSameOnAnyDeviceTileSizeAndRegion(String expression) {
    RenderJob whole = job("size: 100x70; seamless: true", expression);
    RenderJob crop = new RenderJob(whole.recipe(), 0, null, new Region(20, 20, 8, 8), Grid.ONE);
    OutputSpec spec = OutputSpec.of("out", Format.RAW, Depth.U8);

    try (TestRenderer other = new TestRenderer(Driver.SWIFTSHADER, 16)) {
      assertThat(verdict(other, crop, spec)).isEqualTo(verdict(RIG, whole, spec));
    }
  }

  /** Few shapes and many numbers, so that few shaders are compiled. */
  @Test
  void whatTilesIsBakedAndWhatIsBrokenIsRefused() {
    List<String> tiling =
        List.of(
            "(0.5 + 0.4 * sin(tau * (N * u + M * v + perlin(M))))",
            "(0.3 + 0.6 * fract(N * u) * perlin(M))",
            "(0.2 + 0.6 * at(perlin(N), p + A * sin(tau * M * v)))",
            "(0.3 + A * random(mod(floor(N * uv), N)) + 0.2 * perlin(M))");
    // Each break is weighted by B, which is 0 for the expression that tiles.
    List<String> breaks =
        List.of("F * (1 - 0.9 * B * u)", "F - 0.7 * B * v", "0.15 * F + 0.8 * B * fract(v) + 0.05");
    OutputSpec spec = OutputSpec.of("out", Format.RAW, Depth.U16);
    Random random = new Random(1);
    for (int i = 0; i < 120; i++) {
      String expression =
          breaks
              .get(i % breaks.size())
              .replace("F", tiling.get(i % tiling.size()))
              .replace("N", Integer.toString(2 + random.nextInt(4)))
              .replace("M", Integer.toString(1 + random.nextInt(3)))
              .replace("A", Double.toString(0.05 + random.nextInt(30) / 100.0));
      String keys =
          "size: %dx%d; seamless: true; seed: %d"
              .formatted(96 + random.nextInt(200), 96 + random.nextInt(200), random.nextLong());

      assertThat(verdict(RIG, job(keys, expression.replace("B", "0")), spec))
          .as(keys + expression)
          .isEqualTo("baked");
      assertThat(verdict(RIG, job(keys, expression.replace("B", "1")), spec))
          .as(keys + expression)
          .contains("would have a seam");
    }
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
            TestRenderer.compile(
                    TestRenderer.recipe(keys, "normal(warp(scale(worley(3, evolve=1), 1.3)))"))
                .needsSeamTest("out"))
        .isFalse();
  }
}
