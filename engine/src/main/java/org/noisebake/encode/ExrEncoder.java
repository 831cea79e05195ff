package org.noisebake.encode;

import java.util.concurrent.CompletableFuture;
import org.noisebake.file.Sink;
import org.noisebake.image.write.ExrWriter;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Pass;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Surface;
import org.noisebake.vulkan.Pipeline;

/** OpenEXR: ZIP's predictor and deflate, or the plain block where that is no larger. */
final class ExrEncoder extends DeflatingEncoder {
  private static final int WORKGROUP_BYTES = 64 * Submission.QUAD;

  /** As in {@code exr_block.glsl}. */
  private record Blocks(
      int source,
      int pitch,
      int width,
      int rows,
      int channels,
      int sampleBytes,
      int target,
      int blockSegments)
      implements Pass.PushConstants {
    @Override
    public int[] words() {
      return new int[] {source, pitch, width, rows, channels, sampleBytes, target, blockSegments};
    }
  }

  ExrEncoder(
      Contents contents,
      Sink file,
      Completion completion,
      PipelineCache pipelines,
      Deflate deflate) {
    super(contents.shape(), new ExrWriter(file, contents.shape()), completion, pipelines, deflate);
  }

  @Override
  void predict(Submission submission, Surface strip, Allocation stream) {
    CompletableFuture<Pipeline> predict = pipelines.of("encode/predict_exr.comp");
    CompletableFuture<Pipeline> store = pipelines.of("encode/store_exr.comp");
    submission.add(overBlocks(predict, strip, stream.quad()).writes(stream));
    deflate.beforeJoin(submission, entry -> overBlocks(store, strip, entry));
  }

  private Pass overBlocks(CompletableFuture<Pipeline> pipeline, Surface strip, int target) {
    int rows = strip.box().rows();
    int blockBytes = writer.blockRows() * shape.rowBytes();
    Blocks blocks =
        new Blocks(
            strip.start() / Submission.QUAD,
            strip.rowPitch() / Submission.QUAD,
            shape.width(),
            rows,
            shape.channels(),
            shape.depth().bytes(),
            target,
            Deflate.segments(blockBytes));
    int groups = Box.pieces(blockBytes, WORKGROUP_BYTES);
    return new Pass(pipeline)
        .reads(strip.memory())
        .dispatch(blocks, groups, Box.pieces(rows, writer.blockRows()), 1, 0);
  }
}
