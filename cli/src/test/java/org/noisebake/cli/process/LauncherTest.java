package org.noisebake.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

class LauncherTest {
  @TempDir Path folder;

  @Test
  void runsThroughAChainOfRelativeLinks() throws IOException {
    Path bin = Files.createDirectory(folder.resolve("my bin"));
    Files.createSymbolicLink(
        folder.resolve("first"),
        folder.toRealPath().relativize(Checkout.path("scripts/noisebake").toRealPath()));
    Files.createSymbolicLink(bin.resolve("second"), Path.of("../first"));

    assertThat(Command.of(bin.resolve("second"), "--version").run().succeeded().out())
        .startsWith("noisebake ");
  }

  @Test
  void theJvmKeepsOffStandardOutput() {
    Result result =
        Command.noisebake("--version")
            .env("NOISEBAKE_JAVA_OPTS", "-XX:+PrintCommandLineFlags")
            .run()
            .succeeded();

    assertThat(result.lines()).hasSize(1);
    assertThat(result.err()).contains("UseSerialGC");
  }

  @Test
  void aClassArchiveIsUsedOnlyWhileItIsNewerThanEveryJar() throws IOException {
    Path launcher = Files.createDirectory(folder.resolve("scripts")).resolve("noisebake");
    Files.copy(Checkout.path("scripts/noisebake"), launcher);
    Path lib = Files.createDirectories(folder.resolve("cli/target/lib"));
    touch(lib.resolve("noisebake-cli.jar"), 1);
    touch(lib.resolveSibling("noisebake.jsa"), 2);
    Path echo = Files.createDirectory(folder.resolve("bin")).resolve("java");
    Command command = Command.of(launcher).env("JAVA_HOME", folder);
    Files.writeString(echo, "#!/bin/sh\necho \"$@\"\n").toFile().setExecutable(true);

    assertThat(command.run().succeeded().out()).contains("noisebake.jsa");
    touch(lib.resolve("another.jar"), 3);
    assertThat(command.run().succeeded().out()).doesNotContain("noisebake.jsa");
  }

  private static void touch(Path file, int day) throws IOException {
    Files.setLastModifiedTime(Files.createFile(file), FileTime.from(day, TimeUnit.DAYS));
  }
}
