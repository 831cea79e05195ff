package org.noisebake.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.InputException;
import org.noisebake.field.Checker;

class IncludesTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text.replace(";", "\n"));
  }

  private Recipe read(String text) throws IOException {
    return RecipeLoader.read(write("main.yaml", text + ";outputs: {out: u}"));
  }

  private static String param(Recipe recipe, String name) {
    return Params.show(Objects.requireNonNull(recipe.params().get(name)));
  }

  @Test
  void aFileReachedTwiceCountsOnceAndTheIncludersParamsWin() throws IOException {
    write("lib/base.yaml", "params: {a: 1, b: 1, c: 1};fields: {f: u};functions:;  g(): v");
    write("lib/left.yaml", "include: base.yaml;params: {a: 2, b: 2}");
    write("right.yaml", "include: [lib/../lib/base.yaml, link.yaml]");
    Files.createSymbolicLink(folder.resolve("link.yaml"), Path.of("lib/base.yaml"));

    Recipe recipe = read("include: [right.yaml, lib/left.yaml];params: {a: 3}");

    assertThat(param(recipe, "a") + param(recipe, "b") + param(recipe, "c")).isEqualTo("321");
    assertThat(recipe.library().fields()).containsOnlyKeys("f");
    assertThat(recipe.library().functions()).containsOnlyKeys("g");
    assertThat(recipe.library().files()).hasSize(3);
  }

  @Test
  void anyRecipeCanBeALibrary() throws IOException {
    write("other.yaml", "\ufeffsize: nonsense\r;fields: {flow: curl(u)}\r;outputs: {b: flow}\r;");
    write("empty.yaml", "# Nothing yet.;");

    Recipe recipe = read("include: [other.yaml, empty.yaml];projection: sphere");

    assertThat(Checker.check(recipe).outputs()).containsOnlyKeys("out");
  }

  @Test
  void aPathStartsAtTheFileThatNamesIt() throws IOException {
    write(
        "lib/a.yaml", "params: {logo: {file: art/logo.png}};functions:;  f(): image(\"../b.png\")");

    Recipe recipe = read("include: lib/a.yaml;fields:;  g: image('c d.png')");

    assertThat(param(recipe, "logo")).isEqualTo("\"" + folder.resolve("lib/art/logo.png") + "\"");
    assertThat(recipe.namedFiles())
        .containsExactly(folder.resolve("c d.png"), folder.resolve("lib/../b.png"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          fields: {k: u}      | fields: {k: v}     |                    | main.yaml:2:10: 'k' is already a field in
          params: {k: 1}      | fields: {k: v}     |                    | 'k' is already a field in
          fields: {k: u}      | params: {k: 1}     |                    | 'k' is already a param in
          functions:;  k(): u | functions:;  k(): v |                   | 'k' is already a function in
                              | params: {k: 1}     | params: {k: 2}     | give it a value in a file that includes both
                              | include: b.yaml    | include: a.yaml    | a.yaml includes itself
                              | include: main.yaml |                    | main.yaml includes itself
                              | include: c.yaml    |                    | a.yaml:1:10: cannot read
                              | include: .         |                    | is not a file
                              | fields: {k: 1 +}   |                    | a.yaml:1:16:
                              | params: {k: {path: x}} |                | has no key 'path'
          """)
  void errorsNameTheFileAndTheCause(String main, String a, String b, String message)
      throws IOException {
    write("a.yaml", a);
    write("b.yaml", Objects.toString(b, ""));

    assertThatThrownBy(() -> read("include: [a.yaml, b.yaml];" + Objects.toString(main, "")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
