package org.noisebake.field;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.function.Parameter.Takes;
import org.noisebake.syntax.Expr;
import org.noisebake.syntax.Spelling;

/** Matches the arguments of a call, by position and by name, to its function's parameters. */
final class Arguments {
  private Arguments() {}

  /** One list a parameter, empty if the call leaves it out. */
  static List<List<Expr>> match(Function function, Expr.Application call) {
    List<Parameter> parameters = function.parameters();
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
          throw name.span()
              .error(
                  function.name()
                      + " has no parameter '"
                      + name.name()
                      + "'"
                      + Spelling.suggestOrList(name.name(), names));
        } else if (!matched.get(index).isEmpty()) {
          throw name.span().error("'" + name.name() + "' is given twice");
        }
        matched.get(index).add(value);
      } else if (named) {
        throw value
            .span()
            .error(
                "this follows a named argument, so it needs a name too: " + function.signature());
      } else if (next == parameters.size()) {
        throw value.span().error("this is one argument too many for " + function.signature());
      } else {
        matched.get(next).add(value);
        next += parameters.get(next).takes() == Takes.MANY ? 0 : 1;
      }
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (matched.get(i).isEmpty() && parameters.get(i).fallback() == null) {
        throw call.at().error("'" + names.get(i) + "' is missing from " + function.signature());
      }
    }
    return matched;
  }
}
