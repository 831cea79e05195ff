package org.noisebake.cli.checks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.cli.InProcess;

/** No option replaces a file that is not its own, and no line of a batch undoes another. */
class OverwriteTest {
  @TempDir Path folder;
  private InProcess cli;

  @BeforeEach
  void writeFiles() throws IOException {
    cli = new InProcess(folder);
    cli.write("a.yaml", InProcess.RECIPE);
    cli.write("b.yaml", InProcess.RECIPE);
    cli.write("plain", InProcess.RECIPE);
    cli.write("flow", "outputs: {a: u}\n");
    cli.write("empty", "");
    cli.write("index.html", "<!doctype html>\n<title>Ours</title>\n");
    cli.write("Makefile", "all: a\n\ttrue\na:\n");
    cli.write("n.lock", "# noisebake lock 1\n" + "a".repeat(64) + "  a.png\n");
    cli.write("j.jsonl", "{\"recipe\": \"@/a.yaml\"}\n{\"recipe\": \"@/plain\"}\n");
    Files.createSymbolicLink(folder.resolve("here"), Path.of("."));
    Files.createSymbolicLink(folder.resolve("link.png"), Path.of("plain"));
    Files.createSymbolicLink(folder.resolve("dangling"), Path.of("new"));
  }

  private Map<String, String> contents() throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (File file : folder.toFile().listFiles(File::isFile)) {
      contents.put(file.getName(), Files.readString(file.toPath(), ISO_8859_1));
    }
    return contents;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          verify --junit @/a.yaml @/b.yaml                       | a recipe's name
          verify --report @/a.yaml @/b.yaml                      | a recipe's name
          bake --depfile @/a.yaml @/b.yaml -o @/                 | a recipe's name
          bake --lock @/a.yaml @/b.yaml -o @/                    | a recipe's name
          bake --format png -o @/a.yaml @/b.yaml                 | a text file
          bake --format raw -o @/n.lock @/b.yaml                 | a text file
          verify @/b.yaml --junit @/plain                        | not a JUnit report
          verify @/b.yaml --junit @/n.lock                       | not a JUnit report
          verify @/b.yaml --report @/index.html                  | not a report
          diff @/a.yaml @/b.yaml --junit @/n.lock                | not a JUnit report
          hash --check @/n.lock --junit @/here/n.lock            | two purposes
          bake @/b.yaml --sheet @/index.html                     | not a contact sheet
          bake @/b.yaml -o @/ --depfile @/Makefile               | not a depfile
          bake @/b.yaml -o @/ --depfile @/flow                   | not a depfile
          bake @/b.yaml -o @/ --depfile @/j.jsonl                | not a depfile
          bake @/b.yaml -o @/ --depfile @/n.lock                 | not a depfile
          bake @/b.yaml -o @/ --lock @/plain                     | not a lock file
          merge @/n.lock --lock @/Makefile                       | not a lock file
          merge @/n.lock --lock @/new.png                        | an image's name
          bake @/empty -o @/ --depfile @/here/empty              | two purposes
          verify @/empty --junit @/here/empty                    | two purposes
          bake @/plain -o @/link.png                             | two purposes
          bake @/b.yaml -o @/ --lock @/new --depfile @/dangling  | two purposes
          bake @/b.yaml --format raw -o @/here/new.bin --lock @/new.bin | two purposes
          verify --batch @/j.jsonl --junit @/a.yaml              | a recipe's name
          verify --batch @/j.jsonl --junit @/plain               | not a JUnit report
          verify --batch @/j.jsonl --report @/here/j.jsonl       | two purposes
          """)
  void isRefusedAndNothingIsWritten(String arguments, String reason) throws IOException {
    Map<String, String> before = contents();
    assertThat(cli.line(arguments).exited(2).err()).contains(reason);
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void eachFileReplacesAnEmptyOneAndItsOwnKind() {
    cli.write("v.xml", "");
    for (String size : List.of(" --size 8", " --size 4")) {
      cli.line("bake @/a.yaml -o @/ --lock @/n.lock --depfile @/empty --sheet @/s.html" + size)
          .succeeded();
      cli.line("verify @/a.yaml -o @/ --lock @/n.lock --junit @/v.xml --report @/r.html" + size)
          .succeeded();
      cli.line("bake -e u --format raw -o @/h.bytes --depfile @/h.d" + size).succeeded();
    }
    assertThat(folder.resolve("h.bytes")).hasSize(32);
  }

  @Test
  void twoNamesForOneTextureAreRefused() throws IOException {
    Files.createDirectory(folder.resolve("1"));
    Files.createSymbolicLink(folder.resolve("2"), Path.of("1"));
    assertThat(cli.line("bake @/a.yaml --seed 1,2 -o @/{seed}/a.png").exited(2).err())
        .contains("two results");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@/jobs", "-"})
  void aLineCannotTakeThePathOfALineInAnotherShard(String batch) throws IOException {
    byte[] lines =
        Files.readAllBytes(
            cli.write(
                "jobs",
                "{\"output\": \"@/s.png\"}\n{\"output\": \"@/here/s.png\", \"seed\": 1}\n"));
    cli.piped(lines, "bake", "@/a.yaml", "--batch", batch, "--shard", "1/2").succeeded();
    Map<String, String> first = contents();
    assertThat(
            cli.piped(lines, "bake", "@/a.yaml", "--batch", batch, "--shard", "2/2")
                .exited(2)
                .err())
        .contains("an earlier line writes");
    assertThat(contents()).isEqualTo(first).containsKey("s.png");
  }
}
