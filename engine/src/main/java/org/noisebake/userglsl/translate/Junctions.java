package org.noisebake.userglsl.translate;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;

/**
 * The ways through one function or one turn of a loop, each waiting at the block that it has
 * reached.
 */
final class Junctions {
  /** The label of the place to which {@code return} leads. No block has it. */
  static final int RETURNED = 0;

  /** Whether the function or the turn is entered at all. */
  final Scalar entered;

  private final ScalarGraph graph;
  private final Map<Integer, PathState> waiting = new HashMap<>();

  Junctions(ScalarGraph graph, Scalar entered) {
    this.graph = graph;
    this.entered = entered;
  }

  void arrive(int label, @Nullable PathState state) {
    if (state != null && !state.taken().is(0)) {
      PathState earlier = waiting.get(label);
      waiting.put(label, earlier == null ? state : state.join(earlier, graph));
    }
  }

  /** All that have reached a block, joined; null if none has. */
  @Nullable PathState take(int label) {
    return waiting.remove(label);
  }
}
