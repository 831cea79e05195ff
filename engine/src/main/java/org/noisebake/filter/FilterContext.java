package org.noisebake.filter;

import java.nio.file.Path;
import java.util.List;

/** One call of a filter, for one frame of one job, and the device on which it plans its passes. */
public interface FilterContext extends PassPlanner {
  /** The texels of the canvas, through all tiles. A shared edge counts once. */
  Extent canvas();

  /** How many texels along an axis make one image width. It is negative under a mirroring scale. */
  double texelsPerWidth(int axis);

  /** Where the first texel lies along an axis, as {@code p} has it. */
  double firstPosition(int axis);

  /**
   * A seed that follows the job's, and the octaves and reseeds that lead to the call, and its own.
   */
  long seed();

  /** A component of a constant argument; a scalar broadcasts. */
  double number(String parameter, int component);

  String choice(String parameter);

  Path file(String parameter);

  /** A field, rendered on the canvas: a plane of floats for each component. Do not write them. */
  List<Plane> input(String parameter);
}
