package org.noisebake.filter.erosion;

import org.jspecify.annotations.Nullable;
import org.noisebake.filter.Extent;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.Gaussian;
import org.noisebake.filter.Gaussian.Sheet;
import org.noisebake.filter.Plane;

/** The land on one level's grid. Slopes are in heights per image width. */
final class Terrain {
  /** The steepest slope that stands, and the share of any more that slumps in a step. */
  private static final double TALUS = 3.5;

  private static final double SLUMPING = 0.075;

  /** The share of a hollow that a large river silts up in a step. */
  private static final double SILTING = 0.5;

  /** The drained area, in cells, from which a cell is river rather than ridge. */
  private static final double RIVER_CELLS = 50;

  /** The slope of a large river, and how much steeper a trickle lays down its load. */
  private static final double GRADE = 0.03;

  private static final double FANNING = 6;

  /** A large river's bed is raised by a cell's length at this slope, which gives it a plain. */
  private static final double FLOOD = 1.5;

  /** On a coarser grid than this, in widths, a bed is raised no further. */
  private static final double WIDEST_FLOOD = 0.006;

  /** The area, in square widths, of a river that has half of that. */
  private static final double LARGE_RIVER = 0.005;

  /** The share of a dam that is cut through in a step. */
  private static final double BREACHING = 0.9;

  /** The slope past an open edge, down which a river's mouth is cut. */
  private static final double MOUTH_SLOPE = 0.6;

  /** On a canvas with no open edge, the lowest point sinks at this share of a mouth's rate. */
  private static final double SINK_SHARE = 0.25;

  /** Ground of this slope takes all of a finer level's detail, and level ground this share. */
  private static final double STEEP = 1.5;

  private static final double LEAST_DETAIL = 0.15;

  /** Silt as deep as a cell's length at this slope hides half of that detail. */
  private static final double BURIAL = 0.7;

  /** The height of random bumps on every grid but the canvas, in rises across two cells. */
  private static final double ROUGHNESS = 0.4;

  /** The deviation, in cells, of the surroundings whose loss a ridge rises by. */
  private static final double UPLIFT_CELLS = 3;

  private final FilterContext context;
  private final Gaussian gaussian;
  private final Extent extent;

  /** A cell's side, in image widths. */
  private final double cell;

  private final int seed;

  final Plane original;
  final Plane bedrock;
  Plane height;
  Plane area;

  /** Starts from the original heights on this grid, and the eroded level before, if any. */
  Terrain(FilterContext context, Sheet original, double cell, int seed, @Nullable Terrain coarser) {
    this.context = context;
    this.gaussian = new Gaussian(context);
    this.extent = original.extent();
    this.cell = cell;
    this.seed = seed;
    this.original = original.plane();
    Plane[] before = {this.original, this.original, this.original};
    if (coarser != null) {
      before = new Plane[] {coarser.original, coarser.height, coarser.bedrock};
      for (int i = 0; i < before.length; i++) {
        Sheet coarse = new Sheet(before[i], coarser.extent);
        before[i] = gaussian.replacing(coarse, gaussian.resized(coarse, extent)).plane();
      }
      context.release(coarser.area);
    }
    height = context.newPlane(extent);
    bedrock = context.newPlane(extent);
    context.run(
        pass("refine")
            .reads(this.original)
            .reads(before)
            .writes(height, bedrock)
            .floats(1 / (2 * STEEP * cell), LEAST_DETAIL, 1 / (BURIAL * cell))
            .floats(extent.equals(context.canvas()) ? 0 : ROUGHNESS)
            .ints(seed));
    if (coarser != null) {
      context.release(before);
    }
    area = Drainage.filled(context, extent, 1);
  }

  /**
   * Erodes in steps, after the last of which every cell drains.
   *
   * @param time how many cells a slope that drains only itself is cut back, in all
   * @param widest the root of the area, in cells, past which a river cuts no faster
   */
  void erode(int steps, double time, double widest) {
    double sea = context.number("sea", 0);
    boolean closed = extent.wrapsX() && extent.wrapsY();
    Plane start = surroundings();
    for (int step = 0; step < steps; step++) {
      boolean isLast = step == steps - 1;
      Plane lowest = Drainage.filled(context, new Extent(1, 1, false, false), -1);
      Plane now = step == 0 ? start : surroundings();
      Plane weathered = context.newPlane(extent);
      context.run(
          pass("weather")
              .reads(original, height, area, start, now)
              .writes(weathered, bedrock, lowest)
              .floats(sea, TALUS * cell, SLUMPING, SILTING, 1 / RIVER_CELLS));
      context.release(height, area);
      if (step > 0) {
        context.release(now);
      }
      Drainage drainage =
          new Drainage(context, extent, weathered, lowest, seed + step, GRADE * cell, isLast);
      height = context.newPlane(extent);
      area = drainage.area;
      Plane rises = context.newPlane(extent);
      context.run(
          pass("incise")
              .reads(weathered, drainage.receivers, area, drainage.cut)
              .writes(height, rises)
              .floats(sea, time / steps, 1 / widest, BREACHING, GRADE * cell, FANNING)
              .floats((closed ? SINK_SHARE : 1) * MOUTH_SLOPE * cell)
              .floats(isLast ? FLOOD * Math.min(cell, WIDEST_FLOOD) : 0, cell * cell / LARGE_RIVER)
              .touching(100));
      context.release(lowest, weathered, drainage.cut);
      if (isLast) {
        context.release(start);
        height = drainage.withoutHollows(height, rises);
      } else {
        context.release(drainage.receivers, rises);
      }
    }
  }

  private Plane surroundings() {
    double variance = UPLIFT_CELLS * UPLIFT_CELLS;
    return gaussian.blur(new Sheet(height, extent), variance, variance, 0);
  }

  private FilterPass pass(String shader) {
    return new FilterPass("erosion/" + shader, extent).touching(24);
  }
}
