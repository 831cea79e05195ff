package org.noisebake.recipe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.recipe.Canvas.Axis;
import org.noisebake.recipe.Canvas.Origin;
import org.noisebake.recipe.Canvas.Projection;
import org.noisebake.recipe.Canvas.Sampling;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Text;

class RecipeLoaderTest {
  private static final String OUTPUT = "\noutputs: {a: u}";
  private static final String MARBLE =
      """
      # Veined stone, à la Carrara.
      size: 64x32
      seed: 7
      seamless: true
      params:
        veins: 10
        dark: "#20242b"
        drift: [1, -2]
      fields:
        stripes: >
          sin(u * veins
              + 1)
      outputs:
        albedo: ramp(stripes, dark, "#e8e4da")
        height:
          value: stripes
          depth: 16
      """;

  @TempDir Path folder;

  private static Recipe parse(String yaml) {
    return RecipeLoader.parse("m.yaml", yaml);
  }

  private static void assertIsMarble(Recipe recipe) {
    assertThat(recipe.canvas())
        .isEqualTo(
            new Canvas(
                64,
                32,
                1,
                false,
                Set.of(Axis.X, Axis.Y),
                1,
                false,
                Sampling.CENTER,
                new Origin(0, 0),
                Projection.PLANE,
                1));
    assertThat(recipe.seed()).isEqualTo(7);
    assertThat(recipe.params().values())
        .map(Params::show)
        .containsExactly("10", "#20242b", "[1, -2]");
    assertThat(recipe.fields().values()).map(Params::show).containsExactly("sin((u * veins) + 1)");
    assertThat(recipe.outputs()).map(Output::name).containsExactly("albedo", "height");
    assertThat(Setting.or(recipe.outputs().get(1).keys().depth(), Depth.U8)).isEqualTo(Depth.U16);
  }

  @Test
  void readsFilesHoweverTheyWereSaved() throws IOException {
    List<byte[]> saves =
        List.of(
            MARBLE.getBytes(UTF_8),
            MARBLE.replace("\n", "\r\n").getBytes(UTF_8),
            MARBLE.replace("\n", "\r").getBytes(UTF_8),
            ("\ufeff" + MARBLE).getBytes(UTF_8),
            ("\ufeff" + MARBLE.replace("\n", "\r\n")).getBytes(UTF_16LE),
            ("\ufeff" + MARBLE).getBytes(UTF_16BE),
            MARBLE.replace("\n", " \t\n\t\n").getBytes(UTF_8),
            MARBLE.replace(": ", ":\t").getBytes(UTF_8),
            ("---\n" + MARBLE.replace("true", "TRUE").replace("64x", "64 X ").strip())
                .getBytes(UTF_8));
    for (byte[] save : saves) {
      Recipe recipe = RecipeLoader.read(Files.write(folder.resolve("old marble.v2.YAML"), save));
      assertIsMarble(recipe);
      assertThat(recipe.name()).isEqualTo("old marble.v2");
    }
  }

  @Test
  void readsJsonIndentedWithTabs() {
    assertIsMarble(
        parse(
            """
            {
            \t"size": [64, 32], "seed": 7, "seamless": true,
            \t"params": {"veins": 10, "dark": "#20242b", "drift": [1, -2]},
            \t"fields": {"stripes": "sin(u * veins + 1)"},
            \t"outputs": {"albedo": "ramp(stripes, dark, \\"#e8e4da\\")",
            \t\t"height": {"value": "stripes", "depth": 16}}
            }
            """));
  }

