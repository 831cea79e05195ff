package org.noisebake.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.RecipeLoader;

/** The recipes and scenes used lately, found by their text, so that a batch compiles each once. */
public final class RecipeCache {
  private static final int KEPT = 64;

  private final Map<List<String>, Recipe> recipes = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<List<String>, CompiledRecipe> scenes = new LinkedHashMap<>(16, 0.75f, true);

  Recipe recipe(String name, String text) {
    List<String> key = List.of(name, text);
    Recipe known = recipes.get(key);
    return known != null ? known : keep(recipes, key, RecipeLoader.parse(name, text));
  }

  /** The scene of {@code recipe}, which {@code key} must settle. */
  CompiledRecipe scene(List<String> key, Recipe recipe) {
    CompiledRecipe known = scenes.get(key);
    return known != null ? known : keep(scenes, key, CompiledRecipe.of(recipe));
  }

  private static <T> T keep(Map<List<String>, T> kept, List<String> key, T value) {
    kept.put(key, value);
    if (kept.size() > KEPT) {
      kept.remove(kept.keySet().iterator().next());
    }
    return value;
  }
}
