package org.noisebake.field;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.field.Field.Constant;
import org.noisebake.field.Field.Variable.Unit;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.FunctionTable;
import org.noisebake.function.Parameter;
import org.noisebake.function.Parameter.Takes;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Recipe;
import org.noisebake.syntax.Expr;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Spelling;

/** Resolves a recipe's names and checks its types. It recurses up to {@link #DEPTH} deep. */
public final class Checker {
  /** The longest chain of operations, through all fields, from an output down to a number. */
  public static final int DEPTH = 5_000;

  private static final List<String> VARIABLES =
      List.of("u", "v", "w", "x", "y", "z", "t", "uv", "p");

  private final Recipe recipe;
  private final Typing typing;
  private final Constants constants = new Constants();
  private final Map<String, Field> named = new HashMap<>();
  private final Set<String> resolving = new LinkedHashSet<>();
  private final Map<String, Field> byText = new HashMap<>();
  private final IdentityHashMap<Field, Numbering> numberings = new IdentityHashMap<>();
  private int depth;

  /** A field's number within the recipe, and the longest chain of operations below it. */
  private record Numbering(int number, int height) {}

  private Checker(Recipe recipe) {
    this.recipe = recipe;
    this.typing = new Typing(recipe.canvas());
  }

  /** Checks a recipe. Params and fields that no output uses are checked too. */
  public static CheckedRecipe check(Recipe recipe) {
    Checker checker = new Checker(recipe);
    for (Map<String, Expr> definitions : List.of(recipe.params(), recipe.fields())) {
      for (Map.Entry<String, Expr> definition : definitions.entrySet()) {
        checker.name(definition.getKey(), definition.getValue().span());
      }
    }
    Map<String, Field> outputs = new LinkedHashMap<>();
    for (Output output : recipe.outputs()) {
      outputs.put(output.name(), checker.field(output.value()));
    }
    return new CheckedRecipe(outputs, checker.named);
  }

  private Field field(Expr expr) {
    requireDepth(++depth, expr.span());
    Field field;
    if (expr instanceof Expr.Literal literal) {
      field = literal(literal.value(), expr.span());
    } else if (expr instanceof Expr.Colour colour) {
      field =
          intern(
              new Constant(
                  colour.components(),
                  false,
                  Type.colour(colour.components().size()),
                  expr.span()));
    } else if (expr instanceof Expr.Name name) {
      field = name(name.name(), expr.span());
    } else if (expr instanceof Expr.Swizzle swizzle) {
      field = pick(swizzle);
    } else if (expr instanceof Expr.Application call) {
      field = call(call);
    } else {
      throw expr.span()
          .error("a list in brackets goes only with a ramp's 'at'; for a vector write vec2(a, b)");
    }
    depth--;
    return field;
  }

  private static void requireDepth(int depth, Span span) {
    if (depth > DEPTH) {
      throw span.error("this chain of operations and fields is longer than the limit of " + DEPTH);
    }
  }

  private Field literal(double number, Span span) {
    return intern(new Constant(List.of(number), false, Type.SCALAR, span));
  }

  private Field name(String name, Span span) {
    if (name.equals("pi") || name.equals("tau")) {
      return literal(name.equals("pi") ? Math.PI : 2 * Math.PI, span);
    } else if (VARIABLES.contains(name)) {
      return share(name, List.of(), variable(name, span));
    }
    Field field = named.get(name);
    if (field == null) {
      field = define(name, span);
      named.put(name, field);
    }
    return field;
  }

  private Field variable(String name, Span span) {
    Unit unit = name.equals("t") ? Unit.TIME : "xyzp".contains(name) ? Unit.WIDTHS : Unit.IMAGES;
    int size = name.equals("uv") ? 2 : name.equals("p") ? recipe.canvas().dimensions() : 1;
    int axis = Math.max(0, Math.max("xyz".indexOf(name), "uvw".indexOf(name)));
    return new Field.Variable(unit, axis, Type.vector(size), span);
  }

  private Field define(String name, Span use) {
    Expr param = recipe.params().get(name);
    Expr definition = param != null ? param : recipe.fields().get(name);
    if (definition == null) {
      throw use.error("there is no field or param '" + name + "'" + hint(name));
    } else if (!resolving.add(name)) {
      List<String> chain = new ArrayList<>(resolving);
      List<String> cycle = chain.subList(chain.indexOf(name), chain.size());
      String path = cycle.size() > 8 ? name + " -> ..." : String.join(" -> ", cycle);
      throw use.error("'" + name + "' is defined by itself: " + path + " -> " + name);
    }
    Field field = field(definition);
    resolving.remove(name);
    if (param == null) {
      return field;
    }
    Optional<Constant> value = constants.of(field);
    if (value.isEmpty()) {
      throw param.span().error("a param is a number, a vector or a colour; move this to 'fields'");
    }
    return share(
        "param " + name,
        List.of(),
        new Constant(value.get().numbers(), true, field.type(), param.span()));
  }

  private String hint(String name) {
    Function function = FunctionTable.find(name, false);
    if (function != null) {
      return "; it is a function: " + function.signature();
    }
    for (Output output : recipe.outputs()) {
      if (output.name().equals(name)) {
        return "; it is an output, so move it to 'fields' to use it here";
      }
    }
    List<String> known = new ArrayList<>(recipe.params().keySet());
    known.addAll(recipe.fields().keySet());
    known.addAll(List.of("pi", "tau"));
    known.addAll(VARIABLES);
    return Spelling.suggest(name, known);
  }

