package org.noisebake.bench.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** Recipes whose time is mostly that of compiling, with every cache empty and then filled. */
public final class CompileTimes {
  private static final int TERMS_A_FIELD = 50;

  private CompileTimes() {}

  /** Each heavy recipe at a size where rendering takes no time. */
  public static void heavy(Workbench workbench, List<Path> recipes) throws IOException {
    head("recipe, at size 64");
    for (Path recipe : recipes) {
      row(
          workbench,
          recipe.getFileName().toString(),
          List.of(recipe.toAbsolutePath(), "--size 64"));
    }
  }

  /** All the recipes of a folder in one command, at their own sizes; then cobbles, if it is one. */
  public static void library(Workbench workbench, Path folder) throws IOException {
    List<Object> recipes = new ArrayList<>();
    for (Path file : Workbench.files(folder)) {
      if (folder.equals(file.getParent()) && file.toString().endsWith(".yaml")) {
        recipes.add(file);
      }
    }
    head("recipes");
    row(workbench, recipes.size() + " examples", recipes);
    row(workbench, "cobbles, at size 2048", List.of(folder.resolve("cobbles.yaml"), "--size 2048"));
  }

  /** Time and memory should grow in step with the recipe. */
  public static void growth(Workbench workbench) throws IOException {
    head("recipe, at size 16");
    for (int terms : workbench.quick() ? List.of(50, 200) : List.of(100, 400, 2000)) {
      Path recipe = Files.writeString(workbench.path("sum.yaml"), sumOfNoises(terms));
      row(workbench, terms + " summed noises", List.of(recipe));
    }
    for (int outputs : List.of(100, 1000)) {
      StringBuilder text = new StringBuilder("size: 16\noutputs:\n");
      for (int i = 0; i < outputs; i++) {
        text.append("  o%d: %s * %d / %d\n".formatted(i, noise(i), i + 1, outputs));
      }
      Path recipe = Files.writeString(workbench.path("outputs.yaml"), text);
      row(workbench, outputs + " outputs", List.of(recipe));
    }
  }

  private static String sumOfNoises(int terms) {
    StringBuilder text = new StringBuilder("size: 16\nfields:\n  sum0: 0\n");
    for (int field = 0; field < terms / TERMS_A_FIELD; field++) {
      text.append("  sum%d: sum%d".formatted(field + 1, field));
      for (int term = 0; term < TERMS_A_FIELD; term++) {
        text.append(" + ").append(noise(field * TERMS_A_FIELD + term));
      }
      text.append('\n');
    }
    return text + "outputs:\n  mean: sum%d / %d\n".formatted(terms / TERMS_A_FIELD, terms);
  }

  private static String noise(int index) {
    return "perlin(%d, seed=%d)".formatted(2 + index % 13, index);
  }

  private static void head(String subject) {
    String gain = "faster than the baseline by";
    Table.head(subject, "seconds, caches empty", gain, "peak MB", "seconds, warm", gain);
  }

  private static void row(Workbench workbench, String name, List<Object> arguments)
      throws IOException {
    List<Object> words = new ArrayList<>(List.of("bake", "-o", workbench.out() + "/"));
    words.addAll(arguments);
    ProcessBuilder bake = workbench.noisebake(words.toArray());
    Run cold = workbench.cold(bake);
    double warm = workbench.time(bake).seconds();
    Object coldGain = workbench.gain(cold.seconds(), bake, workbench::cold);
    Object warmGain = coldGain instanceof Double ? workbench.gain(warm, bake, workbench::time) : "";
    Table.row(name, cold.seconds(), coldGain, cold.megabytes(), warm, warmGain);
  }
}
