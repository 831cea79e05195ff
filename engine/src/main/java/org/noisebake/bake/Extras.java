package org.noisebake.bake;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.plan.DistinctPaths;

/**
 * What a run does besides writing textures.
 *
 * @param incremental whether to skip the files that are up to date
 * @param dryRun whether to list the paths and write nothing
 * @param standardOutput takes the file whose path is {@code -}
 */
public record Extras(
    @Nullable Path lock,
    @Nullable Path depfile,
    @Nullable Path sheet,
    boolean incremental,
    boolean dryRun,
    OutputStream standardOutput) {

  public static Extras none() {
    return new Extras(null, null, null, false, false, System.out);
  }

  /** The files that are written besides textures. */
  public List<Path> files() {
    List<Path> files = new ArrayList<>();
    for (Path file : new Path[] {lock, depfile, sheet}) {
      if (file != null) {
        DistinctPaths.requireApart(file, files);
        files.add(file);
      }
    }
    return files;
  }
}
