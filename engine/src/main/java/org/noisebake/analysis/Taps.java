package org.noisebake.analysis;

import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.recipe.Canvas;

/** The points on either side of a texel at which a derivative evaluates its field. */
public final class Taps {
  private Taps() {}

  /** Along how many axes a derivative looks. */
  public static int axes(Field.Call derivative) {
    return derivative.function().binding() == Binding.Derivative.NORMAL
        ? 2
        : derivative.type().size();
  }

  /** How far it looks, in image widths. */
  public static double step(Field.Call derivative, Space space) {
    // A sphere is one width across, and its picture's width goes round the equator.
    double span = space.canvas().projection() == Canvas.Projection.SPHERE ? Math.PI : 1;
    return derivative.has("step") ? derivative.constant("step").number(0) : span / space.steps(0);
  }

  /**
   * Whether each tap of a texel has, bit for bit, the position of the texel beside it, so that one
   * value serves both. That holds when positions are multiples of a power of two that float32
   * resolves: then no sum on the way to either is rounded.
   */
  public static boolean fallOnTexels(Field.Call derivative, Space space) {
    Canvas.Origin origin = space.canvas().origin();
    return space.isPlane()
        && axes(derivative) == 2
        && step(derivative, space) == 1.0 / space.steps(0)
        && isExact(space.steps(0), origin.x())
        && isExact(space.steps(1), origin.y());
  }

  private static boolean isExact(int steps, double origin) {
    double quarterTexels = 4 * origin * steps;
    return Integer.bitCount(steps) == 1
        && quarterTexels == Math.rint(quarterTexels)
        && Math.abs(quarterTexels) <= 1 << 22;
  }
}
