package org.noisebake.cli.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.noisebake.cli.Main;

/** {@code noisebake preview}, on a thread of the test's own JVM. */
final class RunningPreview implements AutoCloseable {
  final URI address;
  private final Thread thread;
  private final CompletableFuture<Integer> exit = new CompletableFuture<>();

  RunningPreview(Path recipe) throws IOException {
    PipedInputStream printed = new PipedInputStream();
    OutputStream out = new PipedOutputStream(printed);
    PrintStream err = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
    String[] words = {"preview", recipe.toString()};
    thread =
        new Thread(() -> exit.complete(Main.run(words, InputStream.nullInputStream(), out, err)));
    thread.start();
    address = URI.create(new BufferedReader(new InputStreamReader(printed, UTF_8)).readLine());
  }

  @Override
  public void close() {
    thread.interrupt();
    exit.join();
  }
}
