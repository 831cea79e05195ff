package org.noisebake.function.table;

import static org.noisebake.function.table.Declarations.A;
import static org.noisebake.function.table.Declarations.B;
import static org.noisebake.function.table.Declarations.X;

import org.noisebake.function.Binding.Operation;
import org.noisebake.function.Binding.Pointwise;
import org.noisebake.function.Function.Result;

/** The operators, which have no entry in the reference. */
final class Operators {

  private Operators() {}

  static void declare(Declarations table) {
    table.add("+()", "", Result.SUM, Pointwise.of("exact", "Add", Operation.ADD), A, B);
    table.add("-()", "", Result.SUM, Pointwise.of("exact", "Subtract", Operation.SUBTRACT), A, B);
    table.add(
        "*()", "", Result.PRODUCT, Pointwise.of("exact", "Multiply", Operation.MULTIPLY), A, B);
    table.add("/()", "", Result.PRODUCT, Pointwise.of("exact", "Divide", Operation.DIVIDE), A, B);
    table.add("negate()", "", Result.SAME, Pointwise.of("exact", "Negate", Operation.NEGATE), X);
    table.add("not()", "", Result.EACH, Pointwise.of("exact", "Not", Operation.UNIT), X);
    String[] tests = {
      "<", "Less", "<=", "AtMost", ">", "Greater", ">=", "AtLeast", "==", "Equal", "!=", "Unequal",
      "and", "And", "or", "Or"
    };
    for (int i = 0; i < tests.length; i += 2) {
      table.add(
          tests[i] + "()",
          "",
          Result.EACH,
          Pointwise.of("exact", tests[i + 1], Operation.UNIT),
          A,
          B);
    }
  }
}
