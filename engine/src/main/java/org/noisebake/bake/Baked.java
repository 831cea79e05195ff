package org.noisebake.bake;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;

/**
 * What became of one file.
 *
 * @param digest the digest of its pixels, if the run keeps a lock
 */
public record Baked(Job job, PlannedFile target, Status status, @Nullable String digest) {
  /** How far the file got. */
  public enum Status {
    WRITTEN,
    /** Rendered to the bytes that were there already, so the file keeps its dates. */
    UNCHANGED,
    /** Up to date, and not rendered. */
    SKIPPED,
    /** Only listed, in a dry run. */
    PLANNED
  }

  public Path path() {
    return target.path();
  }
}
