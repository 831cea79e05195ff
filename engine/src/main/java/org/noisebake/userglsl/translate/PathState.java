package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;

/**
 * The variables, as they are on one way through the code.
 *
 * @param taken whether this way is taken, given that the function or the loop's turn is entered
 * @param variables by id. The lists are shared, and never changed.
 */
record PathState(Scalar taken, TreeMap<Integer, List<Scalar>> variables) {
  /** A copy for a way that is taken under another condition. */
  PathState when(Scalar condition) {
    return new PathState(condition, new TreeMap<>(variables));
  }

  List<Scalar> get(int variable) {
    return Objects.requireNonNull(variables.get(variable));
  }

  /** The state where this way and another join. No texel takes both. */
  PathState join(PathState other, ScalarGraph graph) {
    PathState joined = other.when(graph.either(taken, other.taken));
    for (Map.Entry<Integer, List<Scalar>> variable : variables.entrySet()) {
      List<Scalar> mine = variable.getValue();
      List<Scalar> theirs = other.variables.getOrDefault(variable.getKey(), mine);
      List<Scalar> picked = mine;
      if (!mine.equals(theirs)) {
        picked = new ArrayList<>();
        for (int i = 0; i < mine.size(); i++) {
          picked.add(graph.pick(taken, mine.get(i), theirs.get(i)));
        }
      }
      joined.variables.put(variable.getKey(), picked);
    }
    return joined;
  }
}
