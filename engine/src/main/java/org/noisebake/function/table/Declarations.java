package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.ANY;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.Takes.WHOLE;
import static org.noisebake.function.Parameter.any;
import static org.noisebake.function.Parameter.taking;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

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
    addWithin(
        example.substring(0, example.indexOf('(')), example, help, result, binding, parameters);
  }

  /** A function that stands somewhere inside its example. */
  void addWithin(
      String name,
      String example,
      String help,
      Result result,
      Binding binding,
      Parameter... parameters) {
    functions.add(new Function(name, group, result, binding, List.of(parameters), help, example));
  }

  /** A function of the prelude; see {@link Binding.Prelude} for the form of its body. */
  void write(String example, String help, String body, Parameter... parameters) {
    add(example, help, Result.WRITTEN, new Binding.Prelude(body), parameters);
  }

  List<Function> functions() {
    return functions;
  }
}
