package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.Noisebake;
import org.noisebake.cli.command.SelftestCommand;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;

/** The run of the whole suite is in scripts/test-install, on the archive's own driver. */
class SelftestTest {
  private static final Path SOURCE = Checkout.path("test-fixtures/conformance");

  @TempDir Path folder;

  @Test
  void everyFileOfTheSuiteIsShippedAndNoneIsLeftBehind() throws IOException {
    Path root;
    try (ConformanceSuite suite = ConformanceSuite.unpack();
        Stream<Path> sources = Files.walk(SOURCE)) {
      root = suite.files("MANIFEST.MF").get(0).getParent().getParent();
      for (Path source : sources.filter(Files::isRegularFile).toList()) {
        String name = SOURCE.relativize(source).toString();
        if (!name.contains("baked/")) {
          assertThat(root.resolve(name)).hasSameBinaryContentAs(source);
        }
      }
    }

    assertThat(root).doesNotExist();
  }

  @Test
  void otherPixelsThanTheLockedOnesFail() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Console console = new Console(InputStream.nullInputStream(), out, new PrintStream(out));
    try (ConformanceSuite suite = ConformanceSuite.unpack();
        Noisebake noisebake = Noisebake.open()) {
      // Every part of the suite becomes one small job, that of the sphere.
      List<String> lines = Files.readAllLines(SOURCE.resolve("noisebake.lock"));
      for (Path part : suite.files("jobs.jsonl")) {
        Files.write(
            part.resolveSibling("sphere.yaml"), Files.readAllBytes(SOURCE.resolve("sphere.yaml")));
        Files.writeString(part, "{\"recipe\": \"sphere.yaml\", \"output\": \"baked/\"}");
        Files.write(
            part.resolveSibling("noisebake.lock"),
            lines.stream().filter(l -> l.startsWith("#") || l.contains("/sphere")).toList());
      }
      Path batch = suite.files("jobs.jsonl").get(0);
      assertThat(SelftestCommand.run(suite, noisebake, console)).isZero();

      Files.writeString(
          batch, "{\"recipe\": \"sphere.yaml\", \"output\": \"baked/\", \"size\": \"20x10\"}");
      assertThat(SelftestCommand.run(suite, noisebake, console)).isOne();
    }
    console.flush();

    assertThat(out.toString(UTF_8)).contains("sphere", " different");
  }

  @Test
  void withoutADeviceItSaysSoAndCleansUp() {
    Command.noisebake("selftest").withoutDriver().env("TMPDIR", folder).run().exited(3);

    assertThat(folder).isEmptyDirectory();
  }
}
