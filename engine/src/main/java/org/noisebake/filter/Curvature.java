package org.noisebake.filter;

import java.util.List;

/** {@code curvature}: a height minus its blur. */
public final class Curvature implements FilterProgram {
  @Override
  public List<Plane> run(FilterContext context) {
    Plane height = context.input("h").get(0);
    Plane blurred = Blur.of(context, height, 0);
    Plane result = context.newPlane(context.canvas());
    context.run(
        new FilterPass("blur/subtract", context.canvas()).reads(height, blurred).writes(result));
    return List.of(result);
  }
}
