package org.noisebake.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.field.Type;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Params;
import org.noisebake.recipe.Recipe;
import org.noisebake.render.RenderJob;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Expr;
import org.noisebake.syntax.Text;

/** A recipe with one value for each param. It is compiled only when its scene is asked for. */
public final class Variant {
  private final LoadedRecipe draft;
  private final ResolvedOptions overrides;
  private final RecipeCache scenes;
  private final Map<String, Text> changes;
  private final Recipe recipe;
  private @Nullable CompiledRecipe scene;
  private @Nullable RenderJob take;

  /** Applies {@code changes} to {@code base}, which has every other override already. */
  Variant(
      LoadedRecipe draft,
      Recipe base,
      ResolvedOptions overrides,
      Map<String, Text> changes,
      RecipeCache scenes) {
    this.draft = draft;
    this.overrides = overrides;
    this.scenes = scenes;
    this.changes = changes;
    Map<String, Expr> params = new LinkedHashMap<>(base.params());
    for (Map.Entry<String, Text> change : changes.entrySet()) {
      params.put(change.getKey(), Params.parse(change.getValue()));
    }
    this.recipe = base.withParams(params);
  }

  public LoadedRecipe draft() {
    return draft;
  }

  public ResolvedOptions overrides() {
    return overrides;
  }

  public Recipe recipe() {
    return recipe;
  }

  /** The params that were set or swept, with their values as typed. */
  Map<String, Text> changes() {
    return changes;
  }

  /** A param's value as file names show it. */
  String label(String param) {
    return Params.label(Objects.requireNonNull(recipe.params().get(param)));
  }

  CompiledRecipe scene() {
    if (scene == null) {
      List<String> key =
          new ArrayList<>(List.of(draft.name(), draft.text(), overrides.canvasText()));
      key.add(changesText());
      for (Output output : recipe.outputs()) {
        key.add(output.name());
      }
      scene = scenes.scene(key, recipe);
    }
    return scene;
  }

  /** The jobs of one seed come in a row and share a take, so what is measured on it is reused. */
  RenderJob take(long seed) {
    if (take == null || take.seed() != seed) {
      take = new RenderJob(scene(), seed, overrides.time(), overrides.crop(), overrides.tiles());
    }
    return take;
  }

  public String changesText() {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, Text> change : changes.entrySet()) {
      text.append(change.getKey()).append('=').append(change.getValue().value()).append('\0');
    }
    return text.toString();
  }

  /** Refuses a change that gives a param another type. A colour may gain or lose its alpha. */
  void requireSameTypes() {
    for (Map.Entry<String, Text> change : changes.entrySet()) {
      String name = change.getKey();
      Type before = type(draft.recipe(), name);
      Type after = type(recipe, name);
      if (before.isColour()
          ? !after.isColour()
          : after.isColour() || after.size() != before.size()) {
        String example =
            before.isColour()
                ? "'#20242b'"
                : before.size() == 1 ? "0.5" : "[1" + ", 1".repeat(before.size() - 1) + "]";
        throw change
            .getValue()
            .error(name + " is a " + before + ", such as " + example + ", and this is a " + after);
      }
    }
  }

  private static Type type(Recipe recipe, String param) {
    Expr value = Objects.requireNonNull(recipe.params().get(param));
    if (value instanceof Expr.Literal) {
      return Type.SCALAR;
    }
    List<Output> alone = List.of(new Output(param, new Expr.Name(param, value.span())));
    return CompiledRecipe.of(
            new Recipe(recipe.name(), recipe.canvas(), 0, recipe.params(), Map.of(), alone))
        .type(param);
  }
}
