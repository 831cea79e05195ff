package org.noisebake.compare;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.noisebake.concurrent.Futures;
import org.noisebake.image.Strip;
import org.noisebake.image.read.ImageReader;

/**
 * An image, strip by strip. A large one may be decoded some strips ahead, on a thread of its own.
 */
final class StripPrefetcher implements AutoCloseable {
  private static final int AHEAD = 8;
  private static final int LARGE_BYTES = 1 << 19;

  private final ImageReader reader;
  private final @Nullable ExecutorService thread;
  private final Queue<CompletableFuture<ByteBuffer>> coming = new ArrayDeque<>();
  private @Nullable Strip unrequested;
  private ByteBuffer current;

  StripPrefetcher(ImageReader reader, boolean ahead) {
    this.reader = reader;
    thread =
        ahead && reader.shape().bytes() > LARGE_BYTES ? Executors.newSingleThreadExecutor() : null;
    unrequested = Strip.first(reader.shape());
    current = Strip.buffer(reader.shape());
    for (int i = 0; thread != null && i < AHEAD; i++) {
      request(Strip.buffer(reader.shape()));
    }
  }

  /** The next strip's samples, valid until the next call. */
  ByteBuffer next() {
    request(current);
    current = Futures.join(coming.remove());
    return current;
  }

  private void request(ByteBuffer buffer) {
    if (unrequested != null) {
      buffer.clear().limit(unrequested.bytes());
      unrequested = unrequested.next();
      coming.add(
          thread == null
              ? CompletableFuture.completedFuture(fill(buffer))
              : CompletableFuture.supplyAsync(() -> fill(buffer), thread));
    }
  }

  private ByteBuffer fill(ByteBuffer buffer) {
    reader.read(buffer);
    return buffer.flip();
  }

  /** Returns once the reader is no longer in use. */
  @Override
  public void close() {
    if (thread != null) {
      CompletableFuture.runAsync(thread::shutdown, thread).join();
    }
  }
}
