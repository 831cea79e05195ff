package org.noisebake.encode;

import org.noisebake.file.Sink;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.submit.Completion;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Surface;

/**
 * Takes one output's strips, as they are planned, to its file. It plans the passes that encode each
 * strip, and the tasks that write what they made. There is a subclass for each kind of format.
 */
public abstract sealed class StripEncoder permits DeflatingEncoder, PlainEncoder {
  final Shape shape;
  final Completion completion;

  /**
   * What a file is to hold.
   *
   * @param colour whether its samples are a colour, and not data
   * @param loops whether its animation repeats
   */
  public record Contents(Format format, Shape shape, boolean colour, boolean loops) {}

  StripEncoder(Shape shape, Completion completion) {
    this.shape = shape;
    this.completion = completion;
  }

  public static StripEncoder of(
      Contents contents,
      Sink file,
      Completion completion,
      PipelineCache pipelines,
      Deflate deflate) {
    return switch (contents.format()) {
      case PNG, APNG -> new PngEncoder(contents, file, completion, pipelines, deflate);
      case EXR -> new ExrEncoder(contents, file, completion, pipelines, deflate);
      case RAW, KTX2, DDS -> new PlainEncoder(contents, file, completion);
    };
  }

  /** A strip starts at a multiple of this many rows, a power of two. Above 1, it has one layer. */
  public int rowMultiple() {
    return 1;
  }

  /** Whether a strip must come with the row above it, which then lies just before its start. */
  public boolean needsRowAbove() {
    return false;
  }

  /**
   * Plans the encoding of a strip of one mip level, whose layers count on from the file's first.
   *
   * @param samples gives the strip's plain samples once it has run, to an encoder that needs them
   */
  public abstract void encode(
      Submission submission, int level, Surface strip, StripSamples samples);
}
