package org.noisebake.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Progress;
import org.noisebake.error.FileException;

/**
 * A few times a second, passes on buffered results and, on a terminal, draws the progress bar. A
 * run that ends before the first tick pays for none of that.
 */
public final class ProgressBar implements Runnable, AutoCloseable {
  private static final int TICK_MILLIS = 250;
  private static final int BAR_WIDTH = 20;

  private final Console console;
  private final boolean bar;
  private @Nullable Progress progress;
  private long startNanos;
  private boolean closed;

  public ProgressBar(Console console, boolean bar) {
    this.console = console;
    this.bar = bar;
    Thread thread = new Thread(this, "noisebake-progress");
    thread.setDaemon(true);
    thread.start();
  }

  public synchronized void follow(@Nullable Progress run) {
    progress = run;
    startNanos = System.nanoTime();
  }

  @Override
  public synchronized void run() {
    try {
      Boolean terminal = null;
      for (wait(TICK_MILLIS); !closed; wait(TICK_MILLIS)) {
        terminal = terminal != null ? terminal : bar && isTerminal();
        console.flush();
        if (terminal && progress != null && progress.filesDone() < progress.files()) {
          console.status(line(progress, (System.nanoTime() - startNanos) / 1e9));
        } else {
          console.wipe();
        }
      }
    } catch (InterruptedException | FileException e) {
      // The console keeps the failure, and throws it again at the run's next write or flush.
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
  }

  private static String line(Progress progress, double seconds) {
    double share = Math.min(1, (double) progress.texelsDone() / Math.max(1, progress.texels()));
    int filled = (int) (share * BAR_WIDTH);
    long left = share == 0 ? 0 : (long) Math.ceil(seconds * (1 - share) / share);
    return String.format(
        Locale.ROOT,
        "[%s%s] %3d%%  %d/%d files  %.1f Mtexel/s  %s left",
        "#".repeat(filled),
        "-".repeat(BAR_WIDTH - filled),
        (int) (100 * share),
        progress.filesDone(),
        progress.files(),
        progress.texelsDone() / 1e6 / seconds,
        share == 0 ? "?" : String.format(Locale.ROOT, "%d:%02d", left / 60, left % 60));
  }

  /** Whether standard error is a terminal. Only Linux can say so of that stream alone. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  private static boolean isTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return (device.startsWith("/dev/pts/") || device.startsWith("/dev/tty"))
          && !"dumb".equals(System.getenv("TERM"));
    } catch (IOException e) {
      return System.console() != null && !isRedirectedOnWindows();
    }
  }

  /** On Windows a file and a pipe have a size, and a console has none. */
  private static boolean isRedirectedOnWindows() {
    try {
      return File.separatorChar == '\\'
          && new FileOutputStream(FileDescriptor.err).getChannel().size() >= 0;
    } catch (IOException console) {
      return false;
    }
  }
}
