package org.noisebake.encode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.noisebake.image.write.Deflated;
import org.noisebake.submit.Pass;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Box;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.Pipeline;

/**
 * Plans the kernels that deflate bytes of the work buffer. Strips add their segments as they are
 * planned, and each kernel then runs once over all of a submission's. {@code segment.glsl} has the
 * design.
 */
public final class Deflate {
  private static final int SEGMENT_BYTES = 256 << 10;
  private static final int LANES = 64;
  private static final int FIXED_SCRATCH_WORDS = 1056;
  private static final int LAST = 1 << 31;
  private static final int QUAD = Submission.QUAD;

  /** A header, a trailer and their rounding up. */
  private static final int BLOCK_OVERHEAD = 320;

  private final PipelineCache pipelines;

  /** Those of the submission that is being planned. */
  private final List<Segment> segments = new ArrayList<>();

  private final List<BeforeJoin> beforeJoin = new ArrayList<>();

  /** A pass that looks at some packed segments, given the quad of the first one's entry. */
  private record BeforeJoin(int firstSegment, IntFunction<Pass> pass) {}

  /** As in {@code segment_list.glsl}. */
  private record SegmentList(int firstSegment, int segmentCount, int summaries)
      implements Pass.PushConstants {
    @Override
    public int[] words() {
      return new int[] {firstSegment, segmentCount, summaries};
    }
  }

  public Deflate(PipelineCache pipelines) {
    this.pipelines = pipelines;
  }

  /** How many segments so many bytes make. */
  static int segments(int bytes) {
    return Box.pieces(bytes, SEGMENT_BYTES);
  }

  /**
   * Cuts some of a stream's bytes into equal segments, by their number alone.
   *
   * @param from a multiple of 16
   * @param ends whether they are the last of their zlib stream
   * @return the segments, once the submission has run
   */
  public List<Supplier<Deflated>> add(
      Submission submission, Allocation stream, int from, int bytes, boolean ends) {
    int each = Submission.roundUp(Box.pieces(bytes, segments(bytes)), LANES * QUAD);
    List<Supplier<Deflated>> added = new ArrayList<>();
    for (int done = 0; done < bytes; done += each) {
      boolean last = ends && done + each >= bytes;
      Segment segment =
          new Segment(submission, stream, from + done, Math.min(each, bytes - done), last);
      submission.addUndoably(segments, segment);
      submission.reserve(QUAD);
      added.add(segment);
    }
    return added;
  }

  /** Runs a pass between pack and join. It is given the entry of the next segment to be added. */
  void beforeJoin(Submission submission, IntFunction<Pass> pass) {
    submission.addUndoably(beforeJoin, new BeforeJoin(segments.size(), pass));
  }

  /** Starts to compile the kernels, ahead of their need. */
  void prepare() {
    for (String kernel : List.of("pack", "code", "count", "join")) {
      var unused = pipeline(kernel);
    }
  }

  /** Adds one pass of each kernel, for all the submission's segments. */
  public void plan(Submission submission) {
    int count = segments.size();
    if (count == 0) {
      return;
    }
    try {
      Allocation entries = submission.allocate(BufferRole.INPUT, QUAD * count);
      Allocation summaries = submission.allocate(BufferRole.OUTPUT, QUAD * count);
      ByteBuffer bytes = submission.input(entries, QUAD * count);
      SegmentList list = new SegmentList(entries.quad(), count, summaries.quad());
      // The first segment's scratch space stands for that of all.
      Allocation scratch = segments.get(0).scratch;
      Pass counting = pass("count", scratch).dispatch(list, count, 1, 1, 0);
      for (int i = 0; i < count; i++) {
        segments.get(i).list(bytes, summaries.start(), i);
        counting.reads(segments.get(i).stream);
      }
      submission.add(counting);
      int codeGroups = Box.pieces(count, pipelines.device().dialect().fetches() ? 8 : 1);
      submission.add(pass("code", scratch).dispatch(list, codeGroups, 1, 1, 0));
      submission.add(pass("pack", scratch).dispatch(list, count, 1, 1, 0));
      Pass joining = pass("join", scratch).writes(summaries).dispatch(list, count, 1, 1, 0);
      for (BeforeJoin step : beforeJoin) {
        Allocation own = segments.get(step.firstSegment()).output;
        Pass between = step.pass().apply(entries.quad() + step.firstSegment());
        submission.add(between.after(scratch).writes(own));
        joining.writes(own);
      }
      submission.add(joining);
    } finally {
      segments.clear();
      beforeJoin.clear();
    }
  }

  private Pass pass(String kernel, Allocation scratch) {
    return new Pass(pipeline(kernel)).reads(scratch).writes(scratch);
  }

  private CompletableFuture<Pipeline> pipeline(String kernel) {
    return pipelines.of("encode/" + kernel + ".comp");
  }

  /** Bytes that become one block, with the memory that that takes. */
  private static final class Segment implements Supplier<Deflated> {
    private final Submission submission;
    private final Allocation stream;
    private final int from;
    private final int bytes;
    private final boolean last;
    private final Allocation scratch;
    private final Allocation output;
    private final int room;

    /** Where in the output the summaries start, and which of them is this segment's. */
    private int summaries;

    private int index;

    Segment(Submission submission, Allocation stream, int from, int bytes, boolean last) {
      this.submission = submission;
      this.stream = stream;
      this.from = from;
      this.bytes = bytes;
      this.last = last;
      int laneQuads = Box.pieces(bytes / QUAD, LANES);
      int scratchWords = FIXED_SCRATCH_WORDS + LANES * (8 * laneQuads + 12);
      scratch = submission.allocate(BufferRole.WORK, Integer.BYTES * scratchWords);
      // No code is longer than 15 bits.
      room = Deflated.HEADROOM + bytes / 8 * 15 + BLOCK_OVERHEAD + Deflated.TAILROOM;
      output = submission.allocate(BufferRole.OUTPUT, room);
    }

    /** Writes the entry that {@code segmentAt} in {@code segment.glsl} reads. */
    void list(ByteBuffer entries, int summariesStart, int place) {
      summaries = summariesStart;
      index = place;
      entries.putInt(stream.quad() + from / QUAD).putInt(bytes | (last ? LAST : 0));
      entries.putInt(scratch.word()).putInt(output.quad() + Deflated.HEADROOM / QUAD);
    }

    @Override
    public Deflated get() {
      ByteBuffer buffer = submission.output(output.start(), room);
      ByteBuffer summary = submission.output(summaries + QUAD * index, QUAD);
      long sum = summary.getInt();
      long sums = summary.getInt();
      int size = (summary.getInt() + 7) / 8;
      if (summary.getInt() != 0) {
        // The stream's plain bytes start in its first segment, and run on through the others' room.
        ByteBuffer onward = submission.output(output.start(), summaries - output.start());
        return new Deflated(onward, bytes, bytes, sum, sums, last, true);
      } else if (!last) {
        // The lengths of the empty stored block that the trailer began.
        buffer.putInt(Deflated.HEADROOM + size, 0xFFFF0000);
        size += Integer.BYTES;
      }
      return new Deflated(buffer, size, bytes, sum, sums, last, false);
    }
  }
}
