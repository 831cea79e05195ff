package org.noisebake.encode;

import org.noisebake.file.Sink;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.image.write.PngWriter;
import org.noisebake.image.write.PngWriter.Animation;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Pass;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Surface;

/** PNG and APNG: the Paeth filter, and then deflate. */
final class PngEncoder extends DeflatingEncoder {
  private static final int WORKGROUP = 64;

  /** The quads that an invocation predicts. It spends two more on starting. */
  private static final int CPU_SPAN = 124;

  private static final int GPU_SPAN = 6;

  /** As in {@code predict_png.comp}. */
  private record Prediction(
      int source,
      int pitch,
      int rowBytes,
      int rows,
      int texelBytes,
      int wide,
      int top,
      int target,
      int span)
      implements Pass.PushConstants {
    @Override
    public int[] words() {
      return new int[] {source, pitch, rowBytes, rows, texelBytes, wide, top, target, span};
    }
  }

  PngEncoder(
      Contents contents,
      Sink file,
      Completion completion,
      PipelineCache pipelines,
      Deflate deflate) {
    super(
        contents.shape(),
        new PngWriter(file, contents.shape(), contents.colour(), animation(contents)),
        completion,
        pipelines,
        deflate);
  }

  private static Animation animation(Contents contents) {
    if (contents.format() == Format.PNG) {
      return Animation.NONE;
    }
    return contents.loops() ? Animation.LOOP : Animation.ONCE;
  }

  @Override
  public boolean needsRowAbove() {
    return true;
  }

  @Override
  void predict(Submission submission, Surface strip, Allocation stream) {
    int rows = strip.box().rows();
    int span = pipelines.device().info().isCpu() ? CPU_SPAN : GPU_SPAN;
    Prediction prediction =
        new Prediction(
            strip.start() / Submission.QUAD,
            strip.rowPitch() / Submission.QUAD,
            shape.rowBytes(),
            rows,
            shape.texelBytes(),
            shape.depth() == Depth.U16 ? 1 : 0,
            strip.box().y() == 0 ? 1 : 0,
            stream.quad(),
            span);
    int groups = Box.pieces(rows * writer.predictedRowBytes(), WORKGROUP * span * Submission.QUAD);
    submission.add(
        new Pass(pipelines.of("encode/predict_png.comp"))
            .reads(strip.memory())
            .writes(stream)
            .dispatch(prediction, groups, 1, 1, 0));
  }
}
