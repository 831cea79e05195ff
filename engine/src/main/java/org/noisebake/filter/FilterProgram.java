package org.noisebake.filter;

import java.nio.file.Path;
import java.util.List;

/** A filter's own code. It plans the passes that make its result from its input. */
public interface FilterProgram {
  /**
   * Returns a plane of floats for each component of the result. Every other plane that it made is
   * released when it returns. It is first called with no device, to learn how much memory it needs,
   * so it must change nothing but its context.
   */
  List<Plane> run(FilterContext context);

  /** Refuses a file argument that it can tell is unfit, before any job runs. */
  default void checkFile(Path path) {}

  /**
   * The scalar features that one run makes together, in the order of its planes. Calls that differ
   * only in these share the run.
   */
  default List<String> sharedFeatures() {
    return List.of();
  }
}
