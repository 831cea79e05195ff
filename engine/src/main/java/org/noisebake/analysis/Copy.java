package org.noisebake.analysis;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.recipe.Canvas;
import org.noisebake.syntax.Grid;

/**
 * What the host knows of one evaluation of a field. Scale is kept apart from the position, so that
 * each lattice can round its own count of cells.
 *
 * @param scales of x, y, z and time
 * @param periods after which lattices wrap on those axes, in images; 0 for never
 * @param path the way here through octaves and reseeds
 * @param inStamp whether the image at hand is a stamp of a scatter: a square that does not wrap
 */
public record Copy(List<Double> scales, List<Double> periods, long path, boolean inStamp) {

  public static Copy root(Space space) {
    List<Double> periods = new ArrayList<>();
    for (int axis = 0; axis <= Space.TIME; axis++) {
      periods.add(space.wraps(axis) ? 1.0 : 0.0);
    }
    return new Copy(List.of(1.0, 1.0, 1.0, 1.0), periods, 0, false);
  }

  public Copy scaled(double x, double y, double z, double time) {
    double[] factors = {x, y, z, time};
    List<Double> scaled = new ArrayList<>();
    for (int axis = 0; axis < factors.length; axis++) {
      double scale = scales.get(axis) * factors[axis];
      scaled.add(Math.copySign(Math.max(0x1p-60, Math.min(0x1p60, Math.abs(scale))), scale));
    }
    return new Copy(scaled, periods, path, inStamp);
  }

  public Copy reseeded(String kind, long step) {
    return new Copy(scales, periods, SeedPaths.extend(path, kind, step), inStamp);
  }

  /** The length of one image along an axis, in the widths that {@code p} counts. */
  public double widths(Space space, int axis) {
    return scales.get(axis) * extent(space, axis);
  }

  /** The length of the image at hand along an axis, in its own widths, before any scale. */
  public double extent(Space space, int axis) {
    return inStamp && axis < 2 ? 1 : space.extent(axis);
  }

  // A filter renders its input on the whole canvas or, in a stamp, on that stamp alone.

  public boolean rasterWraps(Space space, int axis) {
    return !inStamp && space.wraps(axis);
  }

  /** Where a raster starts along x or y, in images. */
  public double rasterOrigin(Space space, int axis) {
    Canvas.Origin origin = space.canvas().origin();
    return inStamp ? 0 : axis == 0 ? origin.x() : origin.y();
  }

  /** The texels of a raster along x or y. */
  public long rasterSize(Space space, int axis, Grid tiles) {
    int ownTexels = axis == 0 ? space.canvas().width() : space.canvas().height();
    return inStamp ? ownTexels : space.rasterSize(axis, tiles);
  }

  /** This copy inside a stamp, which has its own x and y. Depth and time go on as they are. */
  Copy stamped() {
    return new Copy(
        List.of(1.0, 1.0, scales.get(2), scales.get(Space.TIME)),
        List.of(0.0, 0.0, periods.get(2), periods.get(Space.TIME)),
        path,
        true);
  }
}
