package org.noisebake.encode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.noisebake.image.Deflated;
import org.noisebake.render.KernelDispatcher;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.Pipeline;

/** Plans the kernels that deflate bytes of the work store. {@code segment.glsl} has the design. */
public final class Deflate {
  private static final int SEGMENT_BYTES = 256 << 10;
  private static final int LANES = 64;
  private static final int FIXED_SCRATCH_WORDS = 1056;
  private static final int CODES_A_WORKGROUP = 8;
  private static final int LAST = 1 << 31;

  /** A header, a trailer and their rounding up. */
  private static final int BLOCK_OVERHEAD = 320;

  private final PipelineCache pipelines;

  public Deflate(PipelineCache pipelines) {
    this.pipelines = pipelines;
  }

  /**
   * Cuts bytes into equal segments, by their number alone.
   *
   * @param start a multiple of 16
   * @param ends whether they are the last of their stream
   * @return the segments, once the batch has run
   */
  public static List<Supplier<Deflated>> add(Submission batch, int start, int bytes, boolean ends) {
    int each =
        Submission.roundUp(
            KernelDispatcher.groups(bytes, segments(bytes)), LANES * Submission.QUAD);
    List<Supplier<Deflated>> segments = new ArrayList<>();
    for (int from = 0; from < bytes; from += each) {
      segments.add(
          segment(batch, start + from, Math.min(each, bytes - from), ends && from + each >= bytes));
    }
    return segments;
  }

  private static Supplier<Deflated> segment(Submission batch, int start, int bytes, boolean last) {
    int laneQuads = (bytes / Submission.QUAD + LANES - 1) / LANES;
    int scratch =
        batch.allocate(
            BufferRole.WORK, Integer.BYTES * (FIXED_SCRATCH_WORDS + LANES * (8 * laneQuads + 12)));
    // No code is longer than 15 bits.
    int room = Deflated.HEADROOM + bytes / 8 * 15 + BLOCK_OVERHEAD + Deflated.TAILROOM;
    int output = batch.allocate(BufferRole.OUTPUT, room);
    int index = batch.segments.size();
    batch.segments.add(
        new int[] {
          start / Submission.QUAD,
          bytes | (last ? LAST : 0),
          scratch / Integer.BYTES,
          (output + Deflated.HEADROOM) / Submission.QUAD
        });
    return () -> {
      ByteBuffer buffer = batch.slot.bytes(BufferRole.OUTPUT, output, room);
      ByteBuffer summary =
          batch.slot.bytes(
              BufferRole.OUTPUT, batch.summaries + Submission.QUAD * index, Submission.QUAD);
      long sum = summary.getInt();
      long sums = summary.getInt();
      int size = (summary.getInt() + 7) / 8;
      if (summary.getInt() != 0) {
        // The stream's plain bytes start in its first segment, and run on through the others' room.
        ByteBuffer onward = batch.slot.bytes(BufferRole.OUTPUT, output, batch.summaries - output);
        return new Deflated(onward, bytes, bytes, sum, sums, last, true);
      } else if (!last) {
        // The lengths of the empty stored block that the trailer began.
        buffer.putInt(Deflated.HEADROOM + size, 0xFFFF0000);
        size += Integer.BYTES;
      }
      return new Deflated(buffer, size, bytes, sum, sums, last, false);
    };
  }

  /** Adds one run of each kernel, for all the batch's segments. */
  public void plan(Submission batch) {
    int count = batch.segments.size();
    if (count == 0) {
      return;
    }
    int list = batch.allocate(BufferRole.INPUT, Submission.QUAD * count);
    ByteBuffer bytes = batch.input(list, Submission.QUAD * count);
    for (int[] segment : batch.segments) {
      for (int word : segment) {
        bytes.putInt(word);
      }
    }
    batch.segmentList = list;
    batch.summaries = batch.allocate(BufferRole.OUTPUT, Submission.QUAD * count);
    run(batch, Submission.COUNT, "count", count);
    run(batch, Submission.CODE, "code", KernelDispatcher.groups(count, CODES_A_WORKGROUP));
    run(batch, Submission.PACK, "pack", count);
    run(batch, Submission.JOIN, "join", count);
  }

  private void run(Submission batch, int stage, String kernel, int groups) {
    Pipeline pipeline = pipelines.encoder(kernel);
    int[] arguments = {
      batch.segmentList / Submission.QUAD, batch.segments.size(), batch.summaries / Submission.QUAD
    };
    batch.add(stage, 0, commands -> commands.dispatch(pipeline, 0, arguments, groups, 1, 1));
  }

  /** How many segments so many bytes make. */
  static int segments(int bytes) {
    return KernelDispatcher.groups(bytes, SEGMENT_BYTES);
  }
}
