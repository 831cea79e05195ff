package org.noisebake.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.RecipeSource;
import org.noisebake.error.InputException;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Recipe;
import org.noisebake.request.Assignment;
import org.noisebake.request.LocatedRequest;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.request.Shard;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;

/** A request that has passed every check that needs no device. Its jobs are made on demand. */
public final class Plan {

  private final ResolvedOptions options;
  private final Shard shard;
  private final List<RecipePlan> recipes = new ArrayList<>();
  private final List<Path> inputs = new ArrayList<>();
  private final long allFiles;

  public Plan(LocatedRequest request, RecipeCache cache, Consumer<String> warnings) {
    this(request, cache, warnings, null);
  }

  /**
   * A plan whose recipes have the outputs that {@code outputs} gives for them, unless it is null.
   * The cache goes by an output's name, so a name must always stand for the same expression.
   */
  public Plan(
      LocatedRequest request,
      RecipeCache cache,
      Consumer<String> warnings,
      @Nullable Function<Recipe, List<Output>> outputs) {
    if (request.sources().isEmpty()) {
      throw new InputException("name a recipe, or give an expression with -e");
    }
    options = ResolvedOptions.of(request);
    shard = Shard.of(request);
    List<LoadedRecipe> loadedRecipes = new ArrayList<>();
    for (RecipeSource source : request.sources()) {
      LoadedRecipe loaded = LoadedRecipe.read(source, options, cache);
      loadedRecipes.add(
          outputs == null ? loaded : loaded.withOutputs(outputs.apply(loaded.recipe()), options));
    }
    requireKnownNames(loadedRecipes, options);
    double files = 0;
    for (LoadedRecipe loaded : loadedRecipes) {
      inputs.addAll(loaded.inputs());
      if (!loaded.outputs(options).isEmpty()) {
        RecipePlan one = new RecipePlan(loaded, options, cache, warnings);
        recipes.add(one);
        files += one.files();
      }
    }
    if (files > Limits.FILES) {
      throw new InputException(
          "this asks for " + ResolvedOptions.TOO_MANY + "; split it into several runs");
    }
    allFiles = (long) files;
    for (RecipePlan one : recipes) {
      one.check();
    }
  }

  /** How many files there are, in all shards together. */
  public long files() {
    return allFiles;
  }

  /** Makes the jobs of this shard, in order. */
  public void forEach(Consumer<Job> action) {
    long[] place = {0};
    forEachInAllShards(
        job -> {
          if (shard.owns(place[0]++)) {
            action.accept(job);
          }
        });
  }

  /** Refuses an output whose pixels depend on the device. */
  public void requireExact() {
    for (RecipePlan one : recipes) {
      one.requireExact();
    }
  }

  /** Makes the files of this shard, in order. */
  public void forEachFile(Consumer<PlannedFile> action) {
    forEach(job -> job.files().forEach(action));
  }

  /** The files that the recipes read, those with no output in this plan included. */
  public List<Path> inputs() {
    return inputs;
  }

  /** The first job of each recipe: enough to describe it. */
  public List<Job> firstJobs() {
    List<Job> jobs = new ArrayList<>();
    for (RecipePlan one : recipes) {
      jobs.add(one.firstJob());
    }
    return jobs;
  }

  public boolean hasSeveralRecipes() {
    return recipes.size() > 1;
  }

  public boolean isToStandardOutput() {
    return request().isToStandardOutput();
  }

  /** How many files this shard has, to within a job. */
  public long filesInShard() {
    return (allFiles + shard.count() - shard.index()) / shard.count();
  }

  /** The texels of an average file, mips aside. */
  public double meanTexels() {
    double texels = 0;
    for (RecipePlan one : recipes) {
      texels += one.texels();
    }
    return texels / allFiles;
  }

  public LocatedRequest request() {
    return options.request();
  }

  /** Whether any job may need the seam test. */
  public boolean mayNeedSeamTest() {
    for (RecipePlan one : recipes) {
      if (one.mayNeedSeamTest()) {
        return true;
      }
    }
    return false;
  }

  public void forEachInAllShards(Consumer<Job> action) {
    for (RecipePlan one : recipes) {
      one.forEach(action);
    }
  }

  /** With several recipes, a param or an output need be in only one of them. */
  private static void requireKnownNames(List<LoadedRecipe> loadedRecipes, ResolvedOptions options) {
    Set<String> params = new LinkedHashSet<>();
    Set<String> outputs = new LinkedHashSet<>();
    for (LoadedRecipe loaded : loadedRecipes) {
      params.addAll(loaded.recipe().params().keySet());
      for (Output output : loaded.recipe().outputs()) {
        outputs.add(output.name());
      }
    }
    String lacks =
        loadedRecipes.size() == 1 ? loadedRecipes.get(0).name() + " has no " : "no recipe has the ";
    for (Assignment assignment : options.assignments().values()) {
      require(assignment.name(), params, lacks + "param");
    }
    for (Text name : options.only()) {
      require(name, outputs, lacks + "output");
    }
  }

  private static void require(Text name, Set<String> known, String lack) {
    if (!known.contains(name.value())) {
      throw name.error(
          lack + " '" + name.value() + "'" + Spelling.suggestOrList(name.value(), known));
    }
  }
}
