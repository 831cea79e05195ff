package org.noisebake.bench.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;

/** An open {@code bake --batch -} process, whose answers are timed without any start-up. */
public final class BatchProcess implements AutoCloseable {
  private final Process process;
  private final BufferedWriter jobs;
  private final BufferedReader answers;
  private final Workbench workbench;

  public BatchProcess(Workbench workbench, String... options) throws IOException {
    this.workbench = workbench;
    process =
        workbench
            .noisebake("bake", "--batch - " + String.join(" ", options))
            .redirectError(Redirect.INHERIT)
            .start();
    jobs = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
  }

  /** The seconds that one job takes; {@code keys} are its JSON members but for the output. */
  public double seconds(String keys) throws IOException {
    Workbench.empty(workbench.out());
    long start = System.nanoTime();
    jobs.write("{" + keys + ", \"output\": \"" + workbench.out().getFileName() + "/\"}\n");
    jobs.flush();
    String answer = answers.readLine();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (answer == null || answer.contains("\"error\"")) {
      throw new IOException(keys + " was answered with " + answer);
    }
    return seconds;
  }

  /** The least of several times. */
  public double best(String keys, int runs) throws IOException {
    double best = Double.MAX_VALUE;
    for (int run = 0; run < runs; run++) {
      best = Math.min(best, seconds(keys));
    }
    return best;
  }

  @Override
  public void close() throws IOException {
    jobs.close();
    process.onExit().join();
  }
}
