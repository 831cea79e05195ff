package org.noisebake.encode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Surface;

/**
 * A strip's plain samples, or its blocks, on the host. They are brought there only if asked for,
 * and only once.
 */
public final class StripSamples {
  private final Submission submission;
  private final Surface strip;
  private final @Nullable BlockEncoder blocks;
  private @Nullable Supplier<ByteBuffer> readBack;
  private @Nullable ByteBuffer rows;

  public StripSamples(Submission submission, Surface strip, @Nullable BlockEncoder blocks) {
    this.blocks = blocks;
    this.submission = submission;
    this.strip = strip;
  }

  /** Call it while planning, and the result, from any thread, once the submission has run. */
  Supplier<ByteBuffer> request() {
    if (readBack == null) {
      readBack = blocks == null ? strip.readBack(submission) : blocks.encode(submission, strip);
    }
    return this::rows;
  }

  private synchronized ByteBuffer rows() {
    if (rows == null) {
      rows = Objects.requireNonNull(readBack).get();
    }
    return rows.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }
}
