package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.image.read.Images;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

/** {@code --batch} and {@code --watch}: the ways to keep one process at work. */
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class BatchTest {
  @TempDir Path folder;
  private InProcess cli;

  @BeforeEach
  void writeRecipe() {
    cli = new InProcess(folder);
    cli.write("m.yaml", InProcess.RECIPE);
  }

  @Test
  void answersEveryLineInOrderAndGoesOnAfterABadOne() {
    cli.write(
        "jobs",
        """
        {"recipe": "@/m.yaml", "seed": [1, 2], "output": "@/{seed}.png"}
        {"recipe": "@/m.yaml", "sead": 3}
        not json
        {"recipe": "@/m.yaml", "output": "@/m.yaml/x.png"}
        {"recipe": "@/m.yaml", "seed": 9, "output": "@/2.png"}
        {"expr": "value(4)", "size": 16, "seed": "2", "output": "@/last.png"}
        """);
    Result result = cli.line("bake --batch @/jobs").exited(2);
    List<String> lines = result.lines();
    assertThat(lines).hasSize(6);
    assertThat(lines.get(0))
        .isEqualTo(cli.expand("{\"line\":1,\"ok\":true,\"files\":[\"@/1.png\",\"@/2.png\"]}"));
    assertThat(lines.get(1))
        .contains("\"ok\":false", "\"exit\":2", "jobs:2:", "did you mean 'seed'?");
    assertThat(lines.get(2)).contains("\"line\":3,\"ok\":false", "JSON object");
    assertThat(lines.get(3)).contains("\"exit\":4", "cannot write");
    assertThat(lines.get(4)).contains("an earlier line writes");
    assertThat(cli.files()).containsExactly("1.png", "2.png", "jobs", "last.png");
    assertThat(folder.resolve("last.png")).hasSameBinaryContentAs(folder.resolve("2.png"));
  }

  @Test
  void aFailedLineFreesItsPathsAndEachErrorNamesItsOwnLine() throws IOException {
    Files.createDirectory(folder.resolve("2.png"));
    cli.write(
        "jobs",
        """
        {"expr": "u", "seamless": true, "output": "@/a.png"}
        {"expr": "u", "seamless": true, "output": "@/a.png"}
        {"expr": "u", "output": "@/a.png"}
        {"expr": "u", "seed": "1,2,3", "output": "@/{seed}.png"}
        {"expr": "u", "output": "@/1.png"}
        {"expr": "u", "seed": "2,4", "output": "@/{seed}.png"}
        """);
    List<String> lines = cli.line("bake --size 16 --batch @/jobs").exited(2).lines();
    assertThat(lines.get(0)).contains("jobs:1:", "seam");
    assertThat(lines.get(1)).contains("jobs:2:", "seam");
    assertThat(lines.get(2)).contains("\"ok\":true");
    assertThat(lines.get(3)).contains("1.png\"", "it is a folder");
    assertThat(lines.get(4)).contains("an earlier line writes");
    assertThat(lines.get(5)).contains("it is a folder");
  }

  @Test
  void readsLinesHoweverTheyWereSavedWithTheCommandLineForDefaults() {
    String lines =
        """
        {"sweep": {"k": [2, 3]}, "no-seamless": true, "time": null}
        {"set": {"k": 7, "other": null}, "seed": 18446744073709551615, "origin": [1, 0], "size": [8.0, 4]}
        {"sweep": "k=4..5:2", "only": ["a"], "seed": 1.0, "mips": true, "format": "dds"}
        """;
    for (byte[] save :
        List.of(
            lines.getBytes(UTF_8),
            lines.replace('\n', '\r').getBytes(UTF_8),
            ("\ufeff" + lines.replace("\n", "\r\n")).getBytes(UTF_16LE),
            ("\ufeff\n# jobs\n" + lines.replace("\n", " \t\r\n\r\n\t").strip()).getBytes(UTF_8))) {
      Result result = cli.piped(save, "bake", "@/m.yaml", "-o", "o", "--batch", "-", "--dry-run");
      assertThat(result.succeeded().lines())
          .map(line -> line.substring(line.indexOf('[')))
          .containsExactly(
              "[\"o/m_a_2.png\",\"o/m_a_3.png\"]}",
              "[\"o/m_a_18446744073709551615_1_0.png\"]}",
              "[\"o/m_a_1_4.dds\",\"o/m_a_1_5.dds\"]}");
    }
  }

  @Test
  void dealsLinesToShards() {
    byte[] lines = "{\"seed\":1}\n\n{\"seed\":2}\n{\"seed\":3}\n{\"seed\":4}\n".getBytes(UTF_8);
    assertThat(
            cli.piped(lines, "bake", "-e", "u", "--batch", "-", "--dry-run", "--shard", "2/2")
                .lines())
        .containsExactly(
            "{\"line\":3,\"ok\":true,\"files\":[\"noise_2.png\"]}",
            "{\"line\":5,\"ok\":true,\"files\":[\"noise_4.png\"]}");
  }

  @Test
  void answersALineBeforeTheNextArrivesAndSeesAnEditedRecipe() throws Exception {
    Process process =
        Command.noisebake("bake", "--batch", "-", "--lock", "lock").in(folder).start();
    try (BufferedReader answers = process.inputReader(UTF_8)) {
      Writer jobs = process.outputWriter(UTF_8);
      String digest = "";
      for (int line = 1; line <= 3; line++) {
        cli.write("m.yaml", InProcess.RECIPE.replace("k: 4", "k: " + (line + 1)));
        jobs.append("{\"recipe\": \"m.yaml\"}\r\n").flush();
        assertThat(answers.readLine())
            .isEqualTo("{\"line\":" + line + ",\"ok\":true,\"files\":[\"m_a.png\"]}");
        assertThat(Images.digest(folder.resolve("m_a.png"))).isNotEqualTo(digest);
        digest = Images.digest(folder.resolve("m_a.png"));
      }
      jobs.close();
      assertThat(process.waitFor()).isZero();
      assertThat(folder.resolve("lock")).content().hasLineCount(2).contains(digest);
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void aWatchSurvivesABadSave() throws IOException {
    Process process = Command.noisebake("bake", "m.yaml", "--watch").in(folder).start();
    try (BufferedReader paths = process.inputReader(UTF_8);
        BufferedReader messages = process.errorReader(UTF_8)) {
      assertThat(paths.readLine()).isEqualTo("m_a.png");
      assertThat(messages.readLine()).startsWith("watching");
      byte[] first = Files.readAllBytes(folder.resolve("m_a.png"));

      cli.write("m.yaml", InProcess.RECIPE.replace("value(k)", "value(k"));
      assertThat(messages.readLine()).startsWith("m.yaml:4:11: ");
      assertThat(folder.resolve("m_a.png")).hasBinaryContent(first);

      cli.write("m.yaml", InProcess.RECIPE.replace("k: 4", "k: 5"));
      assertThat(paths.readLine()).isEqualTo("m_a.png");
      assertThat(Files.readAllBytes(folder.resolve("m_a.png"))).isNotEqualTo(first);
    } finally {
      process.destroyForcibly();
    }
  }
}
