package org.noisebake.field;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.noisebake.field.Field.Constant;
import org.noisebake.field.Field.Variable.Unit;
import org.noisebake.function.Function;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Recipe;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.expression.Expr;

/** Resolves a recipe's names and checks its types. It recurses up to {@link #DEPTH} deep. */
public final class Checker {
  /** The longest chain of operations, through all fields, from an output down to a number. */
  public static final int DEPTH = 5_000;

  private static final List<String> VARIABLES =
      List.of("u", "v", "w", "x", "y", "z", "t", "uv", "p");

  private final Recipe recipe;
  private final Constants constants = new Constants();
  private final Interner interner = new Interner();
  private final CallChecker calls;
  private final Map<String, Field> named = new HashMap<>();
  private final Set<String> resolving = new LinkedHashSet<>();
  private int depth;

  /** How many parts of functions' bodies have been checked. */
  private int expansion;

  private Checker(Recipe recipe) {
    this.recipe = recipe;
    this.calls = new CallChecker(this, recipe, interner, constants);
  }

  /** Checks a recipe. Params, and the fields of its own file, are checked even if unused. */
  public static CheckedRecipe check(Recipe recipe) {
    if (!recipe.library().functions().isEmpty()) {
      CallGraph.requireNoRecursion(recipe.library().functions());
    }
    Checker checker = new Checker(recipe);
    for (Map.Entry<String, Expr> param : recipe.params().entrySet()) {
      if (!(param.getValue() instanceof Expr.FileName)) {
        checker.name(param.getKey(), NameScope.RECIPE, param.getValue().span());
      }
    }
    for (Map.Entry<String, Expr> field : recipe.fields().entrySet()) {
      checker.name(field.getKey(), NameScope.RECIPE, field.getValue().span());
    }
    Map<String, Field> outputs = new LinkedHashMap<>();
    for (Output output : recipe.outputs()) {
      outputs.put(output.name(), checker.field(output.value(), NameScope.RECIPE));
    }
    return new CheckedRecipe(outputs, checker.named);
  }

  @SuppressWarnings("ReferenceEquality") // There is one outermost scope.
  Field field(Expr expr, NameScope scope) {
    Span span = scope.locate(expr.span());
    requireDepth(++depth, span);
    if (scope != NameScope.RECIPE && ++expansion > Limits.EXPANSION) {
      throw span.error(
          "with its calls written out, this recipe is longer than the limit of "
              + Limits.EXPANSION
              + " operations; give a call that is repeated a field of its own");
    }
    Field field;
    if (expr instanceof Expr.Literal literal) {
      field = interner.literal(literal.value(), span);
    } else if (expr instanceof Expr.Colour colour) {
      Type type = Type.colour(colour.components().size());
      field = interner.intern(new Constant(colour.components(), false, type, span));
    } else if (expr instanceof Expr.Name name) {
      field = name(name.name(), scope, span);
    } else if (expr instanceof Expr.Swizzle swizzle) {
      field = pick(swizzle, scope);
    } else if (expr instanceof Expr.Application call) {
      field = calls.check(call, scope);
    } else if (expr instanceof Expr.FileName) {
      throw span.error(
          "this is a path, which has no value until image(...) reads it. A colour is \"#rrggbb\","
              + " and a name takes no quotes");
    } else {
      throw span.error(
          "a list in brackets goes only with a ramp's 'at'; for a vector write vec2(a, b)");
    }
    depth--;
    return field;
  }

  static void requireDepth(int depth, Span span) {
    if (depth > DEPTH) {
      throw span.error("this chain of operations and fields is longer than the limit of " + DEPTH);
    }
  }

  /** The way from {@code name}, which is in {@code chain}, to its end and back to {@code name}. */
  static String cycle(List<String> chain, String name) {
    List<String> cycle = chain.subList(chain.indexOf(name), chain.size());
    return (cycle.size() > 8 ? name + " -> ..." : String.join(" -> ", cycle)) + " -> " + name;
  }

  private Field name(String name, NameScope scope, Span span) {
    NameScope.Local local = scope.find(name);
    if (local != null) {
      return local(name, local, span);
    } else if (name.equals("pi") || name.equals("tau")) {
      return interner.literal(name.equals("pi") ? Math.PI : 2 * Math.PI, span);
    } else if (VARIABLES.contains(name)) {
      return interner.share(name, List.of(), variable(name, span));
    }
    Field field = named.get(name);
    if (field == null) {
      field = define(name, scope, span);
      named.put(name, field);
    }
    return field;
  }

  private Field local(String name, NameScope.Local local, Span use) {
    Field field = local.field;
    if (field == null) {
      if (local.checking) {
        throw use.error("'" + name + "' is defined by itself");
      }
      local.checking = true;
      local.used = true;
      field = field(local.expr, local.scope);
      local.field = field;
    }
    return field;
  }

  private Field variable(String name, Span span) {
    Unit unit = name.equals("t") ? Unit.TIME : "xyzp".contains(name) ? Unit.WIDTHS : Unit.IMAGES;
    int size = name.equals("uv") ? 2 : name.equals("p") ? recipe.canvas().dimensions() : 1;
    int axis = Math.max(0, Math.max("xyz".indexOf(name), "uvw".indexOf(name)));
    return new Field.Variable(unit, axis, Type.vector(size), span);
  }

  private Field define(String name, NameScope user, Span use) {
    Expr param = recipe.params().get(name);
    Expr definition =
        param != null
            ? param
            : recipe.fields().getOrDefault(name, recipe.library().fields().get(name));
    if (definition == null) {
      throw use.error("there is no field or param '" + name + "'" + hint(name, user));
    } else if (param instanceof Expr.FileName) {
      throw use.error("'" + name + "' is a path; read it with image(" + name + ")");
    } else if (!resolving.add(name)) {
      throw use.error(
          "'" + name + "' is defined by itself: " + cycle(List.copyOf(resolving), name));
    }
    Field field = field(definition, NameScope.RECIPE);
    resolving.remove(name);
    if (param == null) {
      return field;
    }
    Optional<Constant> value = constants.of(field);
    if (value.isEmpty()) {
      throw param.span().error("a param is a number, a vector or a colour; move this to 'fields'");
    }
    return interner.share(
        "param " + name,
        List.of(),
        new Constant(value.get().numbers(), true, field.type(), param.span()));
  }

  private String hint(String name, NameScope scope) {
    if (recipe.library().functions().containsKey(name)) {
      return "; it is a function, so call it with brackets: " + name + "(...)";
    }
    Function function = FunctionTable.find(name, false);
    if (function != null) {
      return "; it is a function: " + function.signature();
    }
    for (Output output : recipe.outputs()) {
      if (output.name().equals(name)) {
        return "; it is an output, so move it to 'fields' to use it here";
      }
    }
    List<String> known = new ArrayList<>(new TreeSet<>(scope.names()));
    known.addAll(recipe.params().keySet());
    known.addAll(recipe.fields().keySet());
    known.addAll(recipe.library().fields().keySet());
    known.addAll(List.of("pi", "tau"));
    known.addAll(VARIABLES);
    return Spelling.suggest(name, known);
  }

  private Field pick(Expr.Swizzle swizzle, NameScope scope) {
    Field value = field(swizzle.value(), scope);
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
      throw scope
          .locate(swizzle.at())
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
    return interner.share(
        "." + components,
        List.of(List.of(value)),
        new Field.Pick(value, components, picked, scope.locate(swizzle.span())));
  }
}
