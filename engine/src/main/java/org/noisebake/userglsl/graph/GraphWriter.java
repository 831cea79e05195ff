package org.noisebake.userglsl.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a graph as a GLSL function for a kernel. None of the user's names is in it. An {@code @}
 * stands for the function's name, which the kernel chooses.
 */
final class GraphWriter {
  private final ScalarGraph graph;
  private final BitSet needed;
  private final StringBuilder text = new StringBuilder();

  private GraphWriter(ScalarGraph graph, BitSet needed) {
    this.graph = graph;
    this.needed = needed;
  }

  static String write(ScalarGraph graph, BitSet needed, List<Scalar> results) {
    return new GraphWriter(graph, needed).function(results);
  }

  private String function(List<Scalar> results) {
    for (Map.Entry<List<Integer>, String> table : graph.tables.entrySet()) {
      List<String> words = new ArrayList<>();
      for (int word : table.getKey()) {
        words.add(Integer.toUnsignedString(word) + "u");
      }
      line(0, "const uint " + table.getValue() + "[] = uint[](" + String.join(", ", words) + ");");
    }
    String type = results.size() == 1 ? "float" : "vec" + results.size();
    StringBuilder parameters = new StringBuilder("uint seed, uint firstLoop");
    for (Scalar argument : graph.arguments) {
      parameters.append(", float ").append(name(argument));
    }
    line(0, type + " @(" + parameters + ") {");
    scope(null, 1);
    List<String> names = new ArrayList<>();
    for (Scalar result : results) {
      names.add(name(result));
    }
    line(1, "return " + type + "(" + String.join(", ", names) + ");");
    line(0, "}");
    return text.toString();
  }

  private void scope(@Nullable UserLoop scope, int depth) {
    for (Scalar scalar : graph.within(scope, needed)) {
      switch (scalar.derivation) {
        case OPERATION -> declare(depth, scalar, name(scalar), expression(scalar));
        case CONSTANT -> {
          if (scalar.sort == Sort.FLOAT) {
            declare(depth, scalar, name(scalar), scalar.template);
          }
        }
        case CARRIED -> declare(depth, scalar, name(scalar), next(scalar));
        case LOOP -> loop(graph.indexOfLoop(scalar), depth);
        case INPUT, LAST -> {}
      }
    }
  }

  /**
   * The loop is left only at its top, and what is used after it is one of its variables. Mesa 22
   * goes on changing any other value of an invocation that has left, until its neighbours have too.
   */
  private void loop(int index, int depth) {
    UserLoop loop = graph.loops.get(index);
    List<Scalar> carried = used(loop.carried);
    List<Scalar> lasts = used(loop.lasts.values());
    for (Scalar variable : carried) {
      // A counter whose start no driver knows cannot be mistaken for a simpler one.
      String opaque = variable.sort == Sort.INTEGER ? " | noBits" : "";
      declare(depth, variable, next(variable), name(variable.operands[0]) + opaque);
    }
    for (Scalar last : lasts) {
      declare(depth, last, name(last), last.sort.glsl + "(0)");
    }
    String due = "due" + index;
    line(depth, "[[dont_unroll]] for (bool " + due + " = noBits == 0u; " + due + "; ) {");
    scope(loop, depth + 1);
    for (Scalar variable : carried) {
      line(depth + 1, next(variable) + " = " + name(variable.operands[1]) + ";");
    }
    for (Scalar last : lasts) {
      line(depth + 1, name(last) + " = " + name(last.operands[0]) + ";");
    }
    line(depth + 1, due + " = goesOn(" + name(loop.goesOn()) + ", firstLoop, " + index + "u);");
    line(depth, "}");
  }

  private List<Scalar> used(Collection<Scalar> scalars) {
    List<Scalar> used = new ArrayList<>();
    for (Scalar scalar : scalars) {
      if (needed.get(scalar.number)) {
        used.add(scalar);
      }
    }
    return used;
  }

  private static String expression(Scalar scalar) {
    StringBuilder expression = new StringBuilder(scalar.template);
    for (Scalar operand : scalar.operands) {
      int at = expression.indexOf("$");
      expression.replace(at, at + 1, name(operand));
    }
    return expression.toString();
  }

  private static String name(Scalar scalar) {
    boolean plain =
        scalar.derivation == Scalar.Derivation.INPUT
            || (scalar.bits != null && scalar.sort != Sort.FLOAT);
    return plain ? scalar.template : "s" + scalar.number;
  }

  private static String next(Scalar variable) {
    return "next" + variable.number;
  }

  private void declare(int depth, Scalar scalar, String name, String value) {
    line(depth, scalar.sort.glsl + " " + name + " = " + value + ";");
  }

  private void line(int depth, String line) {
    text.append("  ".repeat(depth)).append(line).append('\n');
  }
}
