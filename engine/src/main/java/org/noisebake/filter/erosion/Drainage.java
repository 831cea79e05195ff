package org.noisebake.filter.erosion;

import org.noisebake.filter.Extent;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.Plane;

/**
 * The way that water takes from each cell of a terrain to an outlet, over the lowest saddles where
 * it must. The receivers form a forest, along which each pass reaches several times as far as the
 * one before, so the number of passes is fixed and grows only with the logarithm of the size.
 */
final class Drainage {
  /** Rivers are followed for at least this many times the longer side. */
  private static final int LONGEST_RIVER = 12;

  /** The steps that a pass takes down a slope, where chains are long, and from basin to basin. */
  private static final int SLOPE_JUMP = 64;

  private static final int BASIN_JUMP = 4096;

  /** As the shaders that go along rivers have it. */
  private static final int RADIX = 4;

  /** The rounds of spilling that as a rule leave no basin closed. */
  private static final int USUAL_ROUNDS = 7;

  /** As {@code route.comp} takes it. */
  private static final double CHANCE = 0.6;

  private final FilterContext context;
  private final Extent extent;

  /** A pointer to the cell that each cell's water runs to. */
  final Plane receivers;

  /** How many cells drain through each, itself included. */
  final Plane area;

  /** The rank of the height to which each cell must be cut for all above it to run off. */
  final Plane cut;

  /**
   * @param lowest one texel, with the rank of the least height
   * @param fall how far a cut drops from each cell to the next
   * @param isLast whether no later step would open a basin that this one leaves closed
   */
  Drainage(
      FilterContext context,
      Extent extent,
      Plane height,
      Plane lowest,
      int seed,
      double fall,
      boolean isLast) {
    this.context = context;
    this.extent = extent;
    receivers = context.newPlane(extent);
    route(height, lowest, seed, isLast);
    Plane[] areas = {filled(context, extent, 1), filled(context, extent, 0)};
    Plane[] cuts = {filled(context, extent, -1), filled(context, extent, -1)};
    Plane[] pointers = {context.newPlane(extent), context.newPlane(extent)};
    int from = 0;
    for (int stride = 1; stride < longestRiver(); stride *= RADIX, from ^= 1) {
      context.run(
          pass("accumulate")
              .reads(stride == 1 ? receivers : pointers[from], stride == 1 ? height : cuts[from])
              .writes(pointers[1 - from], areas[from], areas[1 - from], cuts[1 - from])
              .ints(stride)
              .floats(fall * stride));
    }
    area = areas[from];
    cut = cuts[from];
    context.release(pointers[0], pointers[1], areas[1 - from], cuts[1 - from]);
  }

  /** A new plane that holds one word everywhere. */
  static Plane filled(FilterContext context, Extent extent, int word) {
    Plane plane = context.newPlane(extent);
    context.run(new FilterPass("erosion/clear", extent).writes(plane).ints(word));
    return plane;
  }

  private void route(Plane height, Plane lowest, int seed, boolean isLast) {
    Plane pointers = context.newPlane(extent);
    Plane saddleRanks = context.newPlane(extent);
    Plane saddleNames = context.newPlane(extent);
    context.run(
        pass("route")
            .reads(height, lowest)
            .writes(receivers, pointers, saddleRanks)
            .floats(context.number("sea", 0), CHANCE)
            .ints(seed));
    // A round must halve the closed basins. Even in white noise it leaves under a third.
    long basins = (long) extent.width() * extent.height() / 4;
    for (int round = 0; basins > 0 && (isLast || round < USUAL_ROUNDS); round++, basins /= 3) {
      Plane pits = followed(pointers, round == 0 ? SLOPE_JUMP : BASIN_JUMP);
      for (int stage = 0; stage < 2; stage++) {
        context.run(
            pass("saddles").reads(height, pits).writes(saddleRanks, saddleNames).ints(stage));
      }
      pointers = context.newPlane(extent);
      context.run(pass("spill").reads(pits, saddleNames).writes(pointers, receivers, saddleRanks));
      context.release(pits);
    }
    context.release(pointers, saddleRanks, saddleNames);
  }

  /** Replaces pointers by the ends of their chains. No chain passes a cell twice. */
  private Plane followed(Plane pointers, int jump) {
    for (long reach = 1; reach < (long) extent.width() * extent.height(); reach *= jump) {
      Plane further = context.newPlane(extent);
      context.run(pass("jump").reads(pointers).writes(further).ints(jump));
      context.release(pointers);
      pointers = further;
    }
    return pointers;
  }

  /** Replaces heights by ones that stand at least {@code rises} above their receivers'. */
  Plane withoutHollows(Plane height, Plane rises) {
    Plane[] planes = {receivers, rises, height};
    for (int stride = 1; stride < longestRiver(); stride *= RADIX) {
      Plane[] next = {context.newPlane(extent), context.newPlane(extent), context.newPlane(extent)};
      context.run(pass("fill").reads(planes).writes(next));
      context.release(planes);
      planes = next;
    }
    context.release(planes[0], planes[1]);
    return planes[2];
  }

  private int longestRiver() {
    return LONGEST_RIVER * Math.max(extent.width(), extent.height());
  }

  private FilterPass pass(String shader) {
    return new FilterPass("erosion/" + shader, extent).touching(16);
  }
}
