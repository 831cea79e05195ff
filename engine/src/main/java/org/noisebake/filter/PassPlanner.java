package org.noisebake.filter;

/** A device on which planes are made, and passes over them are planned. */
public interface PassPlanner {
  /** A plane with any contents. */
  Plane newPlane(int width, int height);

  default Plane newPlane(Extent extent) {
    return newPlane(extent.width(), extent.height());
  }

  /** Gives up planes from {@link #newPlane} early, so that the next can take their memory. */
  void release(Plane... planes);

  /** Plans a pass. Passes have the effect of running in the order in which they were planned. */
  void run(FilterPass pass);
}
