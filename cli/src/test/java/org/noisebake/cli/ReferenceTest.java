package org.noisebake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.noisebake.bake.Option;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The commands that describe, and the pages that must keep up with them. */
class ReferenceTest {
  private InProcess cli;

  @BeforeEach
  void open(@TempDir Path folder) {
    cli = new InProcess(folder);
  }

  @Test
  void theFunctionsPageIsCurrent() {
    assertThat(Checkout.path("docs/functions.md"))
        .as("scripts/noisebake functions --markdown > docs/functions.md")
        .hasContent(cli.line("functions --markdown").succeeded().out());
  }

  @Test
  void describesAFunctionOrNamesTheNearest() {
    assertThat(cli.line("functions").succeeded().out()).contains("worley(", "ramp(");
    assertThat(cli.line("functions fbm").succeeded().out())
        .contains("lacunarity", "noisebake bake -e 'fbm(");
    assertThat(cli.line("functions worly").exited(2).err()).contains("did you mean 'worley'?");
  }

  @ParameterizedTest
  @EnumSource(CommandTable.class)
  void everyCommandHasHelpWithExamplesAndItsOptionsAreInTheManual(CommandTable command)
      throws IOException {
    assertThat(cli.run(command.word(), "--help").succeeded().out())
        .contains("Usage: noisebake " + command.word(), "Examples:");
    assertThat(cli.line("man").succeeded().out())
        .contains(".SS noisebake " + command.word() + "\n");
    String manual = Files.readString(Checkout.path("docs/commands.md"));
    assertThat(manual).contains("`" + command.word());
    for (String option : command.parser(command.create()).getCommandSpec().optionsMap().keySet()) {
      assertThat(manual).contains(option);
    }
  }

  @Test
  void shipsEveryExampleAndEachPassesTheCheck() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.list(Checkout.path("examples"))) {
      files = all.filter(path -> path.toString().endsWith(".yaml")).toList();
    }
    assertThat(cli.line("examples").succeeded().lines())
        .as("the names in examples.txt")
        .map(line -> line.split(" +", 2)[0] + ".yaml")
        .containsExactlyInAnyOrderElementsOf(
            files.stream().map(path -> path.getFileName().toString()).toList());
    for (Path file : files) {
      Result example = cli.run("examples", file.getFileName()).succeeded();
      List<String> lines = Files.readAllLines(file);
      if (lines.removeIf(line -> line.startsWith("include:"))) {
        assertThat(example.lines()).containsAll(lines);
      } else {
        assertThat(file).hasBinaryContent(example.bytes());
      }
      assertThat(cli.piped(example.bytes(), "check", "-").succeeded().err()).isEmpty();
    }
  }

  @Test
  void checkReportsEveryRecipeThatIsWrong() {
    cli.write("a.yaml", "outputs: {a: perlinn(4)}");
    cli.write("b.yaml", "outputs: {b: u}");
    cli.write("c.yaml", "outputs: {c: {value: u, mips: true}}");
    assertThat(cli.line("check @/a.yaml @/b.yaml @/c.yaml").exited(2).err())
        .contains("a.yaml:1:14: ", "c.yaml:1:31: ")
        .doesNotContain("b.yaml");
    Command.noisebake("check", "b.yaml").in(cli.folder()).withoutDriver().run().succeeded();
  }

  @Test
  void explainsTypesCostAndRoundedCells() {
    String explain = "explain -e fbm(perlin(4.3),octaves=3) --seamless";
    assertThat(cli.line(explain).succeeded().out())
        .contains("noise: scalar", "3 noise evaluations", "by construction", "17");
    assertThat(cli.line(explain + " --glsl").succeeded().out()).contains("void main(");
  }

  @Test
  void explainListsAFiltersInputOnceAndBeforeAllThatReadsIt() {
    cli.write(
        "r.yaml", "fields:\n  h: worley(4)\noutputs:\n  a: blur(h, 0.1)\n  b: occlusion(h)\n");

    assertThat(cli.line("explain @/r.yaml").succeeded().out())
        .containsOnlyOnce("render h for a filter")
        .containsSubsequence("render h for a filter", "run blur", "render a", "run occlusion");
    assertThat(cli.line("explain @/r.yaml --glsl").succeeded().out()).contains("= worleyNoise(");
  }

  @Test
  void explainAndJsonShowTheKeysForAGameThatTookEffect() {
    String keys =
        " -e u --format dds --mips --coverage 0.5 --dither --compress auto --frames 4 --atlas auto --padding 4";
    assertThat(cli.line("explain" + keys).succeeded().out())
        .contains("padding 4, coverage 0.5, dithered, compressed as bc4");
    assertThat(cli.line("bake --dry-run --json" + keys).succeeded().out())
        .contains("\"compress\":\"bc4\",\"coverage\":0.5,\"padding\":4,\"dither\":true");
    assertThat(cli.line("bake --dry-run --json -e u --format exr --dither").succeeded().out())
        .doesNotContain("compress", "dither");
  }

  @Test
  void marksTheChosenDevice() {
    assertThat(cli.line("devices --device swiftshader").succeeded().lines())
        .filteredOn(line -> line.endsWith("(chosen)"))
        .singleElement()
        .asString()
        .contains("SwiftShader");
  }

  @Test
  void theSchemaHasTheKeysAndChoicesThatTheReaderTakes() {
    Object schema =
        new Load(LoadSettings.builder().build()).loadFromString(cli.line("schema").out());
    Map<?, ?> recipe = at(schema, "properties");
    Map<?, ?> output = at(schema, "definitions", "output", "properties");
    assertThat(List.copyOf(recipe.keySet()).toArray())
        .containsExactlyInAnyOrder(RecipeLoader.KEYS.toArray());
    assertThat(List.copyOf(output.keySet()).toArray())
        .containsExactlyInAnyOrder(RecipeLoader.OUTPUT_KEYS.toArray());
    for (Option option : Option.values()) {
      if (!option.choices().isEmpty()) {
        Object choices =
            at(recipe.containsKey(option.key()) ? recipe : output, option.key()).get("enum");
        assertThat(((List<?>) choices).stream().map(String::valueOf))
            .hasSameElementsAs(option.choices());
      }
    }
  }

  @Test
  void bashCompletesCommandsOptionsAndChoices() {
    Path script = cli.write("completion", cli.line("completion").succeeded().out());
    String complete =
        "source \"$0\"; COMP_WORDS=(noisebake \"$@\"); COMP_CWORD=$#; COMP_LINE=\"noisebake $*\";"
            + " _complete_noisebake; echo \"${COMPREPLY[@]}\"";
    Map<String, String> completions =
        Map.of(
            "ba",
            "bake",
            "bake --incr",
            "--incremental",
            "bake --format k",
            "ktx2",
            "examples marb",
            "marble");
    completions.forEach(
        (typed, word) ->
            assertThat(
                    Command.of("bash", "-c", complete, script)
                        .with((Object[]) typed.split(" "))
                        .run()
                        .lines())
                .containsExactly(word));
  }

  private static Map<?, ?> at(Object json, String... keys) {
    Map<?, ?> map = (Map<?, ?>) json;
    for (String key : keys) {
      map = (Map<?, ?>) map.get(key);
    }
    return map;
  }
}
