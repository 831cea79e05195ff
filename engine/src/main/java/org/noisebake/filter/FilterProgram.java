package org.noisebake.filter;

import java.util.List;

/** A filter's own code. It plans the passes that make its result from its input. */
public interface FilterProgram {
  /**
   * Returns a plane of floats for each component of each feature. Calls that differ only in their
   * {@code feature} share one run. Every other plane that it made is released when it returns.
   */
  List<Plane> run(FilterContext context);

  /** Where among those planes the components of a feature start. */
  default int firstPlane(String feature) {
    return 0;
  }
}
