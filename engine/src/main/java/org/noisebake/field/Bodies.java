package org.noisebake.field;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.noisebake.field.NameScope.Local;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.function.Parameter.Takes;
import org.noisebake.recipe.Params;
import org.noisebake.recipe.UserFunction;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.syntax.expression.ExpressionParser;

/**
 * Writes out the calls of functions that are written in the recipe language: a recipe's own, and
 * those of the prelude. A call becomes the field that its body gives, so it has the same bits.
 */
final class Bodies {
  /** The functions of the prelude, each parsed when it is first called. */
  private static final Map<String, UserFunction> PARSED = new ConcurrentHashMap<>();

  private final Checker checker;
  private final CallChecker calls;

  Bodies(Checker checker, CallChecker calls) {
    this.checker = checker;
    this.calls = calls;
  }

  /** A call of one of the recipe's functions. */
  Field expand(UserFunction function, Expr.Application call, NameScope caller) {
    List<Parameter> parameters = new ArrayList<>();
    for (String name : function.parameters()) {
      Expr fallback = function.defaults().get(name);
      String shown = fallback == null ? null : Params.show(fallback);
      parameters.add(new Parameter(name, Takes.ANY, shown, 0, 0, List.of(), ""));
    }
    NameScope body = caller.enter(function.name(), false, call.span());
    List<Local> arguments = bind(function, parameters, call, caller, body);
    Field value = checker.field(function.value(), body);
    for (Local argument : arguments) {
      // A mistake in an argument is an error even if the body ignores it. A word may be a choice.
      if (!argument.used && argument.expr instanceof Expr.Application) {
        checker.field(argument.expr, argument.scope);
      }
    }
    return value;
  }

  /** A call of a function of the prelude, whose arguments must be as it declares them. */
  Field expand(
      Function declared, Binding.Prelude prelude, Expr.Application call, NameScope caller) {
    UserFunction function = PARSED.get(declared.name());
    if (function == null) {
      function = parse(declared, prelude.body());
      PARSED.put(declared.name(), function);
    }
    NameScope body = caller.enter(function.name(), true, call.span());
    List<Local> arguments = bind(function, declared.parameters(), call, caller, body);
    for (int i = 0; i < arguments.size(); i++) {
      Local argument = arguments.get(i);
      argument.field =
          calls.fit(
              declared,
              declared.parameters().get(i),
              checker.field(argument.expr, argument.scope),
              argument.scope.locate(argument.expr.span()));
    }
    return checker.field(function.value(), body);
  }

  /** Gives the body its parameters and its own fields, and returns the parameters. */
  private static List<Local> bind(
      UserFunction function,
      List<Parameter> parameters,
      Expr.Application call,
      NameScope caller,
      NameScope body) {
    List<List<Expr>> given = Arguments.match(function.name(), parameters, call, caller);
    List<Local> arguments = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      String name = function.parameters().get(i);
      Local argument =
          given.get(i).isEmpty()
              ? new Local(Objects.requireNonNull(function.defaults().get(name)), body.soFar())
              : new Local(given.get(i).get(0), caller);
      body.define(name, argument);
      arguments.add(argument);
    }
    for (Map.Entry<String, Expr> field : function.fields().entrySet()) {
      body.define(field.getKey(), new Local(field.getValue(), body));
    }
    return arguments;
  }

  private static UserFunction parse(Function declared, String body) {
    String[] lines = body.strip().split("\n", -1);
    Map<String, Expr> fields = new LinkedHashMap<>();
    for (int i = 0; i < lines.length - 1; i++) {
      int colon = lines[i].indexOf(':');
      fields.put(lines[i].substring(0, colon), expression(lines[i].substring(colon + 1)));
    }
    List<String> parameters = new ArrayList<>();
    Map<String, Expr> defaults = new LinkedHashMap<>();
    for (Parameter parameter : declared.parameters()) {
      parameters.add(parameter.name());
      String fallback = parameter.fallback();
      if (fallback != null) {
        defaults.put(
            parameter.name(),
            fallback.isEmpty()
                ? Objects.requireNonNull(fields.remove(parameter.name()))
                : expression(fallback));
      }
    }
    Expr value = expression(lines[lines.length - 1]);
    return new UserFunction(declared.name(), parameters, defaults, fields, value, value.span());
  }

  private static Expr expression(String text) {
    return ExpressionParser.parse("the prelude", text);
  }
}
