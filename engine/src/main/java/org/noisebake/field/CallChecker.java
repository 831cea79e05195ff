package org.noisebake.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.field.Field.Constant;
import org.noisebake.field.NameScope.Local;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.function.Parameter.Takes;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.function.table.InternalFunctions;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.UserFunction;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.expression.Expr;

/**
 * Checks calls. That of a built-in function becomes a {@link Field.Call}. That of a function
 * written in the recipe language becomes its body, so nothing later knows of the call.
 */
final class CallChecker {
  private final Checker checker;
  private final Recipe recipe;
  private final Interner interner;
  private final Constants constants;
  private final Typing typing;
  private final Bodies bodies;

  /** Null if the recipe has no GLSL. */
  private final @Nullable GlslCalls glsl;

  CallChecker(Checker checker, Recipe recipe, Interner interner, Constants constants) {
    this.checker = checker;
    this.recipe = recipe;
    this.interner = interner;
    this.constants = constants;
    this.bodies = new Bodies(checker, this);
    this.typing = new Typing(recipe.canvas());
    boolean plain = recipe.library().glslFiles().isEmpty();
    this.glsl = plain ? null : new GlslCalls(checker, recipe.library(), interner, constants);
  }

  /** This is where a function's name is resolved. The recipe's own hide the built-in ones. */
  Field check(Expr.Application call, NameScope scope) {
    boolean seesRecipe = !call.operator() && !scope.isPrelude();
    Field foreign = seesRecipe && glsl != null ? glsl.check(call, scope) : null;
    if (foreign != null) {
      return foreign;
    }
    UserFunction own = seesRecipe ? recipe.library().functions().get(call.function()) : null;
    if (own != null) {
      return bodies.expand(own, call, scope);
    }
    Function function = FunctionTable.find(call.function(), call.operator());
    if (function == null && scope.isPrelude()) {
      function = InternalFunctions.find(call.function());
    }
    if (function == null) {
      throw unknown(call, scope);
    }
    return function.binding() instanceof Binding.Prelude prelude
        ? bodies.expand(function, prelude, call, scope)
        : builtIn(function, call, scope);
  }

  private InputException unknown(Expr.Application call, NameScope scope) {
    String ours = FunctionTable.ourNameFor(call.function());
    List<String> known = new ArrayList<>(recipe.library().functions().keySet());
    known.addAll(FunctionTable.names());
    known.addAll(glsl == null ? List.of() : glsl.names());
    String hint = glsl == null ? "" : glsl.whyNot(call.function());
    if (hint.isEmpty()) {
      hint =
          ours == null
              ? Spelling.suggest(call.function(), known)
              : "; here it is called '" + ours + "'";
    }
    return scope.locate(call.at()).error("there is no function '" + call.function() + "'" + hint);
  }

