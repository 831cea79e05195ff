package org.noisebake.encode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.noisebake.image.Shape;
import org.noisebake.image.write.Deflated;
import org.noisebake.image.write.DeflatedWriter;
import org.noisebake.submit.Completion;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Surface;
import org.noisebake.vulkan.BufferRole;

/** Predicts a strip's bytes and deflates them on the device, and has a writer frame the result. */
abstract sealed class DeflatingEncoder extends StripEncoder permits PngEncoder, ExrEncoder {
  final DeflatedWriter writer;
  final PipelineCache pipelines;
  final Deflate deflate;

  DeflatingEncoder(
      Shape shape,
      DeflatedWriter writer,
      Completion completion,
      PipelineCache pipelines,
      Deflate deflate) {
    super(shape, completion);
    this.writer = writer;
    this.pipelines = pipelines;
    this.deflate = deflate;
  }

  /** Plans the pass that turns a strip's samples into the bytes that are deflated. */
  abstract void predict(Submission submission, Surface strip, Allocation stream);

  @Override
  public final int rowMultiple() {
    return writer.blockRows();
  }

  @Override
  public final void encode(Submission submission, int level, Surface strip, StripSamples samples) {
    Box box = strip.box();
    int line = writer.predictedRowBytes();
    Allocation stream = submission.allocate(BufferRole.WORK, line * box.rows());
    predict(submission, strip, stream);
    deflate.prepare();
    List<Supplier<Deflated>> segments = new ArrayList<>();
    for (int y = 0; y < box.rows(); y += writer.blockRows()) {
      int rows = Math.min(writer.blockRows(), box.rows() - y);
      boolean ends = writer.streamsEachBlock() || box.y() + y + rows == shape.height();
      segments.addAll(deflate.add(submission, stream, y * line, rows * line, ends));
    }
    submission.onCompletion(
        completion,
        tasks -> {
          List<Deflated> deflated = new ArrayList<>();
          for (Supplier<Deflated> segment : segments) {
            deflated.add(segment.get());
          }
          tasks.run(writer.place(deflated));
        });
  }
}
