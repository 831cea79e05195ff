package org.noisebake.field;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.function.Parameter.Takes;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.expression.Expr;

/** Matches the arguments of a call, by position and by name, to its function's parameters. */
public final class Arguments {
  private Arguments() {}

  /** Whether an expression gives this name to a built-in function as a path. */
  public static boolean isPath(String name, Expr expression) {
    for (Expr part : expression.parts()) {
      if (part instanceof Expr.Application call && isPath(name, call)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPath(String name, Expr.Application call) {
    Function function = FunctionTable.find(call.function(), call.operator());
    for (int i = 0; function != null && i < function.parameters().size(); i++) {
      if (function.parameters().get(i).takes() == Takes.PATH) {
        for (Expr given :
            match(function.name(), function.parameters(), call, NameScope.RECIPE).get(i)) {
          if (given instanceof Expr.Name word && word.name().equals(name)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** One list a parameter, empty if the call leaves it out. */
  static List<List<Expr>> match(
      String function, List<Parameter> parameters, Expr.Application call, NameScope scope) {
    List<List<Expr>> matched = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (Parameter parameter : parameters) {
      matched.add(new ArrayList<>());
      names.add(parameter.name());
    }
    int next = 0;
    boolean named = false;
    for (Expr.Argument argument : call.arguments()) {
      Expr.Name name = argument.name();
      Expr value = argument.value();
      if (name != null) {
        named = true;
        int index = names.indexOf(name.name());
        if (index < 0) {
          throw scope
              .locate(name.span())
              .error(
                  function
                      + " has no parameter '"
                      + name.name()
                      + "'"
                      + Spelling.suggestOrList(name.name(), names));
        } else if (!matched.get(index).isEmpty()) {
          throw scope.locate(name.span()).error("'" + name.name() + "' is given twice");
        }
        matched.get(index).add(value);
      } else if (named) {
        throw scope
            .locate(value.span())
            .error(
                "this follows a named argument, so it needs a name too: "
                    + Function.signature(function, parameters));
      } else if (next == parameters.size()) {
        throw scope
            .locate(value.span())
            .error("this is one argument too many for " + Function.signature(function, parameters));
      } else {
        matched.get(next).add(value);
        next += parameters.get(next).takes() == Takes.MANY ? 0 : 1;
      }
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (matched.get(i).isEmpty() && parameters.get(i).fallback() == null) {
        throw scope
            .locate(call.at())
            .error(
                "'"
                    + names.get(i)
                    + "' is missing from "
                    + Function.signature(function, parameters));
      }
    }
    return matched;
  }
}
