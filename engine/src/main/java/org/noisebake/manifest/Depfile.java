package org.noisebake.manifest;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.RecipeSource;
import org.noisebake.error.InputException;
import org.noisebake.file.TextFile;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;

/**
 * Tells Make or Ninja what each file was made from. Each input also gets an empty rule, so that
 * Make does not stop when a recipe has been deleted.
 */
public final class Depfile implements AutoCloseable {
  private final TextFile file;
  private final @Nullable Path batch;
  private final Set<String> inputs = new LinkedHashSet<>();

  Depfile(Path path, @Nullable Path batch) {
    this.file = new TextFile(path);
    this.batch = batch;
  }

  void add(Job job, PlannedFile target) {
    String rule = escape(target.path(), true) + ":";
    if (job.variant().draft().source() instanceof RecipeSource.File recipe) {
      rule += input(recipe.path());
    }
    file.append(rule + (batch == null ? "" : input(batch)) + "\n");
  }

  void commit() {
    for (String input : inputs) {
      file.append(input + ":\n");
    }
    file.commit();
  }

  @Override
  public void close() {
    file.close();
  }

  /** Refuses a plan with a path that Make would read as something else. */
  public static void requireExpressible(Plan plan) {
    plan.forEach(
        job -> {
          if (job.variant().draft().source() instanceof RecipeSource.File recipe) {
            requireExpressible(recipe.path());
          }
          for (PlannedFile target : job.files()) {
            requireExpressible(target.path());
          }
        });
  }

  public static void requireExpressible(Path path) {
    String name = path.toString();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isISOControl(c) || ";=|".indexOf(c) >= 0 || name.endsWith("\\")) {
        throw new InputException(
            "a depfile cannot name "
                + name
                + ", since Make gives ; = | and line breaks a meaning"
                + " of their own; rename it");
      }
    }
  }

  private String input(Path path) {
    inputs.add(escape(path, true));
    return " " + escape(path, false);
  }

  private static String escape(Path path, boolean target) {
    String name = path.toString();
    StringBuilder escaped = new StringBuilder();
    int backslashes = 0;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean drive = c == ':' && i == 1 && path.isAbsolute();
      if ((" #:".indexOf(c) >= 0 && !drive) || (c == '%' && target)) {
        escaped.append("\\".repeat(backslashes + 1));
      } else if (c == '$') {
        escaped.append('$');
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
      escaped.append(c);
    }
    return escaped.toString();
  }
}
