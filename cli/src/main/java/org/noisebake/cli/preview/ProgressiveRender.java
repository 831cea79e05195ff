package org.noisebake.cli.preview;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.Noisebake;
import org.noisebake.bake.Option;
import org.noisebake.bake.Outline;
import org.noisebake.bake.Outline.OutputOutline;
import org.noisebake.bake.Request;
import org.noisebake.cli.Main;

/**
 * Renders what a page asks for: a small picture at once, and then the full size. Work that has gone
 * to the device cannot be called back, so the full size is rendered in short pieces, and a render
 * that has become stale stops after the piece at hand. A crop or a shard has the pixels of the
 * whole, so the pieces add up to what {@code bake} writes.
 */
final class ProgressiveRender {
  private static final long SMALL_TEXELS = 256 * 256;

  /** What a browser holds with ease, for each output. */
  private static final long MOST_TEXELS = 1 << 25;

  private static final int LONGEST_SIDE = 4096;
  private static final double PIECE_NANOS = 60e6;
  private static final long MOST_PIECE_TEXELS = 1 << 19;

  /** While a slider is dragged, the next request comes within this time. */
  private static final int SETTLE_MILLIS = 80;

  private final Noisebake noisebake;
  private final PictureStream out;
  private final BooleanSupplier isWanted;

  ProgressiveRender(Noisebake noisebake, PictureStream out, BooleanSupplier isWanted) {
    this.noisebake = noisebake;
    this.out = out;
    this.isWanted = isWanted;
  }

  void run(Request recipe, PageSettings settings) throws InterruptedException {
    try {
      try {
        Outline outline = noisebake.outline(recipe);
        out.outline(outline);
        render(settings.apply(recipe, outline), outline, settings.field());
      } catch (CancellationException | UncheckedIOException unwanted) {
        return;
      } catch (RuntimeException failure) {
        out.error(Main.message(failure));
      }
    } catch (UncheckedIOException ignored) {
      // The page has hung up, so there is nobody to tell.
    }
  }

  private void render(Request asked, Outline outline, @Nullable String field)
      throws InterruptedException {
    PictureSize own = PictureSize.of(outline);
    PictureSize full = own.within(MOST_TEXELS, LONGEST_SIDE);
    PictureSize small = full.within(SMALL_TEXELS, LONGEST_SIDE);
    Request baked = full.resize(asked, own);
    String command = noisebake.outline(baked).command();
    Request images = asLooseImages(baked);

    // A picture with a seam is shown, so that the seam can be seen. The full size then refuses it.
    out.begin(small, false, command);
    long start = System.nanoTime();
    List<String> warnings = piece(withAnySeam(small.resize(images, full)), field, 0);
    double nanosPerTexel = (double) (System.nanoTime() - start) / small.texels();
    out.end(field == null ? warnings : List.of());

    Thread.sleep(SETTLE_MILLIS);
    out.begin(full, true, command);
    // Each piece, however small, would measure levels over all frames, and filter its whole frame.
    boolean whole =
        (field == null && outline.outputs().stream().anyMatch(OutputOutline::hasLevels))
            || (full.images() == 1
                && outline.outputs().stream().anyMatch(OutputOutline::hasFilter));
    double pieceTexels =
        Math.max(SMALL_TEXELS, Math.min(PIECE_NANOS / nanosPerTexel, MOST_PIECE_TEXELS));
    long most = full.images() > 1 ? full.images() : full.height();
    int pieces = whole ? 1 : (int) Math.min(most, (long) Math.ceil(full.texels() / pieceTexels));
    for (int i = 0; i < pieces; i++) {
      Request request = i == 0 ? images : withAnySeam(images);
      if (full.images() > 1) {
        piece(request.shard(i + 1, pieces), field, 0);
      } else {
        int top = full.height() * i / pieces;
        int bottom = full.height() * (i + 1) / pieces;
        piece(request.region(0, top, full.width(), bottom - top), field, top);
      }
    }
    out.end(field == null ? warnings : List.of());
  }

  /** Renders a request whose first row is {@code top}, sends it, and returns its warnings. */
  private List<String> piece(Request request, @Nullable String field, int top) {
    if (!isWanted.getAsBoolean()) {
      throw new CancellationException();
    }
    // The samples are sent afterwards, so that a slow page never holds up the device.
    List<Runnable> sends = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    noisebake.inspect(
        request,
        field,
        (file, pixels) -> sends.add(() -> out.rows(file, pixels, top)),
        warnings::add);
    sends.forEach(Runnable::run);
    return warnings;
  }

  /** One plain image for each output, frame and slice, in the output's own format and depth. */
  private static Request asLooseImages(Request request) {
    return request
        .with(Option.OUTPUT, "{output}_{frame}_{slice}_{face}.{ext}")
        .with(Option.ATLAS, "false")
        .with(Option.PADDING, "0")
        .with(Option.COMPRESS, "none")
        .with(Option.COVERAGE, "none")
        .mips(false);
  }

  private static Request withAnySeam(Request request) {
    return request.with(Option.SEAM, "allow");
  }
}
