package org.noisebake.analysis;

import org.noisebake.recipe.Canvas;
import org.noisebake.syntax.Grid;

/**
 * The geometry of a canvas. On the device a position counts images along each axis, so every
 * lattice wraps at 1; recipes count image widths.
 */
public record Space(Canvas canvas) {
  /** The index of the axis of time. */
  public static final int TIME = 3;

  public int dimensions() {
    return canvas.dimensions();
  }

  public boolean isPlane() {
    return canvas.projection() == Canvas.Projection.PLANE;
  }

  boolean isVertexSampled() {
    return canvas.sampling() == Canvas.Sampling.VERTEX;
  }

  /** How many texel steps make one image along an axis. */
  public int steps(int axis) {
    int texels = axis == 0 ? canvas.width() : axis == 1 ? canvas.height() : canvas.slices();
    return Math.max(1, isVertexSampled() ? texels - 1 : texels);
  }

  /** The texels of a raster of all tiles along x or y. A shared edge counts once. */
  public long rasterSize(int axis, Grid tiles) {
    long steps = (long) steps(axis) * (axis == 0 ? tiles.columns() : tiles.rows());
    return isVertexSampled() && !wraps(axis) ? steps + 1 : steps;
  }

  /** Where the first texel lies, in steps. */
  public double firstTexel() {
    return isVertexSampled() ? 0 : 0.5;
  }

  /** The image's length along an axis, in widths. */
  public double extent(int axis) {
    return isPlane() && axis < dimensions() ? (double) steps(axis) / steps(0) : 1;
  }

  /** Whether an axis of space, or {@link #TIME}, wraps. */
  public boolean wraps(int axis) {
    return axis == TIME ? canvas.loop() : canvas.seamless().contains(Canvas.Axis.values()[axis]);
  }
}
