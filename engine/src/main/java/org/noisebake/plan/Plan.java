package org.noisebake.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.noisebake.bake.Option;
import org.noisebake.bake.RecipeSource;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.recipe.Output;
import org.noisebake.request.Assignment;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.request.Shard;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;

/** A request that has passed every check that needs no device. Its jobs are made on demand. */
public final class Plan {
  public static final String TOO_MANY = "more than the limit of 10 million files a run";

  private final ResolvedOptions overrides;
  private final Shard shard;
  private final List<RecipePlan> series = new ArrayList<>();
  private final long allFiles;

  public Plan(Request request, RecipeCache scenes, Consumer<String> warnings) {
    if (request.sources().isEmpty()) {
      throw new InputException("name a recipe, or give an expression with -e");
    }
    overrides = ResolvedOptions.of(request);
    shard = Shard.parse(request.one(Option.SHARD));
    List<LoadedRecipe> drafts = new ArrayList<>();
    for (RecipeSource source : request.sources()) {
      drafts.add(LoadedRecipe.read(source, overrides, scenes));
    }
    requireKnownNames(drafts, overrides);
    double files = 0;
    for (LoadedRecipe draft : drafts) {
      if (!draft.outputs(overrides).isEmpty()) {
        RecipePlan one = new RecipePlan(draft, overrides, scenes, warnings);
        series.add(one);
        files += one.files();
      }
    }
    if (files > Limits.FILES) {
      throw new InputException("this asks for " + TOO_MANY + "; split it into several runs");
    }
    allFiles = (long) files;
    for (RecipePlan one : series) {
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
    for (RecipePlan one : series) {
      one.requireExact();
    }
  }

  /**
   * Refuses two results with one path, and a result in the place of a recipe or of {@code others}.
   */
  public void requireDistinctPaths(List<Path> others) {
    List<Path> taken = new ArrayList<>(others);
    for (RecipePlan one : series) {
      if (one.draft().source() instanceof RecipeSource.File file) {
        DistinctPaths.requireApart(file.path(), others);
        taken.add(file.path());
      }
    }
    DistinctPaths.require(this, taken);
  }

  /** The first job of each recipe: enough to describe it. */
  public List<Job> firstJobs() {
    List<Job> jobs = new ArrayList<>();
    for (RecipePlan one : series) {
      jobs.add(one.firstJob());
    }
    return jobs;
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
    for (RecipePlan one : series) {
      texels += one.texels();
    }
    return texels / allFiles;
  }

  public Request request() {
    return overrides.request();
  }

  public boolean mayBeProbed() {
    for (RecipePlan one : series) {
      if (one.mayBeProbed()) {
        return true;
      }
    }
    return false;
  }

  void forEachInAllShards(Consumer<Job> action) {
    for (RecipePlan one : series) {
      one.forEach(action);
    }
  }

  /** With several recipes, a param or an output need be in only one of them. */
  private static void requireKnownNames(List<LoadedRecipe> drafts, ResolvedOptions overrides) {
    Set<String> params = new LinkedHashSet<>();
    Set<String> outputs = new LinkedHashSet<>();
    for (LoadedRecipe draft : drafts) {
      params.addAll(draft.recipe().params().keySet());
      for (Output output : draft.recipe().outputs()) {
        outputs.add(output.name());
      }
    }
    String lacks = drafts.size() == 1 ? drafts.get(0).name() + " has no " : "no recipe has the ";
    for (Assignment assignment : overrides.assignments().values()) {
      require(assignment.name(), params, lacks + "param");
    }
    for (Text name : overrides.only()) {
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
