package org.noisebake.guard;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.noisebake.error.InputException;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.Subresource;

/**
 * Finds two results with one path. Memory is bounded by walking a large plan several times, each
 * time keeping only the hashes of one class.
 */
final class DistinctPaths {
  private static final int HASHES_A_WALK = 3_000_000;

  private DistinctPaths() {}

  /**
   * Refuses a repeated path, and one of {@code taken}, which are real paths.
   *
   * @param check is given each path once
   */
  static void require(Plan plan, Set<String> taken, Consumer<Path> check) {
    RealPaths realPaths = new RealPaths();
    long walks = 1 + plan.files() / HASHES_A_WALK;
    for (long walk = 0; walk < walks; walk++) {
      long kept = walk;
      PathSet seen = new PathSet((int) (plan.files() / walks));
      plan.forEachInAllShards(
          job -> {
            for (PlannedFile file : job.files()) {
              String real = realPaths.ofMany(file.path());
              if (PathSet.isNullDevice(file.path())
                  || (PathSet.hash(real) >>> 32) % walks != kept) {
                continue;
              }
              if (taken.contains(real)) {
                throw OverwriteGuard.twoPurposes(file.path());
              } else if (!seen.add(real)) {
                confirm(plan, job, file);
              } else if (!plan.isToStandardOutput()) {
                check.accept(file.path());
              }
            }
          });
    }
  }

  /** Looks for the earlier result, to name the difference and to rule out a mere equal hash. */
  private static void confirm(Plan plan, Job later, PlannedFile second) {
    RealPaths realPaths = new RealPaths();
    String path = realPaths.ofMany(second.path());
    String[] difference = {""};
    plan.forEachInAllShards(
        job -> {
          for (PlannedFile file : job.files()) {
            if (!realPaths.ofMany(file.path()).equals(path)) {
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
            difference[0] = remedy(job, file, later, second);
          }
        });
  }

  /** How to tell apart the files, such as materials, of which two jobs have one each. */
  static String remedy(Job first, Job second) {
    return remedy(first, first.files().get(0).part(), second, second.files().get(0).part(), "");
  }

  private static String remedy(Job first, PlannedFile one, Job second, PlannedFile other) {
    if (isOneRecipe(first, second) && !one.spec().output().equals(other.spec().output())) {
      return "put {output} in the pattern, give -o a folder, or choose one output with --only";
    }
    return remedy(first, one.part(), second, other.part(), ", or give -o a folder");
  }

  private static boolean isOneRecipe(Job first, Job second) {
    return first.variant().loaded().name().equals(second.variant().loaded().name());
  }

  private static String remedy(
      Job first, Subresource a, Job second, Subresource b, String otherWay) {
    String part = null;
    if (!isOneRecipe(first, second)) {
      if (first.recipe().equals(second.recipe())) {
        return "two recipes are called " + first.recipe() + ", so bake them into separate folders";
      }
      part = "{recipe}";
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
        : "put " + part + " in the pattern" + otherWay;
  }
}
