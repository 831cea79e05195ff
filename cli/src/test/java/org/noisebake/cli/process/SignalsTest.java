package org.noisebake.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.cli.InProcess;
import org.noisebake.image.read.Images;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;

@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class SignalsTest {
  @TempDir Path folder;

  /** A test that runs in the background inherits an ignored SIGINT, which env undoes. */
  private Command bake() {
    return Command.of("env", "--default-signal=INT", Checkout.path("scripts/noisebake"))
        .with("bake", "-e", "fbm(simplex(8))", "--size", 1024, "-o", "{seed}.png")
        .in(folder);
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143"})
  void aSignalAtAnyMomentLeavesOnlyWholeFilesAndNoMessage(String signal, int code)
      throws Exception {
    Random random = new Random(code);
    for (int round = 0; round < 4; round++) {
      Process process = bake().with("--seed", "1..100000").start();
      try {
        // The first rounds meet the device while it opens, the others while it renders.
        if (round >= 2) {
          assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("1.png");
        }
        Thread.sleep(60 + random.nextInt(200));
        Command.of("sh", "-c", "kill -" + signal + " " + process.pid()).run().succeeded();
        assertThat(process.waitFor()).isEqualTo(code);
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).isEmpty();
      } finally {
        process.destroyForcibly();
      }
      for (String name : new InProcess(folder).files()) {
        assertThat(name).matches("\\d+\\.png");
        assertThat(Images.digest(folder.resolve(name))).hasSize(64);
      }
    }
  }

  /** The driver is far from done with these kernels, and its exit handlers would crash. */
  @Test
  void aSignalWhileTheDriverCompilesEndsTheRunCleanly() throws Exception {
    StringBuilder recipe = new StringBuilder("size: 16\nfields:\n  f0: u\n");
    for (int i = 1; i <= 150; i++) {
      recipe.append("  f%d: f%d + worley(3, feature=border, seed=%d)\n".formatted(i, i - 1, i));
    }
    Files.writeString(folder.resolve("big.yaml"), recipe + "outputs: {sum: f150}\n");
    Process process =
        Command.noisebake("bake", "big.yaml", "-o", "out/")
            .env("MESA_SHADER_CACHE_DISABLE", true)
            .in(folder)
            .start();
    try {
      Thread.sleep(3000);
      Command.of("sh", "-c", "kill -TERM " + process.pid()).run().succeeded();
      assertThat(process.waitFor()).isEqualTo(143);
      assertThat(process.getErrorStream().readAllBytes()).isEmpty();
    } finally {
      process.destroyForcibly();
    }
    assertThat(new InProcess(folder).files()).isEmpty();
  }

  @Test
  void afterASignalTheLockHoldsExactlyTheFilesThatWereWritten() throws Exception {
    Command bake = bake().with("--size", 64, "--lock", "n.lock");
    bake.with("--seed", "1..5", "--depth", 16).run().succeeded();
    Process process = bake().with("--size", 64, "--lock", "n.lock", "--seed", "1..1000000").start();
    try {
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("1.png");
      Command.of("sh", "-c", "kill -TERM " + process.pid()).run().succeeded();
      assertThat(process.waitFor()).isEqualTo(143);
    } finally {
      process.destroyForcibly();
    }
    InProcess cli = new InProcess(folder);
    int files = cli.files().size() - 1;
    assertThat(cli.line("hash --check @/n.lock").succeeded().lines())
        .containsExactly(files + " images: " + files + " passed");
  }

  @Test
  void anIncrementalRunThatWasKilledIsResumed() throws Exception {
    Command bake = bake().with("--size", 256, "--seed", "1..20000", "--incremental");
    Process process = bake.start();
    try (BufferedReader paths = process.inputReader(UTF_8)) {
      List<String> left = List.of("1.png");
      while (left.contains("1.png")) {
        assertThat(paths.readLine()).isNotNull();
        left =
            bake()
                .with("--size", 256, "--seed", 1, "--incremental", "--dry-run")
                .run()
                .succeeded()
                .lines();
      }
      process.destroyForcibly().waitFor();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).isEqualTo(137);
    assertThat(bake.with("--dry-run").run().succeeded().lines())
        .doesNotContain("1.png")
        .contains("20000.png");
  }
}
