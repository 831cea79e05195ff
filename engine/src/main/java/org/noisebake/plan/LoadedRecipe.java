package org.noisebake.plan;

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
  static LoadedRecipe read(RecipeSource source, ResolvedOptions overrides, RecipeCache scenes) {
    if (source instanceof RecipeSource.Expression expression) {
      return new LoadedRecipe(
          source, "-e", expression.text().value(), define(expression, overrides));
    }
    RecipeSource.Yaml yaml =
        source instanceof RecipeSource.File file
            ? new RecipeSource.Yaml(file.path().toString(), RecipeLoader.text(file.path()))
            : (RecipeSource.Yaml) source;
    Recipe recipe = scenes.recipe(yaml.name(), yaml.text());
    if (recipe.name().replace(".", "").isBlank()) {
      throw new InputException(yaml.name() + ": files are named after a recipe, so give it a name");
    }
    return new LoadedRecipe(source, yaml.name(), yaml.text(), recipe);
  }

  public boolean isExpression() {
    return source instanceof RecipeSource.Expression;
  }

  /** The outputs that {@code --only} leaves. */
  List<Output> outputs(ResolvedOptions overrides) {
    List<Output> chosen = new ArrayList<>();
    for (Output output : recipe.outputs()) {
      boolean wanted = overrides.only().isEmpty();
      for (Text only : overrides.only()) {
        wanted |= only.value().equals(output.name());
      }
      if (wanted) {
        chosen.add(output);
      }
    }
    return chosen;
  }

  /** An expression has no params of its own, so each name that is set and used becomes one. */
  private static Recipe define(RecipeSource.Expression expression, ResolvedOptions overrides) {
    Recipe recipe = RecipeLoader.of(expression.text());
    Map<String, Expr> params = new LinkedHashMap<>();
    for (Assignment assignment : overrides.assignments().values()) {
      Params.requireUse(assignment.name(), expression.text());
      params.put(assignment.name().value(), Params.parse(assignment.values().get(0)));
    }
    return recipe.withParams(params);
  }
}
