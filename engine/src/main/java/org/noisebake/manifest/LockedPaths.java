package org.noisebake.manifest;

import java.nio.file.Path;
import org.noisebake.guard.PathSet;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;

/**
 * The images that a run accounts for, in all its shards, under the paths that a lock gives them.
 */
public final class LockedPaths {
  private final Path lock;
  private final PathSet paths = new PathSet(0);

  public LockedPaths(Path lock) {
    this.lock = lock;
  }

  public void add(Plan plan) {
    plan.forEachInAllShards(
        job -> {
          for (PlannedFile file : job.files()) {
            paths.add(LockLine.pathIn(lock, file.path()));
          }
        });
  }

  public boolean isEmpty() {
    return paths.size() == 0;
  }

  boolean contains(LockLine line) {
    return paths.contains(line.path());
  }
}
