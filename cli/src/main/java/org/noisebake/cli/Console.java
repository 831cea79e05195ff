package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import org.noisebake.FrontEnd;

/**
 * A run's three streams. Results are buffered. A status line, such as a progress bar, is wiped
 * before anything else is shown.
 */
public final class Console {
  private static final int BUFFER = 1 << 16;

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private int buffered;
  private boolean status;

  /** Kept, since the thread that meets it first may not be the one that sets the exit code. */
  private @Nullable IOException failure;

  Console(InputStream in, OutputStream out, PrintStream err) {
    this.in = in;
    this.out = new BufferedOutputStream(out, BUFFER);
    this.err = err;
  }

  public InputStream in() {
    return in;
  }

  /** Standard output, for bytes. */
  public OutputStream out() {
    return out;
  }

  /** A line of results. */
  public void println(String line) {
    print(line + "\n");
  }

  public synchronized void print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (buffered + bytes.length >= BUFFER) {
      wipe();
      flush();
    }
    try {
      out.write(bytes);
      buffered += bytes.length;
    } catch (IOException e) {
      failure = e;
    }
    requireWritable();
  }

  public synchronized void flush() {
    if (buffered > 0 && failure == null) {
      wipe();
      buffered = 0;
      try {
        out.flush();
      } catch (IOException e) {
        failure = e;
      }
    }
    requireWritable();
  }

  private void requireWritable() {
    if (failure != null) {
      throw FrontEnd.cannotWrite("standard output", failure);
    }
  }

  public void warn(String message) {
    note("warning: " + message);
  }

  /** A line on standard error. */
  public synchronized void note(String message) {
    wipe();
    err.print(message + "\n");
    err.flush();
  }

  /** Shows a line on a terminal, in the place of the last. */
  synchronized void status(String line) {
    err.print("\r" + line + "\033[K");
    err.flush();
    status = true;
  }

  synchronized void wipe() {
    if (status) {
      err.print("\r\033[K");
      err.flush();
      status = false;
    }
  }
}
