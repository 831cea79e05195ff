package org.noisebake.plan;

import org.jspecify.annotations.Nullable;
import org.noisebake.image.Format;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Canvas.Projection;
import org.noisebake.recipe.OutputKeys.Atlas;
import org.noisebake.render.Region;
import org.noisebake.render.Subresource;
import org.noisebake.request.PathTemplate;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Span;

/**
 * How one tile of an output is spread over files. A cube map's faces count as slices.
 *
 * @param allFrames whether one file holds every frame
 * @param allSlices whether one file holds every slice
 */
public record FileLayout(
    int frames, int slices, boolean allFrames, boolean allSlices, @Nullable Grid atlas) {

  /** Packs all that the format can hold into a file, except what {@code pattern} tells apart. */
  static FileLayout of(
      Canvas canvas,
      ResolvedOptions options,
      Format format,
      @Nullable Setting<Atlas> atlas,
      int padding,
      PathTemplate pattern) {
    int frames = options.time() == null ? canvas.frames() : 1;
    boolean cube = canvas.projection() == Projection.CUBE;
    int slices = cube ? 6 : canvas.slices();
    if (atlas != null && atlas.value().wanted() && (frames > 1 || slices > 1)) {
      if (format == Format.APNG) {
        throw atlas.span().error("an apng holds its frames itself; use png, or --no-atlas");
      }
      Grid grid = grid(atlas, slices > 1 ? slices : frames);
      requireFit(canvas, options.crop(), grid, padding, atlas.span());
      return new FileLayout(frames, slices, slices == 1, slices > 1, grid);
    }
    boolean container = format == Format.KTX2 || format == Format.DDS;
    boolean allSlices =
        cube
            ? container && !pattern.uses("face")
            : canvas.volume() && (container || format == Format.RAW) && !pattern.uses("slice");
    boolean allFrames =
        frames > 1
            && !pattern.uses("frame")
            && (format == Format.APNG || (container && !canvas.volume()));
    Setting<Region> region = options.region();
    if (cube && allSlices && region != null && region.value().width() != region.value().height()) {
      throw region.span().error("a cube map's faces are square, so its region must be");
    }
    return new FileLayout(frames, slices, allFrames, allSlices, null);
  }

  public int frameFiles() {
    return allFrames ? 1 : frames;
  }

  public int sliceFiles() {
    return allSlices ? 1 : slices;
  }

  Subresource part(int column, int row, int frame, int slice) {
    return new Subresource(
        column, row, allFrames ? Subresource.ALL : frame, allSlices ? Subresource.ALL : slice);
  }

  private static Grid grid(Setting<Atlas> atlas, int images) {
    Grid grid = atlas.value().grid();
    if (grid == null) {
      return squarest(images);
    }
    long cells = (long) grid.columns() * grid.rows();
    if (cells < images) {
      throw atlas
          .span()
          .error("this atlas has " + cells + " cells for " + images + " images; write auto");
    }
    return grid;
  }

  /** A grid with no empty cell if one is nearly square, else the squarest that is large enough. */
  private static Grid squarest(int images) {
    int least = (int) Math.ceil(Math.sqrt(images));
    for (int columns = least; (long) columns * columns <= 4L * images; columns++) {
      if (images % columns == 0) {
        return new Grid(columns, images / columns);
      }
    }
    return new Grid(least, (images + least - 1) / least);
  }

  private static void requireFit(
      Canvas canvas, @Nullable Region region, Grid grid, int padding, Span span) {
    long width =
        (long) grid.columns() * ((region == null ? canvas.width() : region.width()) + 2 * padding);
    long height =
        (long) grid.rows() * ((region == null ? canvas.height() : region.height()) + 2 * padding);
    if (Math.max(width, height) > Limits.SIDE) {
      throw span.error(
          "this atlas would be "
              + width
              + "x"
              + height
              + ", past the limit of "
              + Limits.SIDE
              + " texels a side");
    }
  }
}
