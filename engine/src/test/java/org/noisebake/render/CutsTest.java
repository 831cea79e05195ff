package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.FilterChain;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.compiler.ProgramBuilder;
import org.noisebake.compiler.RenderProgram;
import org.noisebake.concurrent.Futures;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.schedule.Scheduler.Cuts;
import org.noisebake.submit.RenderResult;
import org.noisebake.syntax.Grid;
import org.noisebake.testing.Driver;

/** An optional cut changes no bit. */
class CutsTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);
  @RegisterExtension static final TestRenderer TILED = new TestRenderer(Driver.LAVAPIPE, 16);

  private static final List<String> CANVASES =
      List.of(
          "size: 32x16",
          "size: 64x8\nseamless: true",
          "size: 23x17",
          "size: 33x9\nsampling: vertex\norigin: [-3, 20000]",
          "size: 32x16\norigin: [30000.25, -0.5]\nframes: 2",
          "size: 16\norigin: [0.3, 7]",
          "size: 300x3\norigin: [-2000, 3]");

  private static final String OUTPUTS =
      """
      outputs:
        a: {seam: allow, value: "vec4(normal(height) * f8.x, f9.x)"}
        b: {seam: allow, value: "gradient(gradient(height).y + f10.x)"}
        c: {seam: allow, value: "vec2(height, f7.x)"}
      """;

  static IntStream cases() {
    return IntStream.range(0, Integer.getInteger("noisebake.recipes", CANVASES.size()));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void randomRecipesHaveTheSameBitsWithAndWithoutCuts(int index) {
    String recipe = null;
    for (long seed = 1000L * index; recipe == null; seed++) {
      String drawn = RandomRecipes.of(seed);
      String fields = drawn.substring(drawn.indexOf("\nseed: "), drawn.indexOf("outputs:"));
      String height = "  height: fbm(perlin(3), octaves=2) + 0.1 * sin(f11.x)\n";
      recipe = ifValid(CANVASES.get(index % CANVASES.size()) + fields + height + OUTPUTS);
    }

    assertThat(files(TILED, recipe, Cuts.ALL))
        .as(recipe)
        .isDeepEqualTo(files(RIG, recipe, Cuts.NONE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          size: 32x16                       | 3
          size: 33x17; sampling: vertex     | 3
          size: 32; origin: [30000.25, -9]  | 3
          size: 32; origin: [0.3, 0]        | 1
          size: 300                         | 1
          size: 32; samples: 2              | 1
          """)
  void aFieldIsStoredForItsTapsOnlyWhereTheyFallOnTexels(String keys, int passes) {
    String recipe =
        TestRenderer.recipe(keys.replace("; ", "\n"), "normal(gradient(fbm(perlin(3))).x)");

    assertThat(program(compile(recipe, Cuts.ALL)).passes()).hasSize(passes);
    assertThat(program(compile(recipe, Cuts.NONE)).passes()).hasSize(1);
  }

  /** Most of its fields are needed both by a filter and by something else. */
  private static final String MATERIAL =
      """
      fields:
        cells: worley(3, feature=center)
        grain: fbm(perlin(3, evolve=%d), octaves=4)
        many: vec4(fbm(value(4)), fbm(value(5)), fbm(value(6)), fbm(value(7)))
        more: vec4(u, v, fbm(value(2)), fbm(value(3)))
        wear: blur(worley(4, seed=1) * grain, 0.05)
        height: grain * cells.x + 0.1 * dot(many, more) + wear * worley(4, seed=1)
      outputs:
        albedo: {seam: allow, value: "many * curvature(height, 0.1) + more * grain"}
        slopes: {seam: allow, value: "vec3(gradient(gradient(height).x), cells.y)"}
        moved: {seam: allow, value: "offset(height, 0.1) * height"}
        ao: {seam: allow, value: "occlusion(height) * scale(blur(grain, 0.1), 2)"}
      """;

  @ParameterizedTest
  @CsvSource({"'size: 32x16; seamless: true', 0", "'size: 23x17; frames: 3', 1"})
  void whatAFiltersInputSharesIsStoredOnceAndHasTheSameBits(String keys, int evolve) {
    String recipe = keys.replace("; ", "\n") + "\n" + MATERIAL.formatted(evolve);
    CompiledRecipe compiled = compile(recipe, Cuts.ALL);
    ProgramBuilder programs = compiled.programs(Grid.ONE);

    List<Kernel> kernels =
        new FilterChain(programs).kernelsFor(programs.program(specs(compiled).subList(0, 1)));

    long searches =
        kernels.stream()
            .flatMap(kernel -> kernel.shader().source().lines())
            .filter(line -> line.contains("worleyNoise("))
            .count();
    assertThat(searches).isEqualTo(2);
    assertThat(files(TILED, recipe, Cuts.ALL)).isDeepEqualTo(files(RIG, recipe, Cuts.NONE));
  }

  @Test
  void aTallImageHasTheSameBitsAcrossItsStrips() {
    String recipe =
        "size: 2048x1024\nfields:\n  h: fbm(value(5), octaves=2)\noutputs:\n  a: normal(h)\n  b: h\n";

    assertThat(files(RIG, recipe, Cuts.ALL)).isDeepEqualTo(files(RIG, recipe, Cuts.NONE));
  }

  @Test
  void aLongSumIsSplitIntoPassesThatShareAShader() {
    CompiledRecipe recipe = compile(sumOfPerlins(2_000), Cuts.ALL);

    List<Kernel> kernels = program(recipe).kernels();

    assertThat(kernels).hasSizeGreaterThan(20);
    assertThat(kernels.stream().map(kernel -> kernel.shader().source()).distinct())
        .hasSizeLessThan(5);
    assertThat(files(RIG, sumOfPerlins(70), Cuts.ALL))
        .isDeepEqualTo(files(RIG, sumOfPerlins(70), Cuts.NONE));
  }

  private static String sumOfPerlins(int count) {
    List<String> terms =
        IntStream.range(0, count).mapToObj(i -> "perlin(3, seed=" + i + ")").toList();
    return TestRenderer.recipe("size: 9x5", String.join(" + ", terms));
  }

  private static @Nullable String ifValid(String recipe) {
    try {
      CompiledRecipe compiled = compile(recipe, Cuts.ALL);
      for (OutputSpec spec : specs(compiled)) {
        new RenderJob(compiled, 0, null, null, Grid.ONE).check(spec);
      }
      return recipe;
    } catch (InputException illTyped) {
      return null;
    }
  }

  private static CompiledRecipe compile(String recipe, Cuts cuts) {
    return CompiledRecipe.of(RecipeLoader.parse("cuts.yaml", recipe), cuts);
  }

  private static List<OutputSpec> specs(CompiledRecipe recipe) {
    return recipe.recipe().outputs().stream()
        .map(output -> OutputSpec.of(output.name(), Format.RAW, Depth.FLOAT))
        .toList();
  }

  private static RenderProgram program(CompiledRecipe recipe) {
    return recipe.programs(Grid.ONE).program(specs(recipe));
  }

  private static byte[][] files(TestRenderer renderer, String yaml, Cuts cuts) {
    CompiledRecipe recipe = compile(yaml, cuts);
    List<TestRenderer.Memory> files = new ArrayList<>();
    List<OutputRequest> requests = new ArrayList<>();
    for (OutputSpec spec : specs(recipe)) {
      files.add(new TestRenderer.Memory());
      Subresource whole = new Subresource(0, 0, Subresource.ALL, Subresource.ALL);
      requests.add(new OutputRequest(spec, whole, files.get(requests.size()), null));
    }
    RenderJob job = new RenderJob(recipe, recipe.recipe().seed(), null, null, Grid.ONE);
    List<CompletableFuture<RenderResult>> rendered = renderer.renderer.render(job, requests);
    renderer.renderer.flush();
    rendered.forEach(Futures::join);
    return files.stream().map(TestRenderer.Memory::bytes).toArray(byte[][]::new);
  }
}
