package org.noisebake.filter.erosion;

import java.util.List;
import org.noisebake.filter.Extent;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.FilterProgram;
import org.noisebake.filter.Gaussian;
import org.noisebake.filter.Gaussian.Sheet;
import org.noisebake.filter.Plane;

/**
 * {@code erode}. It erodes a coarse grid, enlarges that, adds the input's next band of detail and
 * erodes again, up to the canvas (after Schott et al., "Terrain Amplification using Multi-scale
 * Erosion", 2024). The grids have fixed numbers of cells to an image width, so a larger canvas only
 * adds finer gullies to the same valleys.
 */
public final class Erosion implements FilterProgram {
  /** The coarsest grid's cells in an image width. Each level has twice those of the last. */
  private static final double COARSEST = 32;

  /** For each level, the last serving for all finer ones: see {@link Terrain#erode}. */
  private static final int[] STEPS = {10, 8, 6, 4, 3};

  private static final double[] TIMES = {5, 3, 1.4, 0.8, 0.55, 0.45};
  private static final double[] WIDEST = {48, 24};

  /** Below this strength the result fades into the input. */
  private static final double LEAST_STRENGTH = 0.1;

  /** Flow is 0 at this share of the canvas, and 1 at all of it. */
  private static final double LEAST_SHARE = 0x1p-20;

  /** Beside a river, flow falls by 1 in this many image widths. */
  private static final double BANK = 0.008;

  @Override
  public List<String> sharedFeatures() {
    return List.of("height", "flow", "sediment");
  }

  @Override
  public List<Plane> run(FilterContext context) {
    Extent canvas = context.canvas();
    Sheet input = new Sheet(context.input("h").get(0), canvas);
    double texelsPerWidth =
        Math.sqrt(Math.abs(context.texelsPerWidth(0) * context.texelsPerWidth(1)));
    double texel = Math.max(0x1p-20, Math.min(1, 1 / texelsPerWidth));
    double strength = Math.max(LEAST_STRENGTH, context.number("strength", 0));
    Terrain terrain = null;
    for (int level = 0; ; level++) {
      double texels = 1 / (texel * COARSEST * (1 << level));
      boolean isCanvas = texels < Math.sqrt(2);
      Extent grid =
          canvas
              .withSize(0, (int) Math.round(canvas.width() / texels))
              .withSize(1, (int) Math.round(canvas.height() / texels));
      if (!isCanvas && Math.min(grid.width(), grid.height()) < 4) {
        continue;
      }
      Sheet original = isCanvas ? input : new Gaussian(context).resized(input, grid);
      int seed = (int) context.seed() + level * 0x9E3779B1;
      terrain = new Terrain(context, original, isCanvas ? texel : texels * texel, seed, terrain);
      terrain.erode(
          STEPS[Math.min(level, STEPS.length - 1)],
          TIMES[Math.min(level, TIMES.length - 1)] * strength,
          WIDEST[Math.min(level, WIDEST.length - 1)]);
      if (isCanvas) {
        return features(context, terrain, texel);
      }
    }
  }

  private static List<Plane> features(FilterContext context, Terrain terrain, double texel) {
    Extent canvas = context.canvas();
    Plane extremes = Drainage.filled(context, new Extent(3, 1, false, false), -1);
    context.run(
        new FilterPass("erosion/extremes", canvas)
            .reads(terrain.original, terrain.height)
            .writes(extremes));
    Plane height = context.newPlane(canvas);
    Plane flow = context.newPlane(canvas);
    Plane sediment = context.newPlane(canvas);
    context.run(
        new FilterPass("erosion/finish", canvas)
            .reads(terrain.original, terrain.height, terrain.bedrock, terrain.area, extremes)
            .writes(height, flow, sediment)
            .floats(context.number("sea", 0))
            .floats(Math.min(1, context.number("strength", 0) / LEAST_STRENGTH))
            .floats(1.0 / canvas.width() / canvas.height(), -1 / StrictMath.log(LEAST_SHARE))
            .touching(12));
    context.release(terrain.height, terrain.bedrock, terrain.area);
    for (int stride = Integer.highestOneBit((int) (BANK / texel)); stride > 0; stride /= 2) {
      Plane wider = context.newPlane(canvas);
      context.run(
          new FilterPass("erosion/widen", canvas)
              .reads(flow)
              .writes(wider)
              .ints(stride)
              .floats(stride * texel / BANK)
              .touching(12));
      context.release(flow);
      flow = wider;
    }
    return List.of(height, flow, sediment);
  }
}
