package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.noisebake.userglsl.graph.Floats;
import org.noisebake.userglsl.graph.Primitive;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;

/**
 * Between a recipe's numbers, which are all tame floats, and the types of the function it calls.
 */
record Conversions(ScalarGraph graph, Floats floats) {
  /** One more argument. An integer is truncated, and a bool is whether the number is not 0. */
  List<Scalar> argument(DataType type) {
    List<Scalar> components = new ArrayList<>();
    for (int i = 0; i < type.size(); i++) {
      Scalar x = graph.argument();
      components.add(
          switch (Objects.requireNonNull(type.sort())) {
            case FLOAT -> x;
            case INTEGER -> type.signed() ? graph.apply(Primitive.TO_INT, x) : floats.toUint(x);
            case BOOL -> graph.not(graph.apply(Primitive.EQUAL, x, floats.of(0)));
          });
    }
    return components;
  }

  List<Scalar> result(List<Scalar> value, DataType type) {
    List<Scalar> numbers = new ArrayList<>();
    for (Scalar x : value) {
      numbers.add(
          switch (x.sort) {
            case FLOAT -> floats.tame(x);
            case INTEGER -> type.signed() ? floats.fromInt(x) : floats.fromUint(x);
            case BOOL -> graph.pick(x, floats.of(1), floats.of(0));
          });
    }
    return numbers;
  }
}
