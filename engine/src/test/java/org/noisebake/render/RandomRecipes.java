package org.noisebake.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.error.InputException;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.recipe.RecipeLoader;

/** Well-typed recipes drawn from the function table, each with one output, {@code out}. */
final class RandomRecipes {
  private static final int FIELDS = 12;
  private static final int MOST_EVALUATIONS = 24;
  private static final List<String> CANVASES =
      List.of(
          "size: 23x17",
          "size: 23x17\nseamless: true",
          "size: 9x7x5",
          "size: 9x7x5\nseamless: true\nloop: true\nframes: 2",
          "size: 19x11\nsampling: vertex\norigin: [-2, 5]\nsamples: 2",
          "size: 24x12\nprojection: sphere");
  private static final List<String> LEAVES =
      List.of(
          "u",
          "v",
          "uv",
          "p",
          "t",
          "(9 * x - 4)",
          "perlin(3)",
          "white()",
          "\"#3a7fc280\"",
          "0",
          "1",
          "-1",
          "0.1",
          "0.7",
          "3",
          "1e-17",
          "-1e17",
          "1e30",
          "12345.678");
  private static final List<String> OPERATORS =
      List.of("+", "-", "*", "/", "/", "<", ">=", "==", "and", "or");

  private final Random random;
  private final List<String> names = new ArrayList<>();

  private RandomRecipes(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  static String of(long seed) {
    return new RandomRecipes(seed).recipe();
  }

  /** Draws fields one at a time, and keeps those that the checker takes. */
  private String recipe() {
    String text = any(CANVASES) + "\nseed: " + random.nextLong() + "\nfields:\n";
    List<String> all = new ArrayList<>(List.of("0", "0", "0", "0"));
    while (names.size() < FIELDS) {
      String name = "f" + names.size();
      String more = text + "  " + name + ": >\n    " + expression() + "\n";
      // Hashing shows every bit of every field, and the last field shows as it is.
      List<String> hashed = new ArrayList<>(all);
      hashed.set(
          names.size() % 3,
          "random(vec2(" + all.get(names.size() % 3) + ", random(" + name + ")))");
      hashed.set(3, name + ".x");
      if (isAffordable(more + output(hashed))) {
        text = more;
        all = hashed;
        names.add(name);
      }
    }
    return text + output(all);
  }

  private static String output(List<String> components) {
    return "outputs:\n  out:\n    seam: allow\n    value: vec4("
        + String.join(", ", components)
        + ")\n";
  }

  private static boolean isAffordable(String recipe) {
    try {
      CompiledRecipe compiled = CompiledRecipe.of(RecipeLoader.parse("random.yaml", recipe));
      return compiled.exact("out")
          && compiled.explain("out").noiseEvaluations() <= MOST_EVALUATIONS;
    } catch (InputException illTyped) {
      return false;
    }
  }

  private String expression() {
    if (random.nextInt(5) == 0) {
      return operand() + " " + any(OPERATORS) + " " + operand();
    }
    Function function = any(FunctionTable.all());
    List<String> arguments = new ArrayList<>();
    for (Parameter parameter : function.parameters()) {
      if (parameter.fallback() == null) {
        arguments.add(argument(parameter));
      } else if (random.nextBoolean()) {
        arguments.add(parameter.name() + "=" + argument(parameter));
      }
    }
    return function.name() + "(" + String.join(", ", arguments) + ")";
  }

  private String argument(Parameter parameter) {
    return switch (parameter.takes()) {
      // No file is at hand, so the checker refuses this call and another is drawn.
      case PATH -> "0";
      case ANY, SCALAR, POINT -> operand();
      case MANY -> operand() + ", " + operand() + (random.nextBoolean() ? ", " + operand() : "");
      case LIST -> "[" + operand() + ", " + operand() + "]";
      case NUMBER, AXES -> Double.toString((1 + random.nextInt(700)) / 100.0);
      case WHOLE -> Integer.toString(1 + random.nextInt(3));
      case CHOICE -> any(parameter.choices());
    };
  }

  private String operand() {
    return names.isEmpty() || random.nextInt(5) < 2 ? any(LEAVES) : any(names);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
