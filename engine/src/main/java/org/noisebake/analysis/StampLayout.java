package org.noisebake.analysis;

import org.noisebake.field.Field;

/**
 * How large the stamps of one copy of a scatter are, and so in which cells those can lie that cover
 * a position. Lengths are in the width of a cell.
 *
 * @param cellWidth in the widths that {@code p} counts
 * @param cellHeight that of a cell; a stamp keeps its shape when it turns, whatever this is
 * @param reachX with {@code reachY} and {@code radius}, how far a stamp reaches from its centre
 */
public record StampLayout(
    LatticeCounts lattice,
    double cellWidth,
    double cellHeight,
    double width,
    double height,
    double reachX,
    double reachY,
    double radius,
    double jitter,
    int count) {

  /** Keeps rounding on the device from passing over a stamp whose very edge covers a position. */
  private static final double MARGIN = 1 + 0x1p-12;

  /** Rounding the cells of one copy changes their shape by up to this, if it has a cell or more. */
  private static final double MOST_RESHAPING = 2;

  private static final int MOST_CANDIDATES = 16_384;

  /** The layout of a scatter under a copy. */
  public static StampLayout of(Field.Call scatter, Space space, Copy copy) {
    StampLayout layout = reshaped(scatter, space, copy, 1);
    if (layout.candidates() > mostCandidates(scatter, space)) {
      throw scatter
          .span()
          .error(
              "to wrap at this scale, scatter's cells would be far from their shape; use more cells");
    }
    return layout;
  }

  /** The most stamps that a position has to look at, under any copy that is allowed. */
  public static int mostCandidates(Field.Call scatter, Space space) {
    double most = 0;
    // The image itself may round the cells; a stamp, in which the scatter may lie, does not.
    for (Copy copy : new Copy[] {Copy.root(space), Copy.root(space).stamped()}) {
      for (double factor : new double[] {1 / MOST_RESHAPING, 1, MOST_RESHAPING}) {
        most = Math.max(most, reshaped(scatter, space, copy, factor).candidates());
      }
    }
    if (most > MOST_CANDIDATES) {
      throw scatter
          .span()
          .error(
              "a texel would have to look at more than the limit of "
                  + MOST_CANDIDATES
                  + " stamps; use a smaller size or count");
    }
    return (int) most;
  }

  /** About how many stamps are near enough to a position to have their fields evaluated. */
  public static double meanOverlap(Field.Call scatter, Space space) {
    StampLayout layout = reshaped(scatter, space, Copy.root(space), 1);
    double area =
        Math.min(4 * layout.reachX * layout.reachY, Math.PI * layout.radius * layout.radius);
    return Math.min(layout.candidates(), layout.count * area / layout.cellHeight + 1);
  }

  /** The layout if the cells were {@code factor} times as high. */
  private static StampLayout reshaped(Field.Call scatter, Space space, Copy copy, double factor) {
    LatticeCounts lattice = new LatticeCounts(scatter, space, copy);
    double cellWidth = copy.widths(space, 0) / lattice.frequency(0);
    double cellHeight = factor * copy.widths(space, 1) / lattice.frequency(1) / cellWidth;
    Field.Constant size = scatter.constant("size");
    double width = size.number(0);
    double height = size.type().size() == 1 ? width : size.number(1) * cellHeight;
    double radius = MARGIN * StrictMath.hypot(width, height) / 2;
    double reachX = radius;
    double reachY = radius;
    if (scatter.get("angle") instanceof Field.Constant angle && Math.abs(angle.number(0)) <= 360) {
      double cos = Math.abs(StrictMath.cos(Math.toRadians(angle.number(0))));
      double sin = Math.abs(StrictMath.sin(Math.toRadians(angle.number(0))));
      reachX = (cos * width + sin * height) / 2 + (MARGIN - 1) * radius;
      reachY = (sin * width + cos * height) / 2 + (MARGIN - 1) * radius;
    }
    double jitter = scatter.constant("jitter").number(0);
    return new StampLayout(
        lattice,
        cellWidth,
        cellHeight,
        width,
        height,
        reachX,
        reachY,
        radius,
        jitter,
        scatter.whole("count"));
  }

  /**
   * How far, in cells along an axis, the middle of a cell can be from a position that one of its
   * stamps covers.
   */
  public double cellsAway(int axis) {
    return (axis == 0 ? reachX : reachY / cellHeight) + jitter / 2 + 0x1p-12;
  }

  /** The cells along an axis of the window that holds every such cell. */
  public double window(int axis) {
    return Math.floor(2 * cellsAway(axis)) + 1;
  }

  /** The stamps in the window. */
  public double candidates() {
    return window(0) * window(1) * count;
  }
}