  private Field builtIn(Function function, Expr.Application call, NameScope scope) {
    Span span = scope.locate(call.span());
    List<List<Expr>> given = Arguments.match(function.name(), function.parameters(), call, scope);
    List<List<Field>> arguments = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      Parameter parameter = function.parameters().get(i);
      List<Field> fields = new ArrayList<>();
      for (Expr expr : given.get(i)) {
        fields.addAll(argument(function, parameter, expr, scope));
      }
      Field fallback = fields.isEmpty() ? fallback(parameter, arguments, span) : null;
      if (fallback != null && fallback.type().size() > 1) {
        throw span.error(
            function.name()
                + " of a "
                + fallback.type()
                + " needs '"
                + parameter.name()
                + "', which takes a scalar");
      }
      arguments.add(fallback == null ? fields : List.of(fit(function, parameter, fallback, span)));
    }
    Field.Call typed = new Field.Call(function, arguments, Type.SCALAR, span);
    if (function.binding() == Binding.Pattern.SCATTER && typed.chooses("top")) {
      return topOfScatter(typed);
    }
    Binding.Operation operation = typed.operation();
    return operation == Binding.Operation.MIN || operation == Binding.Operation.MAX
        ? inPairs(typed)
        : call(function, arguments, span);
  }

  /** {@code min(a, b, c)} as {@code min(min(a, b), c)}. */
  private Field inPairs(Field.Call call) {
    List<Field> operands = call.operands();
    Field result = operands.get(0);
    for (Field next : operands.subList(1, operands.size())) {
      result =
          call(call.function(), List.of(List.of(result), List.of(next), List.of()), call.span());
    }
    return result;
  }

  /**
   * The search for the top stamp is a field of its own, so scatters that differ only in what they
   * show share it as any two fields share a part.
   */
  private Field topOfScatter(Field.Call scatter) {
    Function search = InternalFunctions.TOP_STAMP;
    List<List<Field>> layout = new ArrayList<>();
    for (Parameter parameter : search.parameters()) {
      layout.add(scatter.all(parameter.name()));
    }
    Field stamp = call(search, layout, scatter.span());
    return call(
        InternalFunctions.IN_STAMP,
        List.of(scatter.all("f"), scatter.all("background"), List.of(stamp)),
        scatter.span());
  }

  private Field call(Function function, List<List<Field>> arguments, Span span) {
    Type type = typing.of(new Field.Call(function, arguments, Type.SCALAR, span));
    // The parts of a scatter have its name, but each has another number of arguments.
    return interner.share(
        function.name() + "()", arguments, new Field.Call(function, arguments, type, span));
  }

  private List<Field> argument(Function function, Parameter parameter, Expr expr, NameScope scope) {
    if (parameter.takes() == Takes.CHOICE) {
      return List.of(choice(parameter, expr, scope));
    } else if (parameter.takes() == Takes.PATH) {
      return List.of(path(parameter, follow(expr, scope, List.of())));
    } else if (parameter.takes() != Takes.LIST) {
      return List.of(
          fit(function, parameter, checker.field(expr, scope), scope.locate(expr.span())));
    }
    Local typed = follow(expr, scope, List.of());
    if (!(typed.expr instanceof Expr.Sequence list) || list.items().isEmpty()) {
      throw error(typed, "'" + parameter.name() + "' takes a list, such as [0, 0.3, 1]");
    }
    List<Field> items = new ArrayList<>();
    for (Expr item : list.items()) {
      Span span = typed.scope.locate(item.span());
      items.add(fit(function, parameter, checker.field(item, typed.scope), span));
    }
    return items;
  }

  /**
   * What was typed for an argument that is no field, through the parameters that hand it on. One of
   * the {@code words} means itself, even if a parameter has its name.
   */
  private static Local follow(Expr expr, NameScope scope, List<String> words) {
    Local typed = new Local(expr, scope);
    // The bound ends a cycle of a function's own fields.
    for (int steps = 0; steps < Checker.DEPTH && typed.expr instanceof Expr.Name name; steps++) {
      Local next = words.contains(name.name()) ? null : typed.scope.find(name.name());
      if (next == null) {
        break;
      }
      next.used = true;
      typed = next;
    }
    return typed;
  }

  private static InputException error(Local typed, String message) {
    return typed.scope.locate(typed.expr.span()).error(message);
  }

  private Field choice(Parameter parameter, Expr expr, NameScope scope) {
    Local typed = follow(expr, scope, parameter.choices());
    String word = typed.expr instanceof Expr.Name name ? name.name() : "";
    int index = parameter.choices().indexOf(word);
    if (index < 0) {
      String hint =
          typed.expr instanceof Expr.FileName
              ? "; a choice takes no quotes"
              : Spelling.suggestOrList(word, parameter.choices());
      throw error(typed, "this is not a choice for '" + parameter.name() + "'" + hint);
    }
    return interner.literal(index, scope.locate(expr.span()));
  }

  private Field path(Parameter parameter, Local typed) {
    Expr param = typed.expr instanceof Expr.Name name ? recipe.params().get(name.name()) : null;
    if (!((param != null ? param : typed.expr) instanceof Expr.FileName file)) {
      throw error(
          typed,
          "'"
              + parameter.name()
              + "' takes a path in quotes, such as \"logo.png\", or a param written"
              + " {file: logo.png}");
    }
    Span span = param != null ? file.span() : typed.scope.locate(file.span());
    return interner.share("file " + file.path(), List.of(), new Field.FilePath(file.path(), span));
  }

  private @Nullable Field fallback(Parameter parameter, List<List<Field>> earlier, Span span) {
    String text = parameter.fallback();
    if (text == null || text.isEmpty()) {
      return null;
    } else if (text.equals("f")) {
      return earlier.get(0).get(0);
    }
    return interner.literal(parameter.takes() == Takes.CHOICE ? 0 : Double.parseDouble(text), span);
  }

  /** The argument as its parameter needs it: checked and, for a constant one, worked out. */
  Field fit(Function function, Parameter parameter, Field argument, Span span) {
    Optional<Constant> constant = constants.of(argument);
    new ArgumentRules(function.name(), parameter, recipe.canvas().dimensions(), span)
        .check(argument.type(), constant);
    boolean reseeds = function.binding() == Binding.Domain.RESEED && parameter.name().equals("n");
    if (parameter.takes().isConstant() || (reseeds && constant.isPresent())) {
      return interner.intern(constant.orElseThrow());
    }
    return function.binding() instanceof Binding.Domain && argument instanceof Constant literal
        ? interner.place(literal)
        : argument;
  }
}
