package org.noisebake.encode;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.noisebake.file.Spool;
import org.noisebake.image.Format;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.image.Strip;
import org.noisebake.submit.Completion;
import org.noisebake.submit.RenderResult;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Surface;

/**
 * Hands an output's plain samples to a sink, in the order that {@link Shape} gives. The largest mip
 * level is rendered in that order. The others are made alongside it, so they wait in a spool.
 */
public final class OrderedSamples {
  private final Shape shape;
  private final SampleSink sink;
  private final Completion completion;
  private final Spool spool = new Spool();
  private final PlainEncoder smallerLevels;

  public OrderedSamples(Shape shape, SampleSink sink, Completion completion) {
    this.shape = shape;
    this.sink = sink;
    this.completion = completion;
    long largest = shape.level(0).bytes();
    StripEncoder.Contents raw = new StripEncoder.Contents(Format.RAW, shape, false, false);
    smallerLevels =
        new PlainEncoder(
            raw, (position, bytes) -> spool.write(position - largest, bytes), completion);
  }

  public void take(Submission submission, int level, Surface strip, StripSamples samples) {
    if (level > 0) {
      smallerLevels.encode(submission, level, strip, samples);
      return;
    }
    Supplier<ByteBuffer> rows = samples.request();
    submission.onCompletion(completion, tasks -> tasks.runInTurn(() -> sink.accept(rows.get())));
  }

  /** The result, once the sink has had every level. */
  public CompletableFuture<RenderResult> finished() {
    return shape.levels() == 1
        ? completion.future
        : completion.future.thenApply(this::replay).whenComplete((done, failure) -> spool.close());
  }

  private RenderResult replay(RenderResult result) {
    ByteBuffer rows = Strip.buffer(shape);
    long position = 0;
    for (Strip strip = Strip.first(shape); strip != null; strip = strip.next()) {
      if (strip.level() > 0) {
        spool.read(position, rows.clear().limit(strip.bytes()));
        sink.accept(rows.flip());
        position += strip.bytes();
      }
    }
    return result;
  }
}
