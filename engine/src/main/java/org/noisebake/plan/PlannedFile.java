package org.noisebake.plan;

import java.nio.file.Path;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.render.Subresource;

/** One file of a job. */
public final class PlannedFile {
  private final OutputFiles set;
  private final Subresource part;
  private final Path path;

  PlannedFile(OutputFiles set, Subresource part, Path path) {
    this.set = set;
    this.part = part;
    this.path = path;
  }

  /** Where the file goes; {@code -} for standard output. */
  public Path path() {
    return path;
  }

  public OutputSpec spec() {
    return set.spec();
  }

  public Subresource part() {
    return part;
  }

  public OutputFiles set() {
    return set;
  }
}
