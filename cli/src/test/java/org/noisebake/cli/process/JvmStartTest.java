package org.noisebake.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;

/** Exit 1 means that images differ, so the launcher must not pass on the JVM's own exit 1. */
class JvmStartTest {
  @TempDir Path folder;

  private Command limitedTo(int kilobytes) {
    return Command.of("sh", "-c", "ulimit -v " + kilobytes + " && exec \"$@\"", "sh")
        .with(Checkout.path("scripts/noisebake"))
        .in(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "NOISEBAKE_JAVA_OPTS"})
  void theUsersCollectorIsAccepted(String variable) {
    assertThat(Command.noisebake("--version").env(variable, "-XX:+UseG1GC").run().succeeded().out())
        .startsWith("noisebake ");
  }

  @Test
  void anOptionThatTheJvmRefusesIsNamed() {
    assertThat(Command.noisebake("--version").env("JAVA_TOOL_OPTIONS", "-Xq").run().exited(3).err())
        .contains("-Xq", "Java could not start");
  }

  @Test
  void twoGigabytesOfAddressSpaceAreEnoughToBake() {
    limitedTo(2_000_000)
        .with("bake", "-e", "u", "--size", 8, "-o", "u.png")
        // Lavapipe reserves memory for each of its threads.
        .env("LP_NUM_THREADS", 2)
        .run()
        .succeeded();

    assertThat(folder.resolve("u.png")).isNotEmptyFile();
  }

  @Test
  void tooLittleAddressSpaceIsNamed() {
    assertThat(limitedTo(200_000).with("--version").run().exited(3).err())
        .contains("ulimit -v (200000)");
  }
}