  @Test
  void namesTheEncodingOfAFileThatItCannotRead() throws IOException {
    for (byte[] save : List.of(MARBLE.getBytes(ISO_8859_1), OUTPUT.getBytes(UTF_16LE))) {
      Path file = Files.write(folder.resolve("m.yaml"), save);
      assertThatThrownBy(() -> RecipeLoader.read(file))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("UTF-8");
    }
    assertThatThrownBy(() -> RecipeLoader.read(folder.resolve("none.yaml")))
        .isInstanceOf(FileException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a: f(u, ?)",
        "a: f(u,\n      v,\n\n      ?)",
        "a: f(u,\r\n      ?)\r\n",
        "a: &name !!str f(u, ?)",
        "a: 'f(''#fff'', ?)'",
        "a: \"f(\\\"#fff\\\",\\n\\t\\x75\\u0020\\U00000020, \\\n     ?)\"",
        "a: >- # u, v\n    f(u,\n\n      v, ?)",
        "a: |\n    f(u,\n    ?)\n",
        "b: u # \uD83C\uDF0B\n  a: f(é, ?)",
        "a: {value: \"f(u, ?)\"}"
      })
  void pointsIntoEveryKindOfScalar(String output) {
    String yaml = "outputs:\n  " + output;
    List<String> lines = yaml.lines().toList();
    String line = lines.stream().filter(text -> text.contains("?")).findFirst().orElseThrow();
    int column = line.indexOf('?');
    assertThatThrownBy(() -> parse(yaml))
        .hasMessageStartingWith("m.yaml:" + (lines.indexOf(line) + 1) + ":" + (column + 1) + ": ")
        .hasMessageEndingWith("\n" + line + "\n" + " ".repeat(column) + "^");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          sise: 3;                                 1:1;  did you mean 'size'?
          size: 3|size: 4;                         2:1;  given twice
          version: 2;                              1:10; version 1 only
          size: 131073;                            1:7;  limit of 131072
          size: 4x4x2049;                          1:11; limit of 2048
          size: 4x0;                               1:9;  1 or more
          size: 1,024;                             1:7;  a size is written
          size:512;                                2:8;  space after the colon
          seed: 18446744073709551616;              1:7;  64 bits
          seed:\u00a07;                            1:6;  no-break
          seed: null;                              1:11; needs a value
          seed: 1.5;                               1:7;  whole number
          seed: “moss”;                            1:7;  curly quotes
          seamless: xyz;                           1:11; only a volume
          sampling: centre;                        1:11; did you mean 'center'?
          size: 1|sampling: vertex;                2:11; at least 2
          size: 4x2|projection: cube;              2:13; square
          projection: sphere|origin: [1, 0];       2:9;  has none
          origin: [1, a];                          1:13; is a number
          params:|  dark: #20242b;                 2:9;  in quotes: "#20242b"
          fields:|  f: mix(u, #000, #fff);         2:13; in quotes: "#000"
          fields:|  f: "#fff" * u;                 2:14; in brackets
          params:|  k: 0,5;                        2:6;  with a point
          params:|  k: [1];                        2:7;  2, 3 or 4
          params:|  seed: 1;                       2:3;  file patterns
          fields:|  uv: 1;                         2:3;  built in
          fields:|  my-field: 1;                   2:3;  letters, digits
          params: {k: 1}|fields: {k: 2};           2:10; already a param
          fields:|\tf: u;                          2:1;  tab
          fields:|  f: u| g: v;                    3:2;  indented
          fields:|  f: 'u;                         2:6;  never closed
          size: 1|---|size: 2;                     2:1;  second YAML document
          outputs:|  ../a: u;                      2:3;  an output's name
          outputs:|  a:;                           2:5;  needs a value
          outputs:|  a: {depth: 8};                2:3;  needs 'value:'
          outputs:|  a: {value: u, depht: 8};      2:17; did you mean 'depth'?
          outputs:|  a: {value: min(u, v)};        2:21; in quotes
          outputs:|  a: {value: u, depth: 32};     2:24; 8, 16, half, float
          outputs:|  a:|    file: {seed}.png;      3:17; in quotes
          outputs:;                                1:1;  needs 'outputs:'
          """)
  void saysWhereAndWhatNext(String lines, String place, String advice) {
    String yaml = lines.replace('|', '\n') + (lines.startsWith("outputs") ? "" : OUTPUT);
    assertThatThrownBy(() -> parse(yaml))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("m.yaml:" + place + ": ")
        .hasMessageContaining(advice);
  }

  @ParameterizedTest
  @CsvSource({
    "-9223372036854775808, -9223372036854775808, -9223372036854775808",
    "18446744073709551615, -1, 18446744073709551615",
    "9007199254740993, 9007199254740993, 9007199254740993",
    "0xff, 255, 255",
    "007, 7, 7",
    "a, -5808556873153909620, a",
    "foobar, -8821353812377114648, foobar"
  })
  void keepsEveryBitOfASeed(String typed, long bits, String label) {
    Recipe recipe = parse("seed: " + typed + OUTPUT);
    assertThat(recipe.seed()).isEqualTo(bits);
    assertThat(recipe.seedLabel()).isEqualTo(label);
  }

  @Test
  void seamlessTrueFollowsTheSizeIntoAVolume() {
    CanvasKeys volume = CanvasKeys.read(Map.of("size", Text.of("--size", "4x4x4")));
    assertThat(parse("seamless: true" + OUTPUT).with(volume).canvas().seamless())
        .containsExactly(Axis.X, Axis.Y, Axis.Z);
    assertThat(parse("seamless: xy" + OUTPUT).with(volume).canvas().seamless())
        .containsExactly(Axis.X, Axis.Y);
  }

  @Test
  void takesAMebibyteAndNoMore() throws IOException {
    String full = "#" + "x".repeat(Limits.RECIPE_BYTES - OUTPUT.length() - 1) + OUTPUT;
    Path file = Files.writeString(folder.resolve("m.yaml"), full);
    assertThat(RecipeLoader.read(file).outputs()).hasSize(1);
    Files.writeString(file, full + "\n");
    assertThatThrownBy(() -> RecipeLoader.read(file)).hasMessageContaining("limit of 1 MiB");
  }

  @Test
  void limitsTheNumberOfOutputs() {
    StringBuilder yaml = new StringBuilder("outputs:");
    for (int i = 0; i < 1024; i++) {
      yaml.append("\n  a" + i + ": u");
    }
    assertThat(parse(yaml.toString()).outputs()).hasSize(1024);
    assertThatThrownBy(() -> parse(yaml + "\n  b: u"))
        .hasMessageContaining("limit of 1024 outputs");
  }

  @Test
  void followsAliasesButNotPastTheLimit() {
    assertThat(parse("outputs:\n  a: &a {value: u}\n  b: *a").outputs()).hasSize(2);
    StringBuilder wide = new StringBuilder("fields:\n  f: &f u" + " + u".repeat(50_000));
    StringBuilder deep = new StringBuilder("params:\n  k0: &k0 [1, 1]");
    for (int i = 1; i < 100; i++) {
      wide.append("\n  f" + i + ": *f");
      deep.append("\n  k" + i + ": &k" + i + " [*k" + (i - 1) + ", *k" + (i - 1) + "]");
    }
    assertThatThrownBy(() -> parse(wide + OUTPUT)).hasMessageContaining("limit of 1 MiB");
    assertThatThrownBy(() -> parse(deep + OUTPUT)).hasMessageContaining("not a list");
    assertThatThrownBy(() -> parse("outputs: &o {a: *o}")).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> parse("size: " + "[".repeat(100_000)))
        .hasMessageContaining("limit of 200");
  }
}
