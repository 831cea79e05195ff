package org.noisebake.field;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.recipe.UserFunction;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.expression.Expr;

/** Refuses functions that call themselves, directly or not, whether or not anything uses them. */
final class CallGraph {
  private final Map<String, UserFunction> functions;
  private final Set<String> cleared = new HashSet<>();
  private final List<String> chain = new ArrayList<>();

  private CallGraph(Map<String, UserFunction> functions) {
    this.functions = functions;
  }

  static void requireNoRecursion(Map<String, UserFunction> functions) {
    CallGraph graph = new CallGraph(functions);
    for (UserFunction function : functions.values()) {
      graph.visit(function);
    }
  }

  private void visit(UserFunction function) {
    if (cleared.contains(function.name())) {
      return;
    }
    chain.add(function.name());
    for (Expr expression : function.expressions()) {
      for (Expr part : expression.parts()) {
        if (part instanceof Expr.Application call && !call.operator()) {
          visit(call);
        }
      }
    }
    cleared.add(chain.remove(chain.size() - 1));
  }

  private void visit(Expr.Application call) {
    String name = call.function();
    UserFunction callee = functions.get(name);
    if (callee == null) {
      return;
    } else if (chain.contains(name)) {
      String advice =
          FunctionTable.find(name, false) == null
              ? "; there is no recursion"
              : "; it hides the built-in function, so rename it";
      throw call.at().error("'" + name + "' calls itself: " + Checker.cycle(chain, name) + advice);
    } else if (chain.size() == Limits.NESTING) {
      throw call.at().error(Limits.TOO_DEEP);
    }
    visit(callee);
  }
}
