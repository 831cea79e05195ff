package org.noisebake.analysis;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.noisebake.error.InputException;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.recipe.Canvas;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Values;

/**
 * Refuses a position so far out that float32 cannot tell it from the next, whether an origin, a
 * time, {@code offset} or {@code at} leads there. Only what is certain to be far is refused.
 */
public final class FarPositions {
  /** A jump of up to so many images is not worth a second look at the lattices. */
  private static final int NEAR = 2;

  private final FieldGraph graph;
  private final Space space;
  private final Set<String> visited = new HashSet<>();

  private FarPositions(FieldGraph graph) {
    this.graph = graph;
    this.space = graph.space();
  }

  /**
   * Checks an output for a job.
   *
   * @param lattices those of the output
   * @param tiles the job's grid
   * @param latest the job's time that is furthest from 0
   */
  public static void check(
      FieldGraph graph, Field output, List<LatticeCounts> lattices, Grid tiles, double latest) {
    Canvas.Origin origin = graph.space().canvas().origin();
    Interval[] position = {
      new Interval(origin.x(), origin.x() + tiles.columns()),
      new Interval(origin.y(), origin.y() + tiles.rows()),
      Interval.UNIT,
      Interval.of(latest)
    };
    FarPositions check = new FarPositions(graph);
    for (int axis = 0; axis <= Space.TIME; axis++) {
      double reach = position[axis].furthest();
      if (axis < 2 && !check.resolves(axis, reach)) {
        throw new InputException(
            tooFar(reach) + "; choose an origin nearer to 0, or a smaller size");
      }
      requireWithin(lattices, axis, reach);
    }
    check.visit(output, position, Copy.root(graph.space()));
  }

  private boolean resolves(int axis, double reach) {
    return reach <= 1 || Math.ulp(Math.nextDown((float) reach)) * 16 * space.steps(axis) <= 1;
  }

  private static String tooFar(double reach) {
    return "a position "
        + Values.show(reach)
        + " images out is past the limit at which float32 resolves a sixteenth of a texel";
  }

  private static void requireWithin(List<LatticeCounts> lattices, int axis, double reach) {
    for (int i = 0; reach > 1 && i < lattices.size(); i++) {
      lattices.get(i).requireWithin(axis, reach);
    }
  }

  /** Visits all that is evaluated at one place, and from there the places that it leads to. */
  private void visit(Field root, Interval[] position, Copy copy) {
    FieldGraph.Node start = graph.node(root);
    if (!start.hasOffsets
        || !visited.add(start.number + Arrays.toString(position) + copy.scales())) {
      return;
    }
    Ranges ranges = new Ranges(space, position, copy);
    BitSet seen = new BitSet();
    Deque<FieldGraph.Node> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      for (Use use : waiting.pop().uses) {
        FieldGraph.Node used = graph.node(use.field());
        if (!use.isLocal()) {
          follow(use, position, copy, ranges);
        } else if (used.hasOffsets && !seen.get(used.number)) {
          seen.set(used.number);
          waiting.push(used);
        }
      }
    }
  }

  /** Of several turns the first is followed: later octaves are finer, and move less far. */
  private void follow(Use use, Interval[] position, Copy copy, Ranges ranges) {
    for (Use.Step step : use.steps()) {
      Field.Call mover = step.mover();
      if (step.entersAStamp()) {
        position = new Interval[] {Interval.UNIT, Interval.UNIT, position[2], position[Space.TIME]};
      }
      if (step.variation() != null) {
        copy = step.variation().of(copy, 0);
      } else if (mover != null && FieldGraph.isOffset(mover)) {
        position = jump(mover, position, copy, ranges);
      }
    }
    visit(use.field(), position, copy);
  }

  private Interval[] jump(Field.Call mover, Interval[] from, Copy copy, Ranges ranges) {
    Field f = mover.get("f");
    Field vector = mover.operands().get(1);
    boolean relative = mover.function().binding() == Binding.Domain.OFFSET;
    Interval[] to = from.clone();
    for (int axis = 0; axis < space.dimensions(); axis++) {
      Interval images = ranges.of(vector, axis).times(1 / copy.widths(space, axis));
      to[axis] = relative ? from[axis].plus(images) : images;
      double reach = to[axis].nearest();
      if (reach <= 1 || !graph.node(f).variesWithPosition) {
        continue;
      }
      // A coordinate that is held still needs no resolution, only a cell that can be counted.
      if ((relative || to[axis].low() < to[axis].high()) && !resolves(axis, reach)) {
        throw vector
            .span()
            .error(tooFar(Math.rint(reach)) + "; move less far or, for other noise, use reseed");
      }
      if (reach > from[axis].furthest() + NEAR) {
        requireWithin(Lattices.of(graph, f, copy), axis, reach);
      }
    }
    return to;
  }
}
