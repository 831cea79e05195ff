package org.noisebake.filter;

import java.util.List;

/**
 * {@code distance_field}: an exact Euclidean transform to the points at which the mask crosses 0.5
 * between two texels. It takes the crossings within rows, and then those within columns, since each
 * follows a contour closely only where that is within 45 degrees of square to it.
 */
public final class DistanceField implements FilterProgram {
  /** As {@code crossings.glsl} and {@code search.comp} have them. */
  private static final int SEGMENT = 16;

  private static final int RUN = 8;

  /** The distance, in widths, when the mask never crosses. */
  private static final double NOWHERE = 1e6;

  /** Keeps the rows of a power-of-two image from falling into one set of a CPU's cache. */
  private static final int ROW_PADDING = 16;

  @Override
  public List<Plane> run(FilterContext context) {
    Plane mask = context.input("mask").get(0);
    return List.of(measure(context, mask, 1, measure(context, mask, 0, mask)));
  }

  /** The distances to the crossings along an axis, merged with those in {@code earlier}. */
  private static Plane measure(FilterContext context, Plane mask, int axis, Plane earlier) {
    Extent extent = axis == 1 ? context.canvas() : context.canvas().transposed();
    Plane offsets = offsets(context, mask, axis, extent);
    double across = Math.abs(context.texelsPerWidth(1 - axis));
    double aspect = across / Math.abs(context.texelsPerWidth(axis));
    int spacing = 1;
    while (spacing * RUN < extent.width()) {
      spacing *= RUN;
    }
    Plane found = offsets;
    for (; spacing >= 1; spacing /= RUN) {
      int runs = extent.runs(0, spacing * RUN);
      Plane coarser = found;
      FilterPass pass = new FilterPass("distance/search", extent).reads(offsets, coarser);
      if (spacing == 1) {
        found = context.newPlane(context.canvas());
        pass.define("MEASURES").reads(earlier);
      } else {
        found = context.newPlane(extent.height(), extent.runs(0, spacing));
      }
      context.run(
          pass.writes(found)
              .ints(spacing, runs, axis)
              .floats(Math.max(0x1p-16, Math.min(0x1p16, aspect)), 1 / across, NOWHERE)
              .invocations(extent.height(), runs)
              .touching(8.0 * RUN * spacing));
    }
    context.release(offsets);
    return found;
  }

  /** A column for each line along the axis: each texel's offset to the nearest crossing on it. */
  private static Plane offsets(FilterContext context, Plane mask, int axis, Extent extent) {
    int lines = extent.width();
    int segments = extent.runs(1, SEGMENT);
    Plane firsts = context.newPlane(lines, segments);
    Plane lasts = context.newPlane(lines, segments);
    Plane afters = context.newPlane(lines, segments);
    Plane befores = context.newPlane(lines, segments);
    Plane offsets =
        context.newPlane(Math.min(lines + ROW_PADDING, Extent.MOST_SIDE), extent.height());
    context.run(
        new FilterPass("distance/ends", context.canvas())
            .reads(mask)
            .writes(firsts, lasts)
            .ints(axis)
            .invocations(lines, segments)
            .touching(2 * SEGMENT));
    context.run(
        new FilterPass("distance/carry", context.canvas())
            .reads(firsts, lasts)
            .writes(afters, befores)
            .ints(axis)
            .invocations(lines, 1)
            .touching(6 * segments));
    context.run(
        new FilterPass("distance/offsets", context.canvas())
            .reads(mask, afters, befores)
            .writes(offsets)
            .ints(axis)
            .invocations(lines, segments)
            .touching(3 * SEGMENT));
    context.release(firsts, lasts, afters, befores);
    return offsets;
  }
}
