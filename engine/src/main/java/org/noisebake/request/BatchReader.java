package org.noisebake.request;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Option;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.SourceText;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads the lines of a batch as they arrive. Blank lines and comments are passed over. */
public final class BatchReader {
  /** Takes the lines. Asking for a line's request throws an {@code InputException} if it is bad. */
  public interface LineHandler {
    /** A line of this shard. */
    void line(long number, Supplier<LocatedRequest> request);

    /** A line that another shard runs. */
    void otherShard(Supplier<LocatedRequest> request);

    /** Called before waiting for more input, to answer all that came so far. */
    void idle();
  }

  private final Reader reader;
  private boolean afterReturn;

  private BatchReader(InputStream in, LineHandler handler) {
    reader = new BufferedReader(new YamlUnicodeReader(new NotifyingStream(in, handler)));
  }

  /** Lines are what is dealt out to shards; {@code defaults} says which shard this is. */
  public static void read(Batch batch, Request defaults, LineHandler handler) {
    Shard shard = Shard.of(LocatedRequest.of(defaults));
    LocatedRequest common = LocatedRequest.of(defaults.without(Option.SHARD));
    // A bad default is the run's error, not each line's.
    ResolvedOptions.of(common);
    Path path = batch.path();
    try (InputStream opened = path == null ? null : open(path)) {
      BatchReader lines =
          new BatchReader(
              opened != null ? opened : Objects.requireNonNull(batch.stream()), handler);
      long jobs = 0;
      long number = 1;
      for (String line = lines.next(); line != null; line = lines.next(), number++) {
        String text = line.startsWith("\ufeff") ? line.substring(1) : line;
        if (text.isBlank() || text.strip().startsWith("#")) {
          continue;
        }
        SourceText source = new SourceText(batch.name(), text.stripTrailing(), number);
        Supplier<LocatedRequest> request = () -> parse(source, batch.folder(), common);
        if (shard.owns(jobs++)) {
          handler.line(number, request);
        } else {
          handler.otherShard(request);
        }
      }
    } catch (CharacterCodingException e) {
      throw new InputException(batch.name() + " is not UTF-8 text; save it as UTF-8", e);
    } catch (IOException e) {
      throw Failures.reading(batch.name(), e);
    }
  }

  private static LocatedRequest parse(
      SourceText line, @Nullable Path folder, LocatedRequest defaults) {
    LocatedRequest own = BatchLine.parse(line);
    return (folder == null ? own : own.within(folder, defaults)).over(defaults);
  }

  /** Only a FileInputStream can tell what is waiting in a FIFO, but its errors say less. */
  private static InputStream open(Path file) throws IOException {
    file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    return new FileInputStream(file.toFile());
  }

  /**
   * The next line, which ends in LF, CRLF or CR and is cut just past the limit of its length; null
   * at the end. It never reads past a line's end, where a pipe would block.
   */
  private @Nullable String next() throws IOException {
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

  /** Tells the handler before a read that may block. */
  private static final class NotifyingStream extends FilterInputStream {
    private final LineHandler handler;

    NotifyingStream(InputStream in, LineHandler handler) {
      super(in);
      this.handler = handler;
    }

    @Override
    public int read() throws IOException {
      notifyIfEmpty();
      return in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      notifyIfEmpty();
      return in.read(bytes, offset, length);
    }

    private void notifyIfEmpty() throws IOException {
      if (in.available() == 0) {
        handler.idle();
      }
    }
  }
}
