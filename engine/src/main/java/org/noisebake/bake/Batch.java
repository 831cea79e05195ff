package org.noisebake.bake;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * JSON Lines, one request a line, which are read as they arrive: from a path or from a stream.
 *
 * @param name stands in messages
 * @param folder where the relative paths in its lines start; null for the current folder
 */
public record Batch(
    String name, @Nullable Path path, @Nullable InputStream stream, @Nullable Path folder) {
  public Batch {
    if ((path == null) == (stream == null)) {
      throw new IllegalArgumentException("a batch has either a path or a stream");
    }
  }

  public static Batch of(Path file) {
    return new Batch(file.toString(), file, null, null);
  }

  /** A stream, which is left open. */
  public static Batch of(String name, InputStream stream) {
    return new Batch(name, null, stream, null);
  }

  /** The same lines, whose recipes and outputs are found from {@code start}. */
  public Batch relativeTo(Path start) {
    return new Batch(name, path, stream, start);
  }

  /** The batch's file, unless it is a pipe or a stream. */
  public @Nullable Path file() {
    return path != null && Files.isRegularFile(path) ? path : null;
  }
}
