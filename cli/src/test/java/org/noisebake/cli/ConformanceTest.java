package org.noisebake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.image.Format;
import org.noisebake.syntax.Values;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Driver;
import org.noisebake.testing.Result;

/** Version 1's pixels are frozen. Lines may be added to this lock; none may ever change. */
class ConformanceTest {
  private static final Path SUITE = Checkout.path("test-fixtures/conformance");

  @TempDir Path folder;

  /** Each folder with a batch is a part of the suite. */
  static Stream<String> parts() throws IOException {
    return files().stream()
        .filter(file -> file.endsWith("jobs.jsonl"))
        .map(file -> "./" + SUITE.relativize(file.getParent()));
  }

  @ParameterizedTest
  @MethodSource("parts")
  void bothDriversBakeTheLockedPixelsInTheSameBytesAndBreakNoRuleOfVulkan(String part)
      throws IOException {
    Path lavapipe = copyOfSuite("lavapipe").resolve(part);
    Path swiftShader = copyOfSuite("swiftshader").resolve(part);
    // Each driver compiles mostly on one thread, so they run side by side.
    CompletableFuture<Result> second =
        CompletableFuture.supplyAsync(
            bake(swiftShader).on(Driver.SWIFTSHADER).with("--tile-size", 16)::runValidated);
    bake(lavapipe).runValidated().succeeded();
    second.join().succeeded();

    assertThat(Files.readAllLines(lavapipe.resolve("new.lock")))
        .isEqualTo(Files.readAllLines(SUITE.resolve(part).resolve("noisebake.lock")));
    Command.of("diff", "-r", lavapipe, swiftShader).run().succeeded();
  }

  @Test
  void theSuiteHasEveryFunctionChoiceAndFormat() throws IOException {
    StringBuilder suite = new StringBuilder();
    for (Path file : files()) {
      if (file.toString().endsWith(".yaml") || file.toString().endsWith(".jsonl")) {
        suite.append(Files.readString(file));
      }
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
    try (Stream<Path> files = Files.walk(SUITE)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private Path copyOfSuite(String name) throws IOException {
    Path copy = Files.createDirectory(folder.resolve(name));
    for (Path file : files()) {
      Path target = copy.resolve(SUITE.relativize(file));
      Files.createDirectories(target.getParent());
      Files.copy(file, target);
    }
    return copy;
  }
}
