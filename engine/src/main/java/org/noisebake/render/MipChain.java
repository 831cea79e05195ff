package org.noisebake.render;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.encode.StripEncoder;
import org.noisebake.file.Spool;
import org.noisebake.image.Shape;
import org.noisebake.render.KernelDispatcher.Brush;
import org.noisebake.render.KernelDispatcher.Painted;
import org.noisebake.submit.Box;
import org.noisebake.submit.Submission;
import org.noisebake.submit.Surface;
import org.noisebake.vulkan.BufferRole;

/**
 * Renders one image of a file with its mip levels. A level that fits a batch is reduced to its last
 * mip there. A larger one is cut into blocks, each reduced by a few levels, and the means that come
 * of that wait in a temporary file for the next round. So memory does not grow with the image.
 */
final class MipChain {
  private static final int MOST_STEPS = 5;

  private final StripRenderer strips;
  private final SampleGrid view;
  private final Brush brush;
  private final Brush reducer;
  private final StripEncoder outlet;
  private final Shape shape;
  private final int image;
  private final Spool spool = new Spool();

  /** The level that the next round starts from. Unless it is 0, its means are in the spool. */
  private int level;

  private long spoolStart;

  MipChain(StripRenderer strips, SampleGrid view, Brush brush, StripEncoder outlet, int image) {
    this.strips = strips;
    this.view = view;
    this.brush = brush;
    this.outlet = outlet;
    this.image = image;
    this.shape = outlet.shape();
    SampleFormat target = brush.targets().get(0);
    this.reducer = Brush.of(strips.pipelines.reducer(target), target, 0);
    outlet.delivery.retain();
  }

  /** Plans a round. Returns false if another must follow, once this one's tasks have all ended. */
  boolean advance() {
    boolean done = true;
    try {
      if (!outlet.delivery.hasFailed() && !plannedToTheEnd()) {
        planInBlocks();
        done = false;
      }
    } catch (RuntimeException e) {
      outlet.delivery.fail(e);
    }
    if (done) {
      spool.close();
      outlet.delivery.release();
    }
    return done;
  }

  private boolean plannedToTheEnd() {
    int last = shape.levels() - 1;
    Box whole = new Box(1, 0, 1, 0, 1);
    while (fits(whole, last, 1) || level == last) {
      if (strips.ring.add(batch -> plan(batch, whole, last))) {
        return true;
      }
    }
    return false;
  }

  private void planInBlocks() {
    // Blocks of odd sides overlap, so a block should be several times the smallest.
    int steps = Math.min(MOST_STEPS, shape.levels() - 1 - level);
    while (steps > 1 && !fits(new Box(1, 0, 1, 0, 1), level + steps, 4)) {
      steps--;
    }
    int to = level + steps;
    Shape size = shape.level(to);
    long start = spoolStart + (level == 0 ? 0 : offset(level, 0, shape.level(level).slices()));
    int y = 0;
    int z = 0;
    while (z < size.slices() && !outlet.delivery.hasFailed()) {
      Box block = largestBlock(to, y, z);
      boolean added =
          strips.ring.add(
              batch -> {
                Supplier<ByteBuffer> means = batch.readBack(plan(batch, block, to));
                long position = start + offset(to, block.y(), block.layer());
                batch.results.add(
                    new Submission.Result(
                        outlet.delivery,
                        tasks -> tasks.run(() -> spool.write(position, means.get()))));
              });
      if (added) {
        y = (y + block.rows()) % size.height();
        z += y == 0 ? block.layers() : 0;
      }
    }
    level = to;
    spoolStart = start;
  }

  /** Of level {@code to}: rows of one slice, or whole slices. */
  private Box largestBlock(int to, int y, int z) {
    Shape size = shape.level(to);
    int rows = 1;
    while (y + rows < size.height() && fits(new Box(size.width(), y, rows + 1, z, 1), to, 1)) {
      rows++;
    }
    int slices = 1;
    while (rows == size.height()
        && z + slices < size.slices()
        && fits(new Box(size.width(), y, rows, z, slices + 1), to, 1)) {
      slices++;
    }
    return new Box(size.width(), y, rows, z, slices);
  }

  /** Whether a batch holds so many of a block's sources, and as much again for smaller levels. */
  private boolean fits(Box block, int to, int times) {
    Box sources = sources(block, to, level);
    return 2L * times * brush.rowBytes(sources.width()) * sources.rows() * sources.layers()
        <= strips.ring.plainLimit();
  }

  /** The box of level {@code from} that a block of level {@code to} is made of. */
  private Box sources(Box block, int to, int from) {
    Box box = block;
    for (int above = to - 1; above >= from; above--) {
      Shape size = shape.level(above);
      box =
          new Box(
              size.width(),
              2 * box.y(),
              sources(box.rows(), size.height()),
              2 * box.layer(),
              sources(box.layers(), size.slices()));
    }
    return box;
  }

  private static int sources(int texels, int side) {
    return Math.min(side, 2 * texels + side % 2);
  }

  private long offset(int of, int y, int z) {
    Shape size = shape.level(of);
    return SampleFormat.MEAN_BYTES * ((long) z * size.height() + y) * size.width();
  }

  /** Plans every level down to a block of level {@code to}, and returns that block's means. */
  private Surface plan(Submission batch, Box block, int to) {
    Surface means = load(batch, sources(block, to, level));
    for (int next = level + 1; next <= to; next++) {
      means = reduce(batch, next, means, sources(block, to, next));
    }
    return means;
  }

  private Surface load(Submission batch, Box box) {
    Box inFile = inFile(box, level);
    if (level == 0) {
      Painted painted =
          strips
              .painter
              .paint(
                  batch,
                  Submission.RENDER,
                  brush,
                  inFile,
                  0,
                  header -> view.describe(header, inFile))
              .get(0);
      outlet.take(batch, strips.pipelines, 0, painted.samples(), painted.clampCounter());
      strips.countProgress(batch, outlet, box.texels());
      return painted.means();
    }
    Surface means = Surface.allocate(batch, inFile, SampleFormat.MEAN_BYTES);
    int upload = batch.allocate(BufferRole.INPUT, means.bytes());
    for (int z = 0; z < box.layers(); z++) {
      spool.read(
          spoolStart + offset(level, box.y(), box.layer() + z),
          batch.input(upload + z * means.layerPitch(), means.layerPitch()));
    }
    batch.add(
        Submission.UPLOAD,
        0,
        commands ->
            commands.copy(
                BufferRole.INPUT, upload, BufferRole.PLAIN, means.start(), means.bytes()));
    return means;
  }

  private Surface reduce(Submission batch, int to, Surface above, Box box) {
    Shape larger = shape.level(to - 1);
    Consumer<KernelHeader> place =
        header -> {
          header.corner(0, box.y(), box.layer(), 1);
          header.above(
              larger.width(),
              larger.height(),
              larger.slices(),
              above.box().y(),
              above.box().layer() % larger.slices());
          header.held(above.start(), above.rowPitch(), above.layerPitch());
        };
    Painted painted =
        strips
            .painter
            .paint(batch, Submission.RENDER + to, reducer, inFile(box, to), 0, place)
            .get(0);
    outlet.take(batch, strips.pipelines, to, painted.samples(), painted.clampCounter());
    return painted.means();
  }

  /** A box of this image, with its layers counted through all the file's images. */
  private Box inFile(Box box, int of) {
    return new Box(
        box.width(),
        box.y(),
        box.rows(),
        image * shape.level(of).slices() + box.layer(),
        box.layers());
  }
}
