package org.noisebake.render;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.compiler.ProgramBuilder;
import org.noisebake.image.Compression;
import org.noisebake.image.Shape;
import org.noisebake.recipe.Canvas;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SampleGrid.Ruler;
import org.noisebake.syntax.Grid;

/**
 * A recipe under one seed.
 *
 * @param time one instant, in place of the recipe's frames
 * @param region a crop of each frame, slice and face
 * @param grid the neighbouring tiles that are rendered, from the recipe's origin on
 */
public record RenderJob(
    CompiledRecipe recipe, long seed, @Nullable Double time, @Nullable Region region, Grid grid) {
  private static final int FACES = 6;

  /** What the file for a part of an output holds. */
  public Shape shape(OutputSpec spec, Subresource part) {
    SampleGrid points = points(part, spec);
    Compression compression = spec.finish().compression();
    boolean cube = canvas().projection() == Canvas.Projection.CUBE;
    int perFrame = spec.atlas() == null ? points.slices() : 1;
    int slices = cube ? 1 : perFrame;
    int longest = Math.max(points.width(), Math.max(points.height(), slices));
    return new Shape(
        points.width(),
        points.height(),
        slices,
        cube ? perFrame : 1,
        points.layers() / perFrame,
        spec.mips() ? Integer.SIZE - Integer.numberOfLeadingZeros(longest) : 1,
        compression == Compression.NONE
            ? spec.format().channels(recipe.type(spec.output()).size())
            : compression.channels,
        spec.depth(),
        compression);
  }

  /** Refuses a place or a time so far out that float32 cannot tell it from the next. */
  public void check(OutputSpec spec) {
    double lastFrame = (canvas().frames() - 1.0) / canvas().frames();
    recipe.checkPositions(spec.output(), grid, time == null ? lastFrame : time);
  }

  public ProgramBuilder programs() {
    return recipe.programs(grid);
  }

  Canvas canvas() {
    return recipe.recipe().canvas();
  }

  /** The points that a file shows. */
  SampleGrid points(Subresource part, OutputSpec spec) {
    SampleGrid layers = points(part);
    SampleGrid.Padding padding =
        new SampleGrid.Padding(spec.finish().padding(), period(layers, 0), period(layers, 1));
    return new SampleGrid(layers.rulers(), spec.atlas(), padding);
  }

  /** After how many texels a picture repeats along an axis; 0 if it does not, or is cropped. */
  private int period(SampleGrid picture, int axis) {
    boolean wraps =
        recipe.space().isPlane()
            ? recipe.space().wraps(axis)
            : axis == 0 && canvas().projection() == Canvas.Projection.SPHERE;
    int steps = recipe.space().steps(axis);
    return wraps && picture.ruler(axis).count() >= steps ? steps : 0;
  }

  private SampleGrid points(Subresource part) {
    Canvas canvas = canvas();
    Region crop = region == null ? new Region(0, 0, canvas.width(), canvas.height()) : region;
    int slices = canvas.projection() == Canvas.Projection.CUBE ? FACES : canvas.slices();
    boolean allSlices = part.slice() == Subresource.ALL;
    return new SampleGrid(
        List.of(
            ruler(0, crop.width(), crop.x(), canvas.origin().x(), part.column()),
            ruler(1, crop.height(), crop.y(), canvas.origin().y(), part.row()),
            ruler(2, allSlices ? slices : 1, allSlices ? 0 : part.slice(), 0, 0),
            time != null ? Ruler.still(time) : frames(part.frame())),
        null);
  }

  /** Every point of each tile, whatever the region. An instant has the levels of its animation. */
  List<SampleGrid> pointsForLevels() {
    RenderJob whole = new RenderJob(recipe, seed, canvas().frames() > 1 ? null : time, null, grid);
    List<SampleGrid> tiles = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        tiles.add(whole.points(new Subresource(column, row, Subresource.ALL, Subresource.ALL)));
      }
    }
    return tiles;
  }

  /** Every point of all tiles together, whatever the region, to test one axis for a seam. */
  SampleGrid pointsForSeams(int axis) {
    SampleGrid first =
        new RenderJob(recipe, seed, axis == Space.TIME ? null : time, null, grid)
            .points(new Subresource(0, 0, Subresource.ALL, Subresource.ALL));
    return first
        .with(0, first.ruler(0).part(0, acrossTiles(first.width(), grid.columns())))
        .with(1, first.ruler(1).part(0, acrossTiles(first.height(), grid.rows())));
  }

  private static int acrossTiles(int texels, int tiles) {
    return (int) Math.min(Integer.MAX_VALUE, (long) texels * tiles);
  }

  private Ruler frames(int frame) {
    int count = frame == Subresource.ALL ? canvas().frames() : 1;
    return new Ruler(count, Math.max(0, frame), canvas().frames(), 0, 0);
  }

  private Ruler ruler(int axis, int count, int first, double origin, int tile) {
    Space space = recipe.space();
    double steps = space.steps(axis);
    // The fraction is rounded before the tile is added, so that it is the same for every tile.
    double start = Math.floor(origin) + tile + (float) (origin - Math.floor(origin));
    return new Ruler(
        count, first + space.firstTexel(), steps, start, 1 / (steps * canvas().samples()));
  }
}
