package org.noisebake.filter;

import java.util.List;

/** {@code occlusion}: the sky that is left above the horizons around each texel. */
public final class Occlusion implements FilterProgram {
  /** As {@code horizons.comp} has them. */
  private static final int DIRECTIONS = 12;

  private static final int BISECTIONS = 4;

  /** Each step of the search goes this much further than the last, unless that takes too many. */
  private static final double GROWTH = 1.4;

  private static final int MOST_STEPS = 13;

  @Override
  public List<Plane> run(FilterContext context) {
    double radius = context.number("radius", 0);
    double reachX = reach(context, radius, 0);
    double reachY = reach(context, radius, 1);
    double reach = Math.max(1, Math.max(reachX, reachY));
    int steps =
        (int) Math.min(MOST_STEPS, Math.ceil(StrictMath.log(reach) / StrictMath.log(GROWTH)));
    double growth = StrictMath.pow(reach, 1.0 / Math.max(1, steps));
    Plane height = context.input("h").get(0);
    Extent canvas = context.canvas();
    int[] rim = {rim(canvas.width()), rim(canvas.height())};
    Extent rimmed =
        canvas.withSize(0, canvas.width() + 2 * rim[0]).withSize(1, canvas.height() + 2 * rim[1]);
    Plane skies = context.newPlane(rimmed);
    FilterPass pass =
        new FilterPass("occlusion/horizons", canvas)
            .reads(height)
            .writes(skies)
            .invocations(rimmed.width(), rimmed.height())
            .floats(reachX, reachY, 1 / reachX, 1 / reachY);
    for (int i = 1; i <= BISECTIONS; i++) {
      pass.floats(StrictMath.pow(growth, -1.0 / (1 << i)));
    }
    context.run(
        pass.floats(context.number("height", 0) / radius, 1 / reach, growth)
            .ints(steps)
            .ints(rim)
            .touching(2 * DIRECTIONS * (steps + BISECTIONS)));
    Plane result = context.newPlane(canvas);
    context.run(
        new FilterPass("occlusion/pool", rimmed)
            .reads(skies)
            .writes(result)
            .ints(rim)
            .invocations(canvas.width(), canvas.height())
            .touching(10));
    return List.of(result);
  }

  /** A texel at each end of an axis, if the largest plane has room. */
  private static int rim(int size) {
    return size + 2 <= Extent.MOST_SIDE ? 1 : 0;
  }

  private static double reach(FilterContext context, double radius, int axis) {
    return Math.max(0x1p-8, Math.min(0x1p20, radius * Math.abs(context.texelsPerWidth(axis))));
  }
}
