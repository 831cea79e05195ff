package org.noisebake.filter;

import java.util.ArrayList;
import java.util.List;

/** {@code blur}: a Gaussian with a deviation along each of two turned axes. */
public final class Blur implements FilterProgram {
  @Override
  public List<Plane> run(FilterContext context) {
    List<Plane> blurred = new ArrayList<>();
    for (Plane plane : context.input("f")) {
      blurred.add(of(context, plane, context.number("angle", 0)));
    }
    return blurred;
  }

  /** A plane of the canvas, blurred by the call's {@code radius}; itself if that is too small. */
  static Plane of(FilterContext context, Plane plane, double degrees) {
    double cos = StrictMath.cos(Math.toRadians(degrees % 180));
    double sin = StrictMath.sin(Math.toRadians(degrees % 180));
    double along = context.number("radius", 0) * context.number("radius", 0);
    double across = context.number("radius", 1) * context.number("radius", 1);
    double x = context.texelsPerWidth(0);
    double y = context.texelsPerWidth(1);
    if (Gaussian.isNone(Math.sqrt(Math.max(along, across) * Math.max(x * x, y * y)))) {
      return plane;
    }
    return new Gaussian(context)
        .blur(
            new Gaussian.Sheet(plane, context.canvas()),
            (along * cos * cos + across * sin * sin) * x * x,
            (along * sin * sin + across * cos * cos) * y * y,
            (along - across) * sin * cos * x * y);
  }
}
