package org.noisebake.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text written in order, a buffer at a time, that appears whole or not at all. */
public final class TextFile implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  private final AtomicFile file;
  private final @Nullable Spool body;
  private final StringBuilder buffer = new StringBuilder();
  private long position;

  private TextFile(Path path, @Nullable Spool body) {
    this.file = AtomicFile.of(path);
    this.body = body;
  }

  public static TextFile of(Path path) {
    return new TextFile(path, null);
  }

  /**
   * A file whose head, such as a line of totals, is known last. End it with {@link #commitUnder}.
   */
  public static TextFile withHeadLast(Path path) {
    return new TextFile(path, new Spool());
  }

  public TextFile append(String text) {
    if (buffer.append(text).length() >= BUFFER) {
      flush(body != null ? body : file);
    }
    return this;
  }

  public void commit() {
    flush(file);
    file.commit();
  }

  /** Commits so that the text outlasts a power cut. */
  public void commitDurably() {
    flush(file);
    file.commitDurably();
  }

  /** Commits {@code head}, and under it all that was appended. */
  public void commitUnder(String head) {
    byte[] top = head.getBytes(UTF_8);
    file.write(0, ByteBuffer.wrap(top));
    ByteBuffer block = ByteBuffer.allocate(BUFFER);
    for (long at = 0; at < position; at += BUFFER) {
      Objects.requireNonNull(body)
          .read(at, block.clear().limit((int) Math.min(BUFFER, position - at)));
      file.write(top.length + at, block.flip());
    }
    position += top.length;
    commit();
  }

  @Override
  public void close() {
    file.abort();
    if (body != null) {
      body.close();
    }
  }

  private void flush(Sink sink) {
    byte[] bytes = buffer.toString().getBytes(UTF_8);
    sink.write(position, ByteBuffer.wrap(bytes));
    position += bytes.length;
    buffer.setLength(0);
  }
}
