package org.noisebake.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Text written in order, a buffer at a time, that appears whole or not at all. */
public final class TextFile implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  private final AtomicFile file;
  private final StringBuilder buffer = new StringBuilder();
  private long position;

  public TextFile(Path path) {
    file = AtomicFile.of(path);
  }

  public void append(String text) {
    buffer.append(text);
    if (buffer.length() >= BUFFER) {
      flush();
    }
  }

  public void commit() {
    flush();
    file.commit();
  }

  @Override
  public void close() {
    file.abort();
  }

  private void flush() {
    byte[] bytes = buffer.toString().getBytes(UTF_8);
    file.write(position, ByteBuffer.wrap(bytes));
    position += bytes.length;
    buffer.setLength(0);
  }
}
