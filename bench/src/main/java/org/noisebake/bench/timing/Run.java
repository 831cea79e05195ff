package org.noisebake.bench.timing;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * What one whole process cost, and what it left in the output folder.
 *
 * @param megabytes its peak resident memory, sampled every few milliseconds
 */
public record Run(double seconds, long megabytes, long files, long bytes) {
  private static final int POLL_MILLISECONDS = 10;

  /** Runs {@code process}, which must succeed, and counts what is then in {@code out}. */
  public static Run of(ProcessBuilder process, Path out) throws IOException {
    Path log = out.resolveSibling("stderr");
    process.redirectOutput(Redirect.DISCARD).redirectError(log.toFile());
    long peak = 0;
    long start = System.nanoTime();
    Process running = process.start();
    try {
      while (!running.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
        peak = Math.max(peak, residentKilobytes(running));
      }
    } catch (InterruptedException e) {
      running.destroy();
      throw new IOException("interrupted", e);
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (running.exitValue() != 0) {
      throw new IOException(
          process.command() + " exited with " + running.exitValue() + "\n" + Files.readString(log));
    }
    List<Path> files = Workbench.files(out);
    long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
    return new Run(seconds, peak / 1024, files.size(), bytes);
  }

  private static long residentKilobytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM") || line.startsWith("VmRSS"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .max()
          .orElse(0);
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
