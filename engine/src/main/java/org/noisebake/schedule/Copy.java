package org.noisebake.schedule;

import java.util.ArrayList;
import java.util.List;

/**
 * What the host knows of one evaluation of a field. Scale is kept apart from the position, so that
 * each lattice can round its own count of cells.
 *
 * @param scales of x, y, z and time
 * @param periods after which lattices wrap on those axes, in images; 0 for never
 * @param path the way here through octaves and reseeds
 */
public record Copy(List<Double> scales, List<Double> periods, long path) {

  public static Copy root(Space space) {
    List<Double> periods = new ArrayList<>();
    for (int axis = 0; axis <= Space.TIME; axis++) {
      periods.add(space.wraps(axis) ? 1.0 : 0.0);
    }
    return new Copy(List.of(1.0, 1.0, 1.0, 1.0), periods, 0);
  }

  public Copy scaled(double x, double y, double z, double time) {
    double[] factors = {x, y, z, time};
    List<Double> scaled = new ArrayList<>();
    for (int axis = 0; axis < factors.length; axis++) {
      double scale = scales.get(axis) * factors[axis];
      scaled.add(Math.copySign(Math.max(0x1p-60, Math.min(0x1p60, Math.abs(scale))), scale));
    }
    return new Copy(scaled, periods, path);
  }

  public Copy reseeded(String kind, long step) {
    return new Copy(scales, periods, SeedPaths.extend(path, kind, step));
  }

  /** The length of one image along an axis, in the widths that {@code p} counts. */
  public double widths(Space space, int axis) {
    return scales.get(axis) * space.extent(axis);
  }
}
