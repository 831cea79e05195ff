package org.noisebake.run;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.file.Sink;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.CanvasKeys;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.Region;
import org.noisebake.render.RenderJob;
import org.noisebake.render.Subresource;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Text;

/**
 * Small PNGs of files. Size is only resolution, so each is simply rendered small. Of a file with
 * many images it shows the first, unless they are an atlas.
 */
final class Thumbnails {
  private static final int SIDE = 256;

  private final Engine studio;
  private @Nullable CompiledRecipe original;
  private @Nullable CompiledRecipe small;
  private double lastScale;

  Thumbnails(Engine studio) {
    this.studio = studio;
  }

  CompletableFuture<byte[]> render(Job job, PlannedFile target) {
    RenderJob take = job.take();
    OutputSpec texture = target.spec();
    Canvas canvas = take.scene().recipe().canvas();
    Region crop = take.region();
    Region shown = crop == null ? new Region(0, 0, canvas.width(), canvas.height()) : crop;
    Grid atlas = texture.atlas();
    Grid cells = atlas == null ? Grid.ONE : atlas;
    double longest =
        Math.max((double) shown.width() * cells.columns(), (double) shown.height() * cells.rows());
    CompiledRecipe scene = scaled(take.scene(), Math.min(1, SIDE / longest));
    Region region = crop == null ? null : scaled(crop, canvas, scene.recipe().canvas());
    Subresource part = target.part();
    Png png = new Png();
    OutputRequest order =
        new OutputRequest(
            texture.forViewing(),
            atlas != null
                ? part
                : new Subresource(
                    part.column(),
                    part.row(),
                    Math.max(0, part.frame()),
                    Math.max(0, part.slice())),
            png,
            null);
    RenderJob reduced = new RenderJob(scene, take.seed(), take.time(), region, take.grid());
    return studio.renderer().render(reduced, List.of(order)).get(0).thenApply(done -> png.bytes());
  }

  private CompiledRecipe scaled(CompiledRecipe scene, double scale) {
    if (small == null || scene != original || scale != lastScale) {
      Canvas canvas = scene.recipe().canvas();
      String size = side(canvas.width(), scale) + "x" + side(canvas.height(), scale);
      Text text = Text.of("--sheet", canvas.volume() ? size + "x" + canvas.slices() : size);
      small =
          scale == 1
              ? scene
              : CompiledRecipe.of(scene.recipe().with(CanvasKeys.read(Map.of("size", text))));
      original = scene;
      lastScale = scale;
    }
    return small;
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

  /** A small file in memory. */
  private static final class Png implements Sink {
    private byte[] bytes = new byte[0];

    @Override
    public synchronized void write(long position, ByteBuffer more) {
      int end = Math.toIntExact(position + more.remaining());
      if (end > bytes.length) {
        bytes = Arrays.copyOf(bytes, end);
      }
      more.get(bytes, (int) position, more.remaining());
    }

    synchronized byte[] bytes() {
      return bytes;
    }
  }
}
