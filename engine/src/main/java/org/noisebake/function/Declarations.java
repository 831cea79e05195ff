package org.noisebake.function;

import static org.noisebake.function.Parameter.Takes.ANY;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.Takes.WHOLE;
import static org.noisebake.function.Parameter.any;
import static org.noisebake.function.Parameter.taking;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.function.Function.Result;

/** Collects declarations, group by group, and has the parameters that groups share. */
final class Declarations {
  static final Parameter SEED =
      taking(WHOLE, "seed", "Any whole number makes an unrelated copy.")
          .optional()
          .within(-0x1p53, 0x1p53);
  static final Parameter FIELD = taking(ANY, "f", "Any field.");
  static final Parameter SCALAR_FIELD = taking(SCALAR, "f", "A scalar field.");
  static final Parameter X = any("x", "The value.");
  static final Parameter A = any("a", "The first value.");
  static final Parameter B = any("b", "The second value.");

  private final List<Function> functions = new ArrayList<>();
  private String group = "";

  void group(String name) {
    group = name;
  }

  /** The function's name is that of the call that {@code example} starts with. */
  void add(String example, String help, Result result, Binding binding, Parameter... parameters) {
    String name = example.substring(0, example.indexOf('('));
    functions.add(new Function(name, group, result, binding, List.of(parameters), help, example));
  }

  List<Function> functions() {
    return functions;
  }
}
