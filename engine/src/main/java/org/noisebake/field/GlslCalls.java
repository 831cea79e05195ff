package org.noisebake.field;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.field.Field.Constant;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.function.Parameter.Takes;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.recipe.Library;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.userglsl.GlslFunction;
import org.noisebake.userglsl.GlslLibrary;
import org.noisebake.userglsl.graph.ExactFunction;

/** Checks calls of the functions in a recipe's GLSL files. */
final class GlslCalls {
  private final Checker checker;
  private final Interner interner;
  private final Constants constants;
  private final Library library;
  private final GlslLibrary glsl;

  /** Compiles the files, whether or not anything calls them. */
  GlslCalls(Checker checker, Library library, Interner interner, Constants constants) {
    this.checker = checker;
    this.interner = interner;
    this.constants = constants;
    this.library = library;
    glsl = GlslLibrary.of(library);
  }

  Set<String> names() {
    return glsl.names();
  }

  /** Null if no file has a function of the name. */
  @Nullable Field check(Expr.Application call, NameScope scope) {
    Span at = scope.locate(call.at());
    List<GlslFunction> overloads = glsl.overloads(call.function(), at);
    if (overloads.isEmpty()) {
      return null;
    } else if (library.functions().containsKey(call.function())) {
      throw at.error(
          "'%s' is a function both in the recipe and in %s; rename one"
              .formatted(call.function(), overloads.get(0).file));
    }
    IdentityHashMap<Expr, Field> given = new IdentityHashMap<>();
    for (Expr.Argument argument : call.arguments()) {
      given.put(argument.value(), checker.field(argument.value(), scope));
    }
    GlslFunction best = null;
    GlslFunction rival = null;
    for (GlslFunction overload : overloads) {
      if (fits(overload, arguments(overload, call, scope, given))) {
        int lead = best == null ? 1 : floatParameters(overload) - floatParameters(best);
        rival = lead == 0 ? overload : lead > 0 ? null : rival;
        best = lead > 0 ? overload : best;
      }
    }
    if (best == null) {
      throw at.error(mismatch(call, given, overloads));
    } else if (rival != null) {
      throw at.error(
          "this could be %s or %s; wrap the one that you mean in GLSL"
              .formatted(best.signature(), rival.signature()));
    }
    return call(
        best,
        Objects.requireNonNull(arguments(best, call, scope, given)),
        scope.locate(call.span()));
  }

  /** In the order of the parameters; null if they do not match them in number and name. */
  private static @Nullable List<Field> arguments(
      GlslFunction function,
      Expr.Application call,
      NameScope scope,
      IdentityHashMap<Expr, Field> given) {
    List<Field> arguments = new ArrayList<>();
    try {
      for (List<Expr> one : Arguments.match(function.name(), parameters(function), call, scope)) {
        arguments.add(given.get(one.get(0)));
      }
      return arguments;
    } catch (InputException mismatch) {
      return null;
    }
  }

  private static List<Parameter> parameters(GlslFunction function) {
    List<Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < function.parameterCount(); i++) {
      parameters.add(
          new Parameter(function.parameterName(i), Takes.ANY, null, 0, 0, List.of(), ""));
    }
    return parameters;
  }

  private static boolean fits(GlslFunction function, @Nullable List<Field> arguments) {
    for (int i = 0; arguments != null && i < arguments.size(); i++) {
      if (arguments.get(i).type().size() != function.parameterSize(i)) {
        return false;
      }
    }
    return arguments != null;
  }

  /** A recipe's numbers are floats, so the overload that takes the most of them as such wins. */
  private static int floatParameters(GlslFunction function) {
    int count = 0;
    for (int i = 0; i < function.parameterCount(); i++) {
      count += function.takesFloats(i) ? 1 : 0;
    }
    return count;
  }

  private static String mismatch(
      Expr.Application call, IdentityHashMap<Expr, Field> given, List<GlslFunction> overloads) {
    List<String> types = new ArrayList<>();
    for (Expr.Argument argument : call.arguments()) {
      String name = argument.name() == null ? "" : argument.name().name() + "=";
      types.add(name + Objects.requireNonNull(given.get(argument.value())).type());
    }
    List<String> signatures = new ArrayList<>();
    for (GlslFunction overload : overloads) {
      signatures.add(overload.signature());
    }
    boolean hides = FunctionTable.find(call.function(), false) != null;
    return "no %s takes (%s); %s has %s%s"
        .formatted(
            call.function(),
            String.join(", ", types),
            overloads.get(0).file,
            String.join(" and ", signatures),
            hides ? ", which hides the built-in function" : "");
  }

  private Field call(GlslFunction function, List<Field> given, Span span) {
    List<List<Field>> arguments = new ArrayList<>();
    List<@Nullable Float> known = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      Field argument = given.get(i);
      // A count such as 2 * n is worked out here, so that the loops that it ends can be counted.
      Optional<Constant> count =
          function.takesFloats(i) ? Optional.empty() : constants.of(argument);
      argument = count.isPresent() ? interner.intern(count.get()) : argument;
      arguments.add(List.of(argument));
      for (int k = 0; k < argument.type().size(); k++) {
        known.add(argument instanceof Constant constant ? (float) constant.number(k) : null);
      }
    }
    ExactFunction exact = function.exact();
    Binding binding = new Binding.Glsl(exact, exact.effort(known));
    Function declared =
        new Function(
            function.name(), "", Function.Result.BUILT, binding, parameters(function), "", "");
    Field call = new Field.Call(declared, arguments, Type.vector(function.resultSize()), span);
    return interner.share("glsl " + function.signature(), arguments, call);
  }

  /**
   * What to add to the error for a name that is no function's. Empty if the files have no part in
   * it.
   */
  String whyNot(String name) {
    Path file = glsl.mentions(name);
    return file == null
        ? ""
        : " that takes and returns only numbers and vectors; wrap the one in " + file + " in GLSL";
  }
}
