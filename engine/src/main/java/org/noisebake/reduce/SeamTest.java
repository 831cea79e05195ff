package org.noisebake.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.error.InputException;
import org.noisebake.field.Field;
import org.noisebake.reduce.GapMeter.Comparing;
import org.noisebake.reduce.GapMeter.LinePair;
import org.noisebake.strip.RenderContext;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SampleGrid.Ruler;
import org.noisebake.strip.SeededProgram;
import org.noisebake.submit.Completion;
import org.noisebake.submit.memory.Box;
import org.noisebake.syntax.Values;

/**
 * Tests the outputs of a program along one axis that must wrap; {@link SeamEvidence} has the rules.
 * It starts with the few lines around the wrap, which settle most cases, and renders more only
 * while some output is still in doubt. What it renders depends on the canvas alone.
 */
public final class SeamTest {
  /**
   * A step that falls on the edge itself may round to either side, so ends may agree a hair off.
   */
  private static final double HAIR = 0x1p-12;

  /** An offset at which sparse points miss the round fractions where patterns have their edges. */
  private static final double ASKEW = 0.381966;

  private static final int ROUNDS_INSIDE = 8;

  private final RenderContext context;
  private final GapMeter meter;
  private final List<SampleFormat> formats;
  private final int axis;
  private final Ruler along;
  private final int lines;
  private final List<Suspect> suspects;
  private final List<SeamEvidence> evidence = new ArrayList<>();

  /**
   * An output that may not wrap.
   *
   * @param output its place among the program's
   * @param cause the field that an error points at
   */
  public record Suspect(int output, String name, Field cause) {}

  private SeamTest(
      RenderContext context,
      SeededProgram program,
      SampleGrid grid,
      int axis,
      List<Suspect> suspects) {
    this.context = context;
    this.axis = axis;
    this.suspects = suspects;
    formats = program.program().formats();
    along = grid.ruler(axis);
    lines = (int) along.steps();
    meter = new GapMeter(context, program, thinned(grid, axis), axis);
  }

  /**
   * Fails with an {@code InputException} for the first suspect that has a seam or a jump.
   *
   * @param grid every texel, slice and frame of a job, in all its tiles
   */
  public static CompletableFuture<Void> start(
      RenderContext context,
      SeededProgram program,
      SampleGrid grid,
      int axis,
      List<Suspect> suspects) {
    return new SeamTest(context, program, grid, axis, suspects).aroundTheWrap();
  }

  /** The grid with no more points along the other axes than a line needs. */
  private static SampleGrid thinned(SampleGrid grid, int axis) {
    boolean volume = axis != 2 && grid.slices() > 1;
    int side = axis < 2 ? (volume ? 256 : 4096) : (volume ? 64 : 128);
    int[] most = {side, side, axis == Space.TIME ? 6 : 64, 256};
    for (int other = 0; other <= Space.TIME; other++) {
      Ruler ruler = grid.ruler(other);
      if (other != axis && ruler.count() > most[other]) {
        double steps = ruler.steps() * most[other] / ruler.count();
        // A cube map's faces are never thinned, as there are only six.
        grid =
            grid.with(
                other, new Ruler(most[other], ASKEW, steps, ruler.origin(), ruler.sampleStep()));
      }
    }
    return grid;
  }

  private CompletableFuture<Void> aroundTheWrap() {
    Completion completion = new Completion();
    List<Gaps> ends = compare(List.of(ends(0)), 1, completion);
    List<Gaps> wrap = compare(List.of(new LinePair(lines - 1, 0)), 1, completion);
    List<List<Gaps>> beside = new ArrayList<>();
    if (lines > 1) {
      beside.add(compare(List.of(new LinePair(0, 1)), 1, completion));
      beside.add(compare(List.of(new LinePair(lines - 2, lines - 1)), 1, completion));
    }
    return then(
        completion,
        () -> {
          for (int output = 0; output < formats.size(); output++) {
            evidence.add(new SeamEvidence(formats.get(output), ends.get(output), wrap.get(output)));
          }
          beside.forEach(this::addInside);
          return anyInDoubt() ? besideTheEnds() : CompletableFuture.allOf();
        });
  }

