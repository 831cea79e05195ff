package org.noisebake.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.testing.Command;

class DriverThreadsTest {
  private static final String THREADS = "LP_NUM_THREADS";

  @TempDir Path folder;

  @Test
  void lavapipeGetsThreeThreadsACoreUnlessTheUserChooses() throws Exception {
    Command batch =
        Command.noisebake("bake", "--batch", "-")
            .in(folder)
            .env("NOISEBAKE_JAVA_OPTS", "-XX:ActiveProcessorCount=3");

    assertThat(threadsOf(batch.unset(THREADS))).hasSize(9);
    assertThat(threadsOf(batch.env(THREADS, 2))).hasSize(2);
  }

  /** The names of lavapipe's threads, once it has baked a job. */
  private static Set<String> threadsOf(Command batch) throws IOException, InterruptedException {
    Process process = batch.start();
    Set<String> names = new HashSet<>();
    try (var jobs = process.outputWriter(UTF_8)) {
      jobs.write("{\"expr\": \"u\", \"size\": 8, \"output\": \"a.png\"}\n");
      jobs.flush();
      assertThat(process.inputReader(UTF_8).readLine()).contains("a.png");
      try (Stream<Path> tasks = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
        for (Path task : tasks.toList()) {
          names.add(Files.readString(task.resolve("comm")));
        }
      }
    }
    assertThat(process.waitFor()).isZero();
    names.removeIf(name -> !name.startsWith("llvmpipe-"));
    return names;
  }
}
