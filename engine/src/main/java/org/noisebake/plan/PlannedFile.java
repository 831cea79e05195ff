package org.noisebake.plan;

import java.nio.file.Path;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.render.Subresource;

/** One file of a job. */
public final class PlannedFile {
  private final OutputFiles outputFiles;
  private final Subresource part;
  private final Path path;

  PlannedFile(OutputFiles outputFiles, Subresource part, Path path) {
    this.outputFiles = outputFiles;
    this.part = part;
    this.path = path;
  }

  /** Where the file goes; {@code -} for standard output. */
  public Path path() {
    return path;
  }

  public OutputSpec spec() {
    return outputFiles.spec();
  }

  public Subresource part() {
    return part;
  }

  public OutputFiles outputFiles() {
    return outputFiles;
  }
}
