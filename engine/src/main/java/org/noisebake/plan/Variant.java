package org.noisebake.plan;

import java.nio.file.Path;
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
import org.noisebake.syntax.Text;
import org.noisebake.syntax.expression.Expr;

/** A recipe with one value for each param. It is compiled when that is first needed. */
public final class Variant {
  private final LoadedRecipe loaded;
  private final ResolvedOptions options;
  private final RecipeCache cache;
  private final Map<String, Text> changes;
  private final Recipe recipe;
  private @Nullable CompiledRecipe compiled;
  private @Nullable RenderJob renderJob;

  /** Applies {@code changes} to {@code base}, which has every other option already. */
  Variant(
      LoadedRecipe loaded,
      Recipe base,
      ResolvedOptions options,
      Map<String, Text> changes,
      RecipeCache cache) {
    this.loaded = loaded;
    this.options = options;
    this.cache = cache;
    this.changes = changes;
    Map<String, Expr> params = new LinkedHashMap<>(base.params());
    for (Map.Entry<String, Text> change : changes.entrySet()) {
      Expr before = Objects.requireNonNull(params.get(change.getKey()));
      params.put(
          change.getKey(), Params.change(before, change.getValue(), options.request().folder()));
    }
    this.recipe = base.withParams(params);
  }

  public LoadedRecipe loaded() {
    return loaded;
  }

  public ResolvedOptions options() {
    return options;
  }

  public Recipe recipe() {
    return recipe;
  }

  /** The params that were set or swept, with their values as typed. */
  Map<String, Text> changes() {
    return changes;
  }

  /** The files that this variant reads: of a swept path, only its own value. */
  public List<Path> inputs() {
    return loaded.inputs(recipe.params().values());
  }

  /** What those files hold, apart from the recipe's own text, or a checksum of it. */
  public List<String> contents() {
    return loaded.contents(recipe.params().values());
  }

  /** A param's value as file names show it. */
  String label(String param) {
    return Params.label(Objects.requireNonNull(recipe.params().get(param)));
  }

  CompiledRecipe compiled() {
    if (compiled == null) {
      List<String> key =
          new ArrayList<>(List.of(loaded.name(), loaded.text(), options.canvasText()));
      key.add(changesText());
      key.add(options.request().folder().toString());
      key.addAll(contents());
      for (Output output : recipe.outputs()) {
        key.add(output.name());
      }
      compiled = cache.compiled(key, recipe);
    }
    return compiled;
  }

  /**
   * The jobs of one seed come in a row and share the result, so that what is measured on it is
   * reused.
   */
  RenderJob renderJob(long seed) {
    if (renderJob == null || renderJob.seed() != seed) {
      renderJob = new RenderJob(compiled(), seed, options.time(), options.crop(), options.tiles());
    }
    return renderJob;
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
      if (loaded.recipe().params().get(name) instanceof Expr.FileName) {
        continue;
      }
      Type before = type(loaded.recipe(), name);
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
    return CompiledRecipe.of(recipe.withoutFields().withOutputs(alone)).type(param);
  }
}
