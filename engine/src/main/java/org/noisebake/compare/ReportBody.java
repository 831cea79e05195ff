package org.noisebake.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.noisebake.file.AtomicFile;
import org.noisebake.file.Spool;

/** The body of a report, spooled until the totals that go above it are known. */
final class ReportBody implements AutoCloseable {
  private static final int BLOCK = 1 << 16;

  private final Spool spool = new Spool();
  private final StringBuilder unspooled = new StringBuilder();
  private long spooled;

  void append(String text) {
    if (unspooled.append(text).length() > BLOCK) {
      ByteBuffer bytes = UTF_8.encode(unspooled.toString());
      spool.write(spooled, bytes);
      spooled += bytes.limit();
      unspooled.setLength(0);
    }
  }

  void save(Path path, String head, String tail) {
    AtomicFile file = AtomicFile.of(path);
    try {
      ByteBuffer top = UTF_8.encode(head);
      file.write(0, top);
      ByteBuffer block = ByteBuffer.allocate(BLOCK);
      for (long at = 0; at < spooled; at += BLOCK) {
        spool.read(at, block.clear().limit((int) Math.min(BLOCK, spooled - at)));
        file.write(top.limit() + at, block.flip());
      }
      file.write(top.limit() + spooled, UTF_8.encode(unspooled + tail));
      file.commit();
    } finally {
      file.abort();
    }
  }

  @Override
  public void close() {
    spool.close();
  }
}
