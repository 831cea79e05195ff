package org.noisebake.bake;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.request.BatchLine;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.request.Shard;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.SourceText;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/**
 * JSON Lines, one request a line, read as they arrive. Blank lines and comments are passed over.
 */
public final class Batch {
  /** Takes one line. Asking for its request throws an {@code InputException} if it is bad. */
  public interface Lines {
    void accept(long number, Supplier<Request> request);
  }

  private final String name;
  private final @Nullable Path path;
  private final InputStream stream;

  private Batch(String name, @Nullable Path path, InputStream stream) {
    this.name = name;
    this.path = path;
    this.stream = stream;
  }

  public static Batch of(Path file) {
    return new Batch(file.toString(), file, InputStream.nullInputStream());
  }

  /** A stream, which is left open. */
  public static Batch of(String name, InputStream stream) {
    return new Batch(name, null, stream);
  }

  /** The batch's file, unless it is a pipe or a stream. */
  public @Nullable Path file() {
    return path != null && Files.isRegularFile(path) ? path : null;
  }

  /**
   * Passes on the lines of the shard that {@code defaults} names; lines are what is dealt out.
   *
   * @param idle called before waiting for more input, to answer all that came so far
   */
  public void read(Request defaults, Lines lines, Runnable idle) {
    Shard shard = Shard.parse(defaults.one(Option.SHARD));
    Request common = defaults.without(Option.SHARD);
    ResolvedOptions.of(common);
    try (InputStream opened = path == null ? null : open(path)) {
      InputStream in = new Patient(opened == null ? stream : opened, idle);
      LineReader reader = new LineReader(new BufferedReader(new YamlUnicodeReader(in)));
      long jobs = 0;
      long number = 1;
      for (String line = reader.next(); line != null; line = reader.next(), number++) {
        String text = line.startsWith("\ufeff") ? line.substring(1) : line;
        if (!text.isBlank() && !text.strip().startsWith("#") && shard.owns(jobs++)) {
          SourceText source = new SourceText(name, text.stripTrailing(), number);
          lines.accept(number, () -> BatchLine.parse(source).over(common));
        }
      }
    } catch (CharacterCodingException e) {
      throw new InputException(name + " is not UTF-8 text; save it as UTF-8", e);
    } catch (IOException e) {
      throw Failures.reading(name, e);
    }
  }

  /** Only a FileInputStream can tell what is waiting in a FIFO, but its errors say less. */
  private static InputStream open(Path file) throws IOException {
    file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    return new FileInputStream(file.toFile());
  }

  /** Lines that end in LF, CRLF or CR, each cut just past the limit of its length. */
  private static final class LineReader {
    private final Reader reader;
    private boolean afterReturn;

    LineReader(Reader reader) {
      this.reader = reader;
    }

    /** Null at the end. It never reads past a line's end, where a pipe would block. */
    @Nullable String next() throws IOException {
      StringBuilder line = new StringBuilder();
      int c = reader.read();
      for (c = afterReturn && c == '\n' ? reader.read() : c;
          c != '\n' && c != '\r';
          c = reader.read()) {
        if (c < 0) {
          return line.isEmpty() ? null : line.toString();
        }
        if (line.length() <= Limits.RECIPE_BYTES) {
          line.append((char) c);
        }
      }
      afterReturn = c == '\r';
      return line.toString();
    }
  }

  /** Says so before a read that may block. */
  private static final class Patient extends FilterInputStream {
    private final Runnable idle;

    Patient(InputStream in, Runnable idle) {
      super(in);
      this.idle = idle;
    }

    @Override
    public int read() throws IOException {
      rest();
      return in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      rest();
      return in.read(bytes, offset, length);
    }

    private void rest() throws IOException {
      if (in.available() == 0) {
        idle.run();
      }
    }
  }
}
