package org.noisebake.schedule;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.analysis.FieldGraph.Node;
import org.noisebake.analysis.Unrolling;
import org.noisebake.analysis.Use;
import org.noisebake.error.InputException;
import org.noisebake.field.Field;
import org.noisebake.recipe.Output;

/** Refuses an output that would take too long to compile or to run, and says what made it so. */
public final class CostLimits {
  public static final int EVALUATIONS = 4_096;

  /** Mesa 22's lavapipe silently leaves every loop after 65,535 iterations in one invocation. */
  public static final int ITERATIONS = 60_000;

  private static final int FILTER_RUNS = 256;
  private static final String FEWER = "use fewer octaves, steps or samples";

  private final FieldGraph graph;
  private final CostModel costs;

  public CostLimits(FieldGraph graph, CostModel costs) {
    this.graph = graph;
    this.costs = costs;
  }

  /** Returns the cost of one texel of the output, if that is within every limit. */
  public Cost check(Output output, Field field) {
    for (Field input : graph.rasterInputs(field, use -> true)) {
      checkOne(output, input);
    }
    return checkOne(output, field);
  }

  private Cost checkOne(Output output, Field field) {
    Cost cost = costs.ofTexel(List.of(field)).cost();
    Unrolling loops = Unrolling.NONE;
    if (cost.operations() > loops.operations) {
      String what = "operations when it is written out";
      throw refusal(output, field, cost.operations(), loops.operations, what, false);
    } else if (cost.noises() > loops.noises) {
      String what = "simple noises when it is written out";
      throw refusal(output, field, cost.noises(), loops.noises, what, false);
    } else if (cost.evaluations() > EVALUATIONS) {
      throw refusal(output, field, cost.evaluations(), EVALUATIONS, "noise evaluations", true);
    } else if (cost.iterations() > ITERATIONS) {
      throw refusal(output, field, cost.iterations(), ITERATIONS, "loop iterations", true);
    } else if (cost.rasters() > FILTER_RUNS) {
      throw refusal(output, field, cost.rasters(), FILTER_RUNS, "runs of filters", false);
    }
    return cost;
  }

  private InputException refusal(
      Output output, Field field, double count, int limit, String what, boolean whenRunning) {
    String facts =
        "'%s' takes %s, past the limit of %d %s"
            .formatted(output.name(), show(count), limit, what + (whenRunning ? " a texel" : ""));
    Multiplied most = mostMultiplied(field, whenRunning);
    if (most == null) {
      return output.span().error(facts + "; " + (whenRunning ? FEWER : "make it shorter"));
    }
    String cause =
        whenRunning
            ? ". This is evaluated " + show(most.times()) + " times a sample; " + FEWER
            : ". This is written out up to "
                + show(most.times())
                + " times, once for each place that offset, warp, scale and the like take it to;"
                + " move it less often";
    return most.node().field.span().error(facts + cause);
  }

  private record Multiplied(Node node, double times) {}

  /** The field whose repeats cost the most; null if none is evaluated at a second place. */
  private @Nullable Multiplied mostMultiplied(Field root, boolean countsTurns) {
    // Users come before the fields that they use, so each count is whole when it is passed on.
    TreeMap<Integer, Multiplied> waiting = new TreeMap<>();
    IdentityHashMap<Node, double[]> hereAndElsewhere = new IdentityHashMap<>();
    waiting.put(graph.node(root).number, new Multiplied(graph.node(root), 1));
    Multiplied most = null;
    double mostExcess = 0;
    while (!waiting.isEmpty()) {
      Multiplied next = waiting.pollLastEntry().getValue();
      Cost once = costs.of(List.of(next.node().field), Unrolling.NONE);
      double excess = (next.times() - 1) * (countsTurns ? once.work() : once.operations());
      // Along a chain of doublings every field costs about the same; the last shows the cause best.
      if (excess > mostExcess / 2) {
        most = next;
        mostExcess = Math.max(mostExcess, excess);
      }
      for (Use use : next.node().uses) {
        Node used = graph.node(use.field());
        double[] times = hereAndElsewhere.computeIfAbsent(used, unused -> new double[2]);
        if (use.isLocal()) {
          times[0] = Math.max(times[0], next.times());
        } else {
          times[1] += next.times() * (countsTurns ? use.turns() : 1);
        }
        waiting.put(used.number, new Multiplied(used, times[0] + times[1]));
      }
    }
    return most;
  }

  private static String show(double count) {
    return count < 1e15 ? Long.toString((long) count) : "more than 10^15";
  }
}
