package org.noisebake.reduce;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.recipe.Normalization;
import org.noisebake.strip.PreparedStrip;
import org.noisebake.strip.RenderContext;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SampleGrid.Ruler;
import org.noisebake.strip.SeededProgram;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Pass;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Box;
import org.noisebake.vulkan.BufferRole;

/**
 * Renders lines that lie across an axis, and compares them on the device. A line is a column or a
 * row of texels in every slice and frame or, across z or time, a whole picture.
 */
final class GapMeter {
  /** The most texels that are rendered at once, of all lines together. */
  private static final int MOST_TEXELS = 1 << 18;

  private final RenderContext context;
  private final SeededProgram program;
  private final SampleGrid grid;
  private final int axis;
  private final int frames;
  private final int texelsAFrame;

  /** Two lines, each by its place among the texels along the axis. */
  record LinePair(double near, double far) {}

  /**
   * What to compare: so many pairs of lines, each one texel on from the last. A texel's gap is the
   * least of those in the {@code alternatives}.
   *
   * @param tolerances for each output
   */
  record Comparing(List<LinePair> alternatives, int pairs, double[] tolerances) {}

  /** As in {@code reduce/gaps.comp}. */
  private record Lines(
      int[] near,
      int[] far,
      int components,
      int[] counts,
      int target,
      int[] pitches,
      float tolerance,
      float[] held)
      implements Pass.PushConstants {
    @Override
    public int[] words() {
      return IntBuffer.allocate(18)
          .put(Arrays.copyOf(near, 3))
          .put(near.length)
          .put(Arrays.copyOf(far, 3))
          .put(components)
          .put(counts)
          .put(target)
          .put(pitches)
          .put(Float.floatToIntBits(tolerance))
          .put(Float.floatToIntBits(held[0]))
          .put(Float.floatToIntBits(held[1]))
          .array();
    }
  }

  /** {@code grid} has every texel along the axis, and the points of a line along the others. */
  GapMeter(RenderContext context, SeededProgram program, SampleGrid grid, int axis) {
    this.context = context;
    this.program = program;
    this.grid = grid;
    this.axis = axis;
    SampleGrid line = grid.with(axis, grid.ruler(axis).part(0, 1));
    frames = line.ruler(Space.TIME).count();
    texelsAFrame = line.width() * line.height() * line.slices();
  }

  /** The most pairs that one comparison may have. */
  int mostPairs() {
    return axis < 2 ? Math.max(1, MOST_TEXELS / texelsAFrame - 1) : 1;
  }

  /** Plans a comparison. Its gaps, one for each output, are whole when the completion is. */
  List<Gaps> compare(Comparing comparing, Completion completion) {
    List<Gaps> gaps = new ArrayList<>();
    while (gaps.size() < program.program().formats().size()) {
      gaps.add(new Gaps(comparing.pairs(), frames, texelsAFrame));
    }
    int lines = comparing.alternatives().size() * (comparing.pairs() + 1);
    int together =
        program.program().rastersMove() ? 1 : Math.max(1, MOST_TEXELS / texelsAFrame / lines);
    for (int frame = 0; frame < frames; frame += together) {
      int first = frame;
      Ruler some = grid.ruler(Space.TIME).part(first, Math.min(together, frames - first));
      SampleGrid part = axis == Space.TIME ? grid : grid.with(Space.TIME, some);
      List<PreparedStrip> strips = new ArrayList<>();
      try {
        for (LinePair pair : comparing.alternatives()) {
          strips.add(
              prepare(part, pair.near(), comparing.pairs() + (shareABand(comparing) ? 1 : 0)));
          if (!shareABand(comparing)) {
            strips.add(prepare(part, pair.far(), comparing.pairs()));
          }
        }
        context
            .ring()
            .addWhole(submission -> plan(submission, strips, first, comparing, gaps, completion));
      } finally {
        strips.forEach(PreparedStrip::close);
      }
    }
    return gaps;
  }

