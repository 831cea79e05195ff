package org.noisebake.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.noisebake.error.InputException;
import org.noisebake.render.Subresource;

/**
 * Finds two results with one path. Memory is bounded by walking a large plan several times, each
 * time keeping only the hashes of one class.
 */
public final class DistinctPaths {
  private static final int HASHES_A_WALK = 3_000_000;

  private DistinctPaths() {}

  static void require(Plan plan, List<Path> taken) {
    PathSet reserved = new PathSet(taken.size());
    for (Path path : taken) {
      reserved.add(PathSet.hash(path));
    }
    long walks = 1 + plan.files() / HASHES_A_WALK;
    for (long walk = 0; walk < walks; walk++) {
      long kept = walk;
      PathSet seen = new PathSet((int) (plan.files() / walks));
      plan.forEachInAllShards(
          job -> {
            for (PlannedFile target : job.files()) {
              long hash = PathSet.hash(target.path());
              if (PathSet.isBottomless(target.path())) {
                continue;
              }
              if (reserved.contains(hash)) {
                requireApart(target.path(), taken);
              }
              if ((hash >>> 32) % walks == kept && !seen.add(hash)) {
                confirm(plan, job, target);
              }
            }
          });
    }
  }

  /** Refuses {@code path} if it is one of {@code others}. */
  public static void requireApart(Path path, List<Path> others) {
    for (Path other : others) {
      if (!PathSet.isBottomless(path) && PathSet.canonical(other).equals(PathSet.canonical(path))) {
        throw new InputException(path + " is named for two purposes in this run; rename one");
      }
    }
  }

  /** Looks for the earlier result, to name the difference and to rule out a mere equal hash. */
  private static void confirm(Plan plan, Job later, PlannedFile second) {
    String path = PathSet.canonical(second.path());
    String[] difference = {""};
    plan.forEachInAllShards(
        job -> {
          for (PlannedFile target : job.files()) {
            if (!PathSet.canonical(target.path()).equals(path)) {
              continue;
            }
            if (!difference[0].isEmpty()) {
              throw new InputException(
                  plan.isToStandardOutput()
                      ? "standard output takes one file, and this run has "
                          + plan.files()
                          + "; choose one with --only, --time or a single seed"
                      : "two results would be written to " + second.path() + "; " + difference[0]);
            }
            difference[0] = remedy(job, target, later, second);
          }
        });
  }

  private static String remedy(Job first, PlannedFile one, Job second, PlannedFile other) {
    Subresource a = one.part();
    Subresource b = other.part();
    String part = null;
    if (!first.variant().draft().name().equals(second.variant().draft().name())) {
      if (first.recipe().equals(second.recipe())) {
        return "two recipes are called " + first.recipe() + ", so bake them into separate folders";
      }
      part = "{recipe}";
    } else if (!one.spec().output().equals(other.spec().output())) {
      return "put {output} in the pattern, give -o a folder, or choose one output with --only";
    } else if (!first.seed().label().equals(second.seed().label())) {
      part = "{seed}";
    } else if (a.column() != b.column() || a.row() != b.row()) {
      part = "{col} and {row}";
    } else if (a.frame() != b.frame()) {
      part = "{frame:04}";
    } else if (a.slice() != b.slice()) {
      part = first.variant().recipe().canvas().volume() ? "{slice:04}" : "{face}";
    }
    for (Map.Entry<String, String> param : first.params().entrySet()) {
      if (part == null && !param.getValue().equals(second.params().get(param.getKey()))) {
        part = "{" + param.getKey() + "}";
      }
    }
    return part == null
        ? "a recipe, a seed or a swept value is given twice"
        : "put " + part + " in the pattern, or give -o a folder";
  }
}
