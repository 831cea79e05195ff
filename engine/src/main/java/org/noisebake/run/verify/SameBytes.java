package org.noisebake.run.verify;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Sink;
import org.noisebake.file.Transfers;

/** Compares the bytes that a bake would write with those of a file, as they come. */
final class SameBytes implements Sink, AutoCloseable {
  private static final int BLOCK = 1 << 16;

  private final Path path;
  private final AtomicLong end = new AtomicLong();
  private @Nullable FileChannel channel;
  private volatile boolean differs;

  SameBytes(Path path) {
    this.path = path;
  }

  @Override
  public void write(long position, ByteBuffer bytes) {
    int count = bytes.remaining();
    end.accumulateAndGet(position + count, Math::max);
    ByteBuffer block = ByteBuffer.allocate(Math.min(BLOCK, count));
    try {
      for (int at = 0; at < count && !differs; at += BLOCK) {
        Transfers.read(channel(), position + at, block.clear().limit(Math.min(BLOCK, count - at)));
        if (block.flip().mismatch(bytes.slice(bytes.position() + at, block.limit())) >= 0) {
          differs = true;
        }
      }
    } catch (IOException unreadable) {
      // Decoding the file will say what is wrong with it.
      differs = true;
    }
    bytes.position(bytes.limit());
  }

  /** Call it after the last write, and before closing. */
  boolean matched() {
    return !differs && path.toFile().length() == end.get();
  }

  @Override
  public synchronized void close() {
    differs = true;
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException ignored) {
      // Nothing was written, so nothing is lost.
    }
  }

  private synchronized FileChannel channel() throws IOException {
    if (differs) {
      throw new ClosedChannelException();
    } else if (channel == null) {
      channel = FileChannel.open(path);
    }
    return channel;
  }
}