  private void plan(
      Submission submission,
      List<PreparedStrip> strips,
      int firstFrame,
      Comparing comparing,
      List<Gaps> gaps,
      Completion completion) {
    List<List<Band>> near = new ArrayList<>();
    List<List<Band>> far = new ArrayList<>();
    boolean adjacent = shareABand(comparing);
    for (Iterator<PreparedStrip> strip = strips.iterator(); strip.hasNext(); ) {
      near.add(strip.next().plan(submission).floats());
      far.add(adjacent ? near.get(0) : strip.next().plan(submission).floats());
    }
    for (int output = 0; output < gaps.size(); output++) {
      Band band = near.get(0).get(output);
      int[] pitches = pitches(band);
      int[] counts = counts(band.box(), comparing.pairs());
      int bytes = Submission.QUAD * counts[0] * counts[1];
      Allocation rows = submission.allocate(BufferRole.WORK, bytes);
      Pass pass = new Pass(context.pipelines().of("reduce/gaps.comp")).writes(rows);
      SampleFormat format = program.program().formats().get(output);
      Lines lines =
          new Lines(
              starts(pass, near, output, 0),
              starts(pass, far, output, adjacent ? pitches[0] : 0),
              format.type().size(),
              counts,
              rows.quad(),
              pitches,
              (float) comparing.tolerances()[output],
              held(format));
      submission.add(
          pass.dispatch(lines, Box.pieces(counts[0], 8), Box.pieces(counts[1], 8), 1, 0));
      Supplier<ByteBuffer> results = submission.readBack(BufferRole.WORK, rows.start(), bytes);
      int rowsAFrame = texelsAFrame / counts[2];
      Gaps sums = gaps.get(output);
      submission.onCompletion(
          completion,
          tasks -> {
            ByteBuffer numbers = results.get();
            for (int i = 0; i < counts[0] * counts[1]; i++) {
              sums.add(i / counts[1], firstFrame + i % counts[1] / rowsAFrame, numbers);
            }
          });
    }
  }

  /** Neighbouring columns or rows are rendered together, each once. */
  private boolean shareABand(Comparing comparing) {
    LinePair first = comparing.alternatives().get(0);
    return axis < 2 && comparing.alternatives().size() == 1 && first.far() == first.near() + 1;
  }

  private PreparedStrip prepare(SampleGrid part, double first, int count) {
    SampleGrid lines = part.with(axis, part.ruler(axis).part(first, count));
    return context.strips().prepare(program, lines, lines.whole(), 0);
  }

  private static int[] starts(Pass pass, List<List<Band>> alternatives, int output, int offset) {
    int[] starts = new int[alternatives.size()];
    for (int i = 0; i < starts.length; i++) {
      Band band = alternatives.get(i).get(output);
      starts[i] = band.start() + offset;
      pass.reads(band.memory());
    }
    return starts;
  }

  /** The pairs of lines, the rows in a line, and the texels in a row. */
  private int[] counts(Box box, int pairs) {
    return switch (axis) {
      case 0 -> new int[] {pairs, box.layers(), box.rows()};
      case 1 -> new int[] {pairs, box.layers(), box.width()};
      default -> new int[] {pairs, box.layers() * box.rows(), box.width()};
    };
  }

  /** The words from one of each of those to the next. */
  private int[] pitches(Band band) {
    return switch (axis) {
      case 0 -> new int[] {band.stride(), band.layerPitch(), band.rowPitch()};
      case 1 -> new int[] {band.rowPitch(), band.layerPitch(), band.stride()};
      default -> new int[] {0, band.rowPitch(), band.stride()};
    };
  }

  /** What is clamped away cannot show as a seam. */
  private static float[] held(SampleFormat format) {
    if (format.depth().isFloat() || format.levels() != Normalization.FIXED) {
      return new float[] {-Float.MAX_VALUE, Float.MAX_VALUE};
    }
    return new float[] {format.type().isSigned() ? -1 : 0, 1};
  }
}
