package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.userglsl.graph.Primitive;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;

/**
 * A part of a variable. An index that is out of range is taken as the nearest that is not.
 *
 * @param offsets where the part may start among the variable's scalars
 * @param which the index of the offset at which it does
 */
record Pointer(int variable, DataType type, List<Integer> offsets, Scalar which) {
  static Pointer to(int variable, DataType type, ScalarGraph graph) {
    return new Pointer(variable, type, List.of(0), graph.integer(0));
  }

  Pointer part(Scalar index, boolean signed, ScalarGraph graph) {
    int count = type.parts().size();
    Integers integers = new Integers(graph);
    Scalar positive = signed ? integers.max(index, graph.integer(0), true) : index;
    Scalar within = integers.min(positive, graph.integer(count - 1), false);
    Integer known = within.constant();
    List<Integer> starts = new ArrayList<>();
    if (known != null) {
      for (int offset : offsets) {
        starts.add(offset + type.offsetOf(known));
      }
      return new Pointer(variable, type.parts().get(known), starts, which);
    }
    // Only a struct has parts that differ, and its index is a constant.
    DataType element = type.parts().get(0);
    for (int offset : offsets) {
      for (int i = 0; i < count; i++) {
        starts.add(offset + i * element.size());
      }
    }
    Scalar first = graph.apply(Primitive.INTEGER_MULTIPLY, which, graph.integer(count));
    return new Pointer(
        variable, element, starts, graph.apply(Primitive.INTEGER_ADD, first, within));
  }

  /** The part of a variable that has these scalars. */
  List<Scalar> load(List<Scalar> all, ScalarGraph graph) {
    List<Scalar> loaded = new ArrayList<>();
    for (int i = 0; i < type.size(); i++) {
      List<Scalar> choices = new ArrayList<>();
      for (int offset : offsets) {
        choices.add(all.get(offset + i));
      }
      loaded.add(graph.choose(choices, which));
    }
    return loaded;
  }

  /** A variable's scalars, with the part replaced. */
  List<Scalar> store(List<Scalar> all, List<Scalar> value, ScalarGraph graph) {
    List<Scalar> stored = new ArrayList<>(all);
    for (int choice = 0; choice < offsets.size(); choice++) {
      Scalar chosen = graph.apply(Primitive.SAME, which, graph.integer(choice));
      for (int i = 0; i < value.size(); i++) {
        int at = offsets.get(choice) + i;
        stored.set(at, graph.pick(chosen, value.get(i), all.get(at)));
      }
    }
    return stored;
  }
}