  private CompletableFuture<Void> besideTheEnds() {
    Completion completion = new Completion();
    List<Gaps> ends = compare(List.of(ends(0), ends(HAIR), ends(-HAIR)), 1, completion);
    return then(
        completion,
        () -> {
          for (Suspect suspect : suspects) {
            SeamEvidence found = evidence.get(suspect.output());
            found.replaceEnds(ends.get(suspect.output()));
            if (found.endsDifferWidely()) {
              long percent = Math.round(100 * found.shareOfEndsThatDiffer());
              throw refusal(
                  suspect, "its " + edges() + " differ at " + percent + "% of the probes");
            }
          }
          return inside(1);
        });
  }

  /** Measures the steps inside from one line on, some at a time, until no doubt is left. */
  private CompletableFuture<Void> inside(int first) {
    int end = Math.min(lines - 2, first + Box.pieces(lines, ROUNDS_INSIDE));
    if (!anyInDoubt()) {
      return CompletableFuture.allOf();
    } else if (first >= end) {
      suspects.forEach(this::judge);
      return CompletableFuture.allOf();
    }
    Completion completion = new Completion();
    List<List<Gaps>> steps = new ArrayList<>();
    for (int line = first; line < end; line += meter.mostPairs()) {
      int pairs = Math.min(meter.mostPairs(), end - line);
      steps.add(compare(List.of(new LinePair(line, line + 1)), pairs, completion));
    }
    return then(
        completion,
        () -> {
          steps.forEach(this::addInside);
          return inside(end);
        });
  }

  /** The lines at 0 and at 1, moved by so many images. */
  private LinePair ends(double shift) {
    double start = shift * along.steps() - along.first();
    return new LinePair(start, start + along.steps());
  }

  private List<Gaps> compare(List<LinePair> alternatives, int pairs, Completion completion) {
    double[] tolerances = new double[formats.size()];
    for (int i = 0; i < tolerances.length; i++) {
      tolerances[i] =
          evidence.isEmpty()
              ? SeamEvidence.tolerance(formats.get(i), 1)
              : evidence.get(i).tolerance();
    }
    return meter.compare(new Comparing(alternatives, pairs, tolerances), completion);
  }

  private CompletableFuture<Void> then(
      Completion measured, Supplier<CompletableFuture<Void>> next) {
    measured.release();
    return context.continuations().then(measured.future, done -> next.get());
  }

  private void addInside(List<Gaps> steps) {
    for (Suspect suspect : suspects) {
      evidence.get(suspect.output()).addInside(steps.get(suspect.output()));
    }
  }

  private boolean anyInDoubt() {
    for (Suspect suspect : suspects) {
      SeamEvidence found = evidence.get(suspect.output());
      if (found.endsDifferWidely() || (lines > 1 && !found.blendsIn())) {
        return true;
      }
    }
    return false;
  }

  private void judge(Suspect suspect) {
    double ratio = evidence.get(suspect.output()).standingOut();
    if (ratio > 0) {
      String step =
          axis == Space.TIME
              ? "the step from its last frame to its first is "
              : "the step across its " + edges() + " is ";
      String size = ratio > 1000 ? "far above" : Values.show(Math.rint(10 * ratio) / 10) + " times";
      throw refusal(suspect, step + size + " the largest of its other steps");
    }
  }

  private String edges() {
    return switch (axis) {
      case 0 -> "left and right edges";
      case 1 -> "top and bottom edges";
      case 2 -> "front and back faces";
      default -> "values at t = 0 and t = 1";
    };
  }

  private InputException refusal(Suspect suspect, String reason) {
    String fault =
        axis == Space.TIME ? "jump at the loop" : "have a seam along " + "xyz".charAt(axis);
    return suspect
        .cause()
        .span()
        .error(
            "'"
                + suspect.name()
                + "' would "
                + fault
                + ": "
                + reason
                + ". Lattices wrap by themselves, but not what is made from this; make it repeat a"
                + " whole number of times, or give the output 'seam: allow'");
  }
}
