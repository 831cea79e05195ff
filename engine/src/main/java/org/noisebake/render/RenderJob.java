package org.noisebake.render;

import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.error.InputException;
import org.noisebake.image.Shape;
import org.noisebake.recipe.Canvas;
import org.noisebake.schedule.LatticeCounts;
import org.noisebake.schedule.Space;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Values;

/**
 * One job: a scene under one seed.
 *
 * @param time one instant, in place of the scene's frames
 * @param region a crop of each frame, slice and face
 * @param grid the neighbouring tiles that are rendered, from the scene's origin on
 */
public record RenderJob(
    CompiledRecipe scene, long seed, @Nullable Double time, @Nullable Region region, Grid grid) {

  /** What the file for a part of a texture holds. */
  public Shape shape(OutputSpec texture, Subresource part) {
    SampleGrid view = SampleGrid.of(this, part, texture.atlas());
    boolean cube = canvas().projection() == Canvas.Projection.CUBE;
    int perFrame = texture.atlas() == null ? view.slices() : 1;
    int slices = cube ? 1 : perFrame;
    int longest = Math.max(view.width(), Math.max(view.height(), slices));
    return new Shape(
        view.width(),
        view.height(),
        slices,
        cube ? perFrame : 1,
        view.layers() / perFrame,
        texture.mips() ? Integer.SIZE - Integer.numberOfLeadingZeros(longest) : 1,
        scene.target(texture).channels(),
        texture.depth());
  }

  /** Refuses a place or a time so far out that float32 cannot tell it from the next. */
  public void check(OutputSpec texture) {
    Canvas.Origin origin = canvas().origin();
    double[] reach = {
      Math.max(Math.abs(origin.x()), Math.abs(origin.x() + grid.columns())),
      Math.max(Math.abs(origin.y()), Math.abs(origin.y() + grid.rows())),
      1,
      time == null ? 1 : Math.abs(time)
    };
    for (int axis = 0; axis <= Space.TIME; axis++) {
      if (reach[axis] <= 1) {
        continue;
      } else if (axis < 2
          && Math.ulp(Math.nextDown((float) reach[axis])) * 16 * scene.space().steps(axis) > 1) {
        throw new InputException(
            "a position "
                + Values.show(reach[axis])
                + " images out is past the limit at which float32 resolves a"
                + " sixteenth of a texel; choose an origin nearer to 0, or a smaller size");
      }
      for (LatticeCounts lattice : scene.floats(texture.output()).findings().lattices()) {
        lattice.requireWithin(axis, reach[axis]);
      }
    }
  }

  public Canvas canvas() {
    return scene.recipe().canvas();
  }
}
