package org.noisebake.render;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.encode.BlockEncoder;
import org.noisebake.encode.Deflate;
import org.noisebake.encode.OrderedSamples;
import org.noisebake.encode.StripEncoder;
import org.noisebake.encode.StripSamples;
import org.noisebake.file.Sink;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.strip.Quantized;
import org.noisebake.strip.RenderContext;
import org.noisebake.submit.Completion;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.RenderResult;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Surface;

/**
 * Takes one request's samples, strip by strip, to its file's encoder and to its sink of samples.
 */
final class OutputWriter {
  final Completion completion = new Completion();
  final Shape shape;
  final OutputSpec spec;
  final CompletableFuture<RenderResult> result;
  private final @Nullable StripEncoder encoder;
  private final @Nullable OrderedSamples ordered;
  private final @Nullable BlockEncoder blocks;
  private final boolean countsClamping;
  private final AtomicLong texelsDone;

  OutputWriter(
      RenderJob job,
      OutputRequest request,
      RenderContext context,
      Deflate deflate,
      AtomicLong texelsDone) {
    spec = request.spec();
    this.texelsDone = texelsDone;
    shape = job.shape(spec, request.part());
    countsClamping = job.recipe().mayBeClamped(spec.output());
    boolean colour = job.recipe().type(spec.output()).isColour();
    StripEncoder.Contents contents =
        new StripEncoder.Contents(spec.format(), shape, colour, job.canvas().loop());
    Sink file = request.file();
    SampleSink samples = request.samples();
    boolean hasAlpha = job.recipe().type(spec.output()).size() == 4;
    PipelineCache pipelines = context.pipelines();
    blocks =
        shape.isCompressed() ? new BlockEncoder(shape, hasAlpha, pipelines, context.ring()) : null;
    encoder = file == null ? null : StripEncoder.of(contents, file, completion, pipelines, deflate);
    ordered = samples == null ? null : new OrderedSamples(shape, samples, completion);
    result = ordered == null ? completion.future : ordered.finished();
  }

  int rowMultiple() {
    return Math.max(shape.compression().side, encoder == null ? 1 : encoder.rowMultiple());
  }

  boolean needsRowAbove() {
    return encoder != null && encoder.needsRowAbove();
  }

  /** Plans the encoding and writing of a strip of one mip level. */
  void take(Submission submission, int level, Quantized quantized) {
    Surface strip = quantized.samples();
    StripSamples samples = new StripSamples(submission, strip, blocks);
    if (level == 0) {
      long texels = strip.box().texels();
      submission.onCompletion(
          completion,
          tasks -> {
            completion.count(
                texels, countsClamping ? submission.counter(quantized.clampCounter()) : 0);
            texelsDone.addAndGet(texels);
          });
    }
    if (encoder != null) {
      encoder.encode(submission, level, strip, samples);
    }
    if (ordered != null) {
      ordered.take(submission, level, strip, samples);
    }
  }
}
