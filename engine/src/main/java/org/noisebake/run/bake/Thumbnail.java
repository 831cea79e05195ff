package org.noisebake.run.bake;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.error.InputException;
import org.noisebake.file.Sink;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.CanvasKeys;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.Region;
import org.noisebake.render.RenderJob;
import org.noisebake.render.Subresource;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.run.FileTask;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Span;

/**
 * A small PNG of a file. Size is only resolution, so it is simply rendered small. Of a file with
 * many images it shows the first, unless they are an atlas.
 */
final class Thumbnail extends FileTask implements Sink {
  private static final int SIDE = 256;

  /** Shrinks recipes. The last is kept, since the files of one recipe come in a row. */
  static final class Shrinker {
    private @Nullable CompiledRecipe original;
    private @Nullable CompiledRecipe small;
    private double lastScale;

    private CompiledRecipe shrink(CompiledRecipe compiled, double scale) {
      if (scale == 1) {
        return compiled;
      } else if (small == null || compiled != original || scale != lastScale) {
        Canvas canvas = compiled.recipe().canvas();
        int width = side(canvas.width(), scale);
        int height = side(canvas.height(), scale);
        List<Integer> sides =
            canvas.volume() ? List.of(width, height, canvas.slices()) : List.of(width, height);
        Span place = message -> new InputException("--sheet: " + message);
        small =
            CompiledRecipe.of(
                compiled.recipe().with(CanvasKeys.ofSize(new Setting<>(sides, place))));
        original = compiled;
        lastScale = scale;
      }
      return small;
    }
  }

  private final RenderJob reduced;
  private final Consumer<byte[]> receiver;
  private byte[] png = new byte[0];

  Thumbnail(Job job, PlannedFile file, Shrinker shrinker, Consumer<byte[]> receiver) {
    super(job, file);
    this.receiver = receiver;
    ResolvedOptions options = job.variant().options();
    Canvas canvas = job.variant().recipe().canvas();
    Region crop = options.crop();
    Region shown = crop == null ? new Region(0, 0, canvas.width(), canvas.height()) : crop;
    Grid cells = Objects.requireNonNullElse(file.spec().atlas(), Grid.ONE);
    double longest =
        Math.max((double) shown.width() * cells.columns(), (double) shown.height() * cells.rows());
    CompiledRecipe small = shrinker.shrink(job.compiled(), Math.min(1, SIDE / longest));
    Region region = crop == null ? null : scaled(crop, canvas, small.recipe().canvas());
    reduced = new RenderJob(small, job.seed().bits(), options.time(), region, options.tiles());
  }

  @Override
  protected OutputRequest request() {
    Subresource part = file.part();
    Subresource first =
        new Subresource(
            part.column(), part.row(), Math.max(0, part.frame()), Math.max(0, part.slice()));
    return new OutputRequest(
        file.spec().forViewing(), file.spec().atlas() != null ? part : first, this, null);
  }

  @Override
  protected RenderJob renderJob() {
    return reduced;
  }

  @Override
  public synchronized void write(long position, ByteBuffer more) {
    int end = Math.toIntExact(position + more.remaining());
    if (end > png.length) {
      png = Arrays.copyOf(png, end);
    }
    more.get(png, (int) position, more.remaining());
  }

  @Override
  protected synchronized void deliver() {
    receiver.accept(png);
  }

  private static int side(int texels, double scale) {
    return Math.min(texels, Math.max(2, (int) Math.round(texels * scale)));
  }

  private static Region scaled(Region crop, Canvas from, Canvas to) {
    int x = (int) ((long) crop.x() * to.width() / from.width());
    int y = (int) ((long) crop.y() * to.height() / from.height());
    int width = (int) ((long) crop.width() * to.width() / from.width());
    int height = (int) ((long) crop.height() * to.height() / from.height());
    return new Region(x, y, Math.max(1, width), Math.max(1, height));
  }
}
