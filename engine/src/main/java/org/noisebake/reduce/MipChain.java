package org.noisebake.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.Kernel;
import org.noisebake.image.Shape;
import org.noisebake.strip.BandQuantizer;
import org.noisebake.strip.KernelDispatcher.KernelRun;
import org.noisebake.strip.Quantized;
import org.noisebake.strip.RenderContext;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Raster;

/**
 * Makes an output's mip levels while its largest is rendered. Each level keeps the means of its
 * latest rows in a ring, and the next level takes rows from there as soon as they are whole. So
 * memory does not grow with the height of an image, and nothing comes back to the host but samples.
 *
 * <p>Rows are counted on through the slices of a volume. {@code render/means.glsl} has the layout.
 */
public final class MipChain implements AutoCloseable {
  private static final int RASTER_WIDTH = 4096;

  private final RenderContext context;
  private final BandQuantizer quantizer;
  private final Shape shape;
  private final int rowMultiple;
  private final @Nullable CoverageMeter coverage;
  private final int[] ringStarts;
  private final int[] ringRows;

  /** One for each component. */
  private final List<Raster> rasters = new ArrayList<>();

  /** Takes the samples of some rows of a level, whose layers count on from the file's first. */
  public interface LevelSink {
    void take(int level, Quantized samples);
  }

  /** Where some rows of a level have their means: a ring's first texel, its rows, and theirs. */
  record Ring(int start, int rows, int firstRow) {}

  /**
   * A chain for strips of up to so many rows.
   *
   * @param rowMultiple at a multiple of which each level's rows must be handed on
   * @param coverage if the output keeps its coverage; it must be {@link #measure}d first
   */
  public MipChain(
      RenderContext context,
      BandQuantizer quantizer,
      Shape shape,
      int stripRows,
      int rowMultiple,
      @Nullable CoverageMeter coverage) {
    this.coverage = coverage;
    this.context = context;
    this.quantizer = quantizer;
    this.shape = shape;
    this.rowMultiple = rowMultiple;
    ringStarts = new int[shape.levels()];
    ringRows = new int[shape.levels()];
    int texels = 0;
    for (int level = 0; level < shape.levels(); level++) {
      Shape size = shape.level(level);
      // Besides its share of a strip, a ring holds what was too little for the next level to take.
      // A volume's levels come a whole picture at a time, even those that have only one.
      int step = shape.slices() > 1 ? size.height() : rowMultiple;
      int rows = (stripRows >> level) + (level == 0 ? 3 : 6) * step;
      ringStarts[level] = texels;
      ringRows[level] = Math.min(rows, size.height() * size.slices());
      texels += ringRows[level] * size.width();
    }
    try {
      while (rasters.size() < quantizer.format().type().size()) {
        rasters.add(context.rasters().acquire(RASTER_WIDTH, Box.pieces(texels, RASTER_WIDTH)));
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Plans the samples of a strip, and all the rows of smaller levels that it completes. */
  public void plan(Submission submission, Band floats, LevelSink sink) {
    plan(submission, floats, coverage, sink);
  }

  /** Plans the same, but only to show each level's alpha to the coverage meter. */
  public void measure(Submission submission, Band floats) {
    CoverageMeter meter = Objects.requireNonNull(coverage);
    Raster alpha = rasters.get(rasters.size() - 1);
    plan(
        submission,
        floats,
        null,
        (level, samples) -> {
          Box box = samples.samples().box();
          meter.measure(submission, level, box, alpha, ring(level, box));
        });
  }

  private void plan(
      Submission submission, Band floats, @Nullable CoverageMeter cuts, LevelSink sink) {
    Box strip = floats.box();
    int end = strip.layer() + strip.layers();
    for (int layer = strip.layer(); layer < end; ) {
      int image = layer / shape.slices();
      int layers = Math.min(end, (image + 1) * shape.slices()) - layer;
      Box part = new Box(strip.width(), strip.y(), strip.rows(), layer, layers);
      planImage(submission, floats.part(part), image, cuts, sink);
      layer += layers;
    }
  }

  private void planImage(
      Submission submission, Band floats, int image, @Nullable CoverageMeter cuts, LevelSink sink) {
    Box box = floats.box();
    int from = ring(0, box).firstRow();
    int to = from + box.rows() * box.layers();
    sink.take(0, finish(quantizer.begin(submission, floats), 0, box));
    for (int level = 1; level < shape.levels(); level++) {
      from = rowsMadeFrom(from, level);
      to = rowsMadeFrom(to, level);
      if (to > from) {
        sink.take(level, reduce(submission, image, level, from, to, cuts));
      }
    }
  }

  /** How many rows of a level can be made from the first so many of the level above. */
  private int rowsMadeFrom(int rowsAbove, int level) {
    Shape above = shape.level(level - 1);
    Shape size = shape.level(level);
    if (rowsAbove == above.height() * above.slices()) {
      return size.height() * size.slices();
    } else if (above.slices() > 1) {
      return halved(rowsAbove / above.height(), above.slices()) * size.height();
    }
    return halved(rowsAbove, above.height()) / rowMultiple * rowMultiple;
  }

  /** A texel takes two of those above it along an even side, and three along an odd one. */
  private static int halved(int available, int side) {
    return Math.max(0, available - side % 2) / 2;
  }

  private Quantized reduce(
      Submission submission, int image, int level, int from, int to, @Nullable CoverageMeter cuts) {
    Shape above = shape.level(level - 1);
    Shape size = shape.level(level);
    int slice = from / size.height();
    int rows = Math.min(to - from, size.height());
    int layer = image * size.slices() + slice;
    Box box = new Box(size.width(), from % size.height(), rows, layer, (to - from) / rows);
    Kernel kernel = context.sampleKernels().reducer(quantizer.format());
    KernelRun run = context.dispatcher().begin(submission, kernel, 0);
    run.header.corner(0, box.y(), slice, 1);
    run.header.above(
        above.width(), above.height(), above.slices(), ringStarts[level - 1], ringRows[level - 1]);
    if (cuts != null) {
      cuts.describe(run.header, image / shape.faces(), level);
    }
    rasters.forEach(run.pass::reads);
    quantizer.addNoise(run.pass);
    return finish(run, level, box);
  }

  private Ring ring(int level, Box box) {
    Shape size = shape.level(level);
    int firstRow = box.layer() % size.slices() * size.height() + box.y();
    return new Ring(ringStarts[level], ringRows[level], firstRow);
  }

  private Quantized finish(KernelRun run, int level, Box box) {
    Ring ring = ring(level, box);
    run.header.means(ring.start(), ring.rows(), ring.firstRow());
    rasters.forEach(run.pass::writes);
    Quantized samples = run.storeSamples(0, quantizer.format(), box);
    run.addWhole(box);
    return samples;
  }

  /** Call it once the last strip has been planned. */
  @Override
  public void close() {
    rasters.forEach(Raster::release);
    rasters.clear();
  }
}