  private Field pick(Expr.Swizzle swizzle) {
    Field value = field(swizzle.value());
    Type type = value.type();
    String letters = swizzle.letters();
    String alphabet =
        ("xyzw".indexOf(letters.charAt(0)) >= 0 ? "xyzw" : "rgba").substring(0, type.size());
    List<Integer> components = new ArrayList<>();
    for (int i = 0; i < letters.length(); i++) {
      components.add(alphabet.indexOf(letters.charAt(i)));
    }
    int size = components.size();
    if (components.contains(-1) || size > 4) {
      throw swizzle
          .at()
          .error(
              "a "
                  + type
                  + " has the components "
                  + "xyzw".substring(0, type.size())
                  + " or "
                  + "rgba".substring(0, type.size())
                  + "; pick up to four of one kind");
    }
    Type picked = Type.vector(size);
    if (type.isColour() && size >= 3 && !components.subList(0, 3).contains(3)) {
      picked = Type.colour(size);
    } else if (type.isSigned() && (size == 2 || size == 3)) {
      picked =
          type.size() == 3 && components.equals(List.of(0, 1, 2)) ? type : Type.direction(size);
    }
    return share(
        "." + components,
        List.of(List.of(value)),
        new Field.Pick(value, components, picked, swizzle.span()));
  }

  private Field call(Expr.Application call) {
    Function function = FunctionTable.find(call.function(), call.operator());
    if (function == null) {
      String ours = FunctionTable.ourNameFor(call.function());
      String hint =
          ours == null
              ? Spelling.suggest(call.function(), FunctionTable.names())
              : "; here it is called '" + ours + "'";
      throw call.at().error("there is no function '" + call.function() + "'" + hint);
    }
    List<List<Expr>> given = Arguments.match(function, call);
    List<List<Field>> arguments = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      Parameter parameter = function.parameters().get(i);
      List<Field> fields = new ArrayList<>();
      for (Expr expr : items(parameter, given.get(i))) {
        fields.add(
            parameter.takes() == Takes.CHOICE
                ? choice(parameter, expr)
                : fit(function, parameter, field(expr), expr.span()));
      }
      Field fallback = fields.isEmpty() ? fallback(parameter, arguments, call.span()) : null;
      arguments.add(
          fallback == null ? fields : List.of(fit(function, parameter, fallback, call.span())));
    }
    Type type = typing.of(new Field.Call(function, arguments, Type.SCALAR, call.span()));
    return share(
        function.name() + "()", arguments, new Field.Call(function, arguments, type, call.span()));
  }

  private static List<Expr> items(Parameter parameter, List<Expr> given) {
    if (parameter.takes() != Takes.LIST || given.isEmpty()) {
      return given;
    } else if (given.get(0) instanceof Expr.Sequence list && !list.items().isEmpty()) {
      return list.items();
    }
    throw given.get(0).span().error("'" + parameter.name() + "' takes a list, such as [0, 0.3, 1]");
  }

  private @Nullable Field fallback(Parameter parameter, List<List<Field>> earlier, Span span) {
    String text = parameter.fallback();
    if (text == null || text.isEmpty()) {
      return null;
    } else if (text.equals("f")) {
      return earlier.get(0).get(0);
    }
    return literal(parameter.takes() == Takes.CHOICE ? 0 : Double.parseDouble(text), span);
  }

  private Field choice(Parameter parameter, Expr expr) {
    String word = expr instanceof Expr.Name name ? name.name() : "";
    int index = parameter.choices().indexOf(word);
    if (index < 0) {
      throw expr.span()
          .error(
              "this is not a choice for '"
                  + parameter.name()
                  + "'"
                  + Spelling.suggestOrList(word, parameter.choices()));
    }
    return literal(index, expr.span());
  }

  /** The argument as its parameter needs it: checked and, for a constant one, worked out. */
  private Field fit(Function function, Parameter parameter, Field argument, Span span) {
    Optional<Constant> constant = constants.of(argument);
    new ArgumentRules(function, parameter, recipe.canvas().dimensions(), span)
        .check(argument.type(), constant);
    if (parameter.takes().isConstant()) {
      return intern(constant.orElseThrow());
    }
    // Equal offsets must lead to one place, so that what is evaluated there is shared.
    return function.binding() instanceof Binding.Domain && argument instanceof Constant literal
        ? share("place " + label(literal), List.of(), intern(literal))
        : argument;
  }

  /**
   * Equal constants get one number, so calls of them are shared. Yet each stays an object of its
   * own, with its own slot in the kernel's table: changing one then changes no kernel's text.
   */
  private Field intern(Constant constant) {
    numberings.putIfAbsent(constant, numberings.get(share(label(constant), List.of(), constant)));
    return constant;
  }

  private static String label(Constant constant) {
    return constant.type() + " " + constant.varies() + constant.numbers();
  }

  /** The one field with this label and these operands. */
  private Field share(String label, List<List<Field>> operands, Field field) {
    StringBuilder text = new StringBuilder(label);
    int height = 0;
    for (List<Field> fields : operands) {
      for (Field operand : fields) {
        Numbering numbering = Objects.requireNonNull(numberings.get(operand));
        text.append(' ').append(numbering.number());
        height = Math.max(height, numbering.height() + 1);
      }
      text.append(';');
    }
    requireDepth(height, field.span());
    Field earlier = byText.putIfAbsent(text.toString(), field);
    if (earlier != null) {
      return earlier;
    }
    numberings.putIfAbsent(field, new Numbering(byText.size(), height));
    return field;
  }
}
