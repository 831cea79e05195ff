package org.noisebake.filter;

import java.util.List;

/** One call of a filter, for one frame of one job, and the device on which it plans its passes. */
public interface FilterContext {
  /** The texels of the canvas, through all tiles. A shared edge counts once. */
  Extent canvas();

  /** How many texels along an axis make one image width. It is negative under a mirroring scale. */
  double texelsPerWidth(int axis);

  /** Where the first texel lies along an axis, as {@code p} has it. */
  double firstPosition(int axis);

  /** A seed that follows the job's, and the octaves and reseeds that lead to the call. */
  long seed();

  /** A component of a constant argument; a scalar broadcasts. */
  double number(String parameter, int component);

  String choice(String parameter);

  /** A field, rendered on the canvas: a plane of floats for each component. Do not write them. */
  List<Plane> input(String parameter);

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
