package org.noisebake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.function.Function;
import org.noisebake.function.FunctionTable;
import org.noisebake.function.Parameter;
import org.noisebake.image.Format;
import org.noisebake.syntax.Values;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Driver;

/** Version 1's pixels are frozen. Lines may be added to this lock; none may ever change. */
class ConformanceTest {
  private static final Path SUITE = Checkout.path("test-fixtures/conformance");

  @TempDir Path folder;

  @Test
  void bothDriversBakeTheLockedPixelsInTheSameBytesAndBreakNoRuleOfVulkan() throws IOException {
    Path lavapipe = copyOfSuite("lavapipe");
    Path swiftShader = copyOfSuite("swiftshader");
    bake(lavapipe).runValidated().succeeded();
    bake(swiftShader).on(Driver.SWIFTSHADER).with("--tile-size", 16).runValidated().succeeded();

    assertThat(Files.readAllLines(lavapipe.resolve("new.lock")))
        .isEqualTo(Files.readAllLines(SUITE.resolve("noisebake.lock")));
    Command.of("diff", "-r", lavapipe, swiftShader).run().succeeded();
  }

  @Test
  void theSuiteHasEveryFunctionChoiceAndFormat() throws IOException {
    StringBuilder suite = new StringBuilder();
    for (Path file : files()) {
      suite.append(Files.readString(file));
    }

    for (Function function : FunctionTable.all()) {
      assertThat(suite).containsPattern("\\b" + function.name() + "\\(");
      for (Parameter parameter : function.parameters()) {
        for (String choice : parameter.choices()) {
          // The one choice whose pixels are the device's own.
          assertThat(
                  choice.equals("hardware") || suite.indexOf(parameter.name() + "=" + choice) >= 0)
              .as(choice)
              .isTrue();
        }
      }
    }
    for (Format format : Format.values()) {
      assertThat(suite).contains("\"format\": \"" + Values.name(format) + "\"");
    }
  }

  private static Command bake(Path suite) {
    return Command.noisebake("bake", "--batch", "jobs.jsonl", "--lock", "new.lock").in(suite);
  }

  private static List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(SUITE)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private Path copyOfSuite(String name) throws IOException {
    Path copy = Files.createDirectory(folder.resolve(name));
    for (Path file : files()) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
    return copy;
  }
}
