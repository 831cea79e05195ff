package org.noisebake.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.bake.RecipeSource;
import org.noisebake.error.InputException;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Params;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.request.Assignment;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Expr;
import org.noisebake.syntax.Text;

/**
 * A recipe as read from its source, before any override.
 *
 * @param text the YAML or the expression
 */
public record LoadedRecipe(RecipeSource source, String name, String text, Recipe recipe) {
  public static LoadedRecipe read(RecipeSource source, ResolvedOptions options, RecipeCache cache) {
    if (source instanceof RecipeSource.LoneExpression expression) {
      return new LoadedRecipe(
          source, "-e", expression.text(), define(options.request().text(expression), options));
    }
    RecipeSource.RecipeText yaml =
        source instanceof RecipeSource.RecipeFile file
            ? new RecipeSource.RecipeText(file.path().toString(), RecipeLoader.text(file.path()))
            : (RecipeSource.RecipeText) source;
    Recipe recipe = cache.recipe(yaml.name(), yaml.text());
    if (recipe.name().replace(".", "").isBlank()) {
      throw new InputException(yaml.name() + ": files are named after a recipe, so give it a name");
    }
    return new LoadedRecipe(source, yaml.name(), yaml.text(), recipe);
  }

  /**
   * Every file that the recipe reads, its own included. The overwrite guard, {@code --incremental},
   * {@code --depfile} and {@code --watch} all go by this list.
   */
  public List<Path> inputs() {
    return source instanceof RecipeSource.RecipeFile file ? List.of(file.path()) : List.of();
  }

  /** Whether an input is the file whose contents are {@link #text}. */
  public boolean isOwnFile(Path input) {
    return source instanceof RecipeSource.RecipeFile file && file.path().equals(input);
  }

  public boolean isExpression() {
    return source instanceof RecipeSource.LoneExpression;
  }

  /** The outputs that {@code --only} leaves. */
  List<Output> outputs(ResolvedOptions options) {
    List<Output> chosen = new ArrayList<>();
    for (Output output : recipe.outputs()) {
      boolean wanted = options.only().isEmpty();
      for (Text only : options.only()) {
        wanted |= only.value().equals(output.name());
      }
      if (wanted) {
        chosen.add(output);
      }
    }
    return chosen;
  }

  /** An expression has no params of its own, so each name that is set and used becomes one. */
  private static Recipe define(Text expression, ResolvedOptions options) {
    Recipe recipe = RecipeLoader.of(expression);
    Map<String, Expr> params = new LinkedHashMap<>();
    for (Assignment assignment : options.assignments().values()) {
      Params.requireUse(assignment.name(), expression);
      params.put(assignment.name().value(), Params.parse(assignment.values().get(0)));
    }
    return recipe.withParams(params);
  }
}
