package org.noisebake.guard;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.plan.Plan;

/** The paths that the lines of a batch have taken, so that one line does not undo another. */
public final class BatchPaths {
  private final PathSet taken = new PathSet(0);

  public int size() {
    return taken.size();
  }

  /**
   * The first of a plan's paths, or of its {@code materials}, that an earlier line has taken, if
   * any.
   */
  public @Nullable Path repeated(Plan plan, List<Path> materials) {
    RealPaths real = new RealPaths();
    List<Path> repeated = new ArrayList<>(1);
    plan.forEachFile(
        file -> {
          if (repeated.isEmpty() && taken.contains(real.ofMany(file.path()))) {
            repeated.add(file.path());
          }
        });
    for (Path material : materials) {
      if (taken.contains(real.ofMany(material))) {
        repeated.add(material);
      }
    }
    return repeated.isEmpty() ? null : repeated.get(0);
  }

  public void claim(Plan plan, List<Path> materials) {
    RealPaths real = new RealPaths();
    for (Path material : materials) {
      taken.add(real.ofMany(material));
    }
    plan.forEachFile(
        file -> {
          if (!PathSet.isNullDevice(file.path())) {
            taken.add(real.ofMany(file.path()));
          }
        });
  }

  /** Frees the paths of a line that failed, but for those of its files, by index, that it made. */
  public void free(Plan plan, BitSet made, List<Path> materials) {
    RealPaths real = new RealPaths();
    if (made.isEmpty()) {
      for (Path material : materials) {
        taken.remove(real.ofMany(material));
      }
    }
    int[] index = {0};
    plan.forEachFile(
        file -> {
          if (!made.get(index[0]++)) {
            taken.remove(real.ofMany(file.path()));
          }
        });
  }
}
