package org.noisebake.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.recipe.Canvas;
import org.noisebake.schedule.Space;
import org.noisebake.submit.Box;
import org.noisebake.syntax.Grid;

/**
 * The points at which a scene is sampled: a ruler along each of x, y, slices (or faces) and frames.
 * They make layers of one size, slice by slice and then frame by frame, or else one atlas of them.
 */
record SampleGrid(List<Ruler> rulers, @Nullable Grid atlas) {
  private static final int FACES = 6;

  /** Point i of {@code count} lies at {@code origin + (first + i) / steps} images. */
  record Ruler(int count, double first, double steps, double origin, double sampleStep) {
    static Ruler still(double at) {
      return new Ruler(1, 0, Double.POSITIVE_INFINITY, at, 0);
    }
  }

  static SampleGrid of(RenderJob take, Subresource part, @Nullable Grid atlas) {
    Canvas canvas = take.canvas();
    Region region =
        take.region() == null ? new Region(0, 0, canvas.width(), canvas.height()) : take.region();
    int slices = canvas.projection() == Canvas.Projection.CUBE ? FACES : canvas.slices();
    Ruler frames =
        take.time() != null
            ? Ruler.still(take.time())
            : new Ruler(
                part.frame() == Subresource.ALL ? canvas.frames() : 1,
                Math.max(0, part.frame()),
                canvas.frames(),
                0,
                0);
    return new SampleGrid(
        List.of(
            ruler(take, 0, region.width(), region.x(), canvas.origin().x(), part.column()),
            ruler(take, 1, region.height(), region.y(), canvas.origin().y(), part.row()),
            ruler(
                take,
                2,
                part.slice() == Subresource.ALL ? slices : 1,
                Math.max(0, part.slice()),
                0,
                0),
            frames),
        atlas);
  }

  private static Ruler ruler(
      RenderJob take, int axis, int count, int first, double origin, int tile) {
    Space space = take.scene().space();
    double steps = space.steps(axis);
    // The fraction is rounded before the tile is added, so that it is the same for every tile.
    double start = Math.floor(origin) + tile + (float) (origin - Math.floor(origin));
    return new Ruler(
        count, first + space.firstTexel(), steps, start, 1 / (steps * take.canvas().samples()));
  }

  int width() {
    return rulers.get(0).count() * (atlas == null ? 1 : atlas.columns());
  }

  int height() {
    return rulers.get(1).count() * (atlas == null ? 1 : atlas.rows());
  }

  int slices() {
    return rulers.get(2).count();
  }

  int layers() {
    return atlas == null ? cells() : 1;
  }

  private int cells() {
    return slices() * rulers.get(Space.TIME).count();
  }

  void describe(KernelHeader header, Box box) {
    header.corner(0, box.y(), box.layer(), slices());
    if (atlas != null) {
      header.atlas(atlas.columns(), rulers.get(0).count(), rulers.get(1).count(), cells());
    }
    for (int axis = 0; axis < rulers.size(); axis++) {
      Ruler ruler = rulers.get(axis);
      header.axis(axis, ruler.first(), ruler.steps(), ruler.origin(), ruler.sampleStep());
    }
  }
}
