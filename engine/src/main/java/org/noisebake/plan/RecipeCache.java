package org.noisebake.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.RecipeLoader;

/**
 * The recipes used lately, as read and as compiled, found by their text and by what the files hold
 * that they read.
 */
public final class RecipeCache {
  private static final int KEPT = 64;

  private final Map<List<String>, Recipe> recipes = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<List<String>, CompiledRecipe> compiled = new LinkedHashMap<>(16, 0.75f, true);

  public boolean isEmpty() {
    return recipes.isEmpty() && compiled.isEmpty();
  }

  Recipe recipe(String name, String text) {
    List<String> key = List.of(name, text);
    Recipe known = recipes.get(key);
    return known != null && known.library().isCurrent()
        ? known
        : keep(recipes, key, RecipeLoader.parse(name, text));
  }

  /** Compiles {@code recipe}, which {@code key} must settle. */
  CompiledRecipe compiled(List<String> key, Recipe recipe) {
    CompiledRecipe known = compiled.get(key);
    return known != null ? known : keep(compiled, key, CompiledRecipe.of(recipe));
  }

  private static <T> T keep(Map<List<String>, T> kept, List<String> key, T value) {
    kept.put(key, value);
    if (kept.size() > KEPT) {
      kept.remove(kept.keySet().iterator().next());
    }
    return value;
  }
}
