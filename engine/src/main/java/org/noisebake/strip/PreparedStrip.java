package org.noisebake.strip;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.compiler.LoopWatch;
import org.noisebake.compiler.RenderProgram;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.compiler.lower.stored.CanvasReads.SharedRaster;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.schedule.FieldPass;
import org.noisebake.strip.KernelDispatcher.KernelRun;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Raster;
import org.noisebake.syntax.Grid;

/**
 * One box of a grid, with the rasters that a program reads there. Making it plans those rasters,
 * and closing it lets them go; in between, the program's passes over the box can be planned.
 */
public final class PreparedStrip implements AutoCloseable {
  private final KernelDispatcher dispatcher;
  private final SeededProgram seeded;
  private final RenderProgram program;
  private final SampleGrid grid;
  private final Box box;
  private final int overlap;
  private final List<Window> windows = new ArrayList<>();

  /**
   * A rectangle of the box that shows one instant, as a cell of an atlas does.
   *
   * @param planes for each kernel, the planes of each filter that it reads, and then each shared
   *     raster
   */
  private record Window(int x, int y, int columns, int rows, List<List<List<Raster>>> planes) {}

  /**
   * If the program's rasters change with time, the box must have one layer.
   *
   * @param overlap how many rows above the box are rendered too
   */
  PreparedStrip(
      KernelDispatcher dispatcher, SeededProgram seeded, SampleGrid grid, Box box, int overlap) {
    this.dispatcher = dispatcher;
    this.seeded = seeded;
    this.program = seeded.program();
    this.grid = grid;
    this.box = box;
    this.overlap = overlap;
    Box rendered = box.withRowsAbove(overlap);
    try {
      if (program.rastersMove() && grid.atlas() != null) {
        addCells(rendered, grid.atlas());
      } else {
        addWindow(0, 0, rendered.width(), rendered.rows(), box.layer() / grid.slices());
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private void addCells(Box rendered, Grid atlas) {
    int width = grid.width() / atlas.columns();
    int height = grid.height() / atlas.rows();
    int end = rendered.y() + rendered.rows();
    for (int y = rendered.y(); y < end; y = (y / height + 1) * height) {
      int rows = Math.min(end, (y / height + 1) * height) - y;
      for (int column = 0; column < atlas.columns(); column++) {
        // An empty cell is blanked later, whatever is rendered there.
        int frame =
            Math.min(y / height * atlas.columns() + column, grid.ruler(Space.TIME).count() - 1);
        addWindow(column * width, y - rendered.y(), width, rows, frame);
      }
    }
  }

  private void addWindow(int x, int y, int columns, int rows, int frame) {
    Window window = new Window(x, y, columns, rows, new ArrayList<>());
    windows.add(window);
    SampleGrid.Ruler instant = grid.ruler(Space.TIME).part(frame, 1);
    for (Kernel kernel : program.kernels()) {
      List<List<Raster>> planes = new ArrayList<>();
      window.planes().add(planes);
      for (RasterInput input : kernel.rasters()) {
        planes.add(seeded.rasters().acquire(input, instant));
      }
      for (SharedRaster raster : kernel.shared()) {
        planes.add(List.of(seeded.rasters().acquire(raster, grid, instant)));
      }
    }
  }

  /** Plans every pass of the program. It changes nothing but the submission. */
  public RenderedStrip plan(Submission submission) {
    Box rendered = box.withRowsAbove(overlap);
    List<Band> bands = new ArrayList<>();
    List<Quantized> samples = new ArrayList<>();
    for (int index = 0; index < program.passes().size(); index++) {
      FieldPass pass = program.passes().get(index);
      int rim = pass.rim();
      if (index < program.bandPasses().size()) {
        bands.add(Band.allocate(submission, rendered, rim, pass.stride()));
      }
      for (Window window : windows) {
        KernelRun run = begin(submission, index, bands, window);
        if (index < bands.size()) {
          run.locate(KernelHeader.OWN_BAND, bands.get(index), rim);
          run.pass.writes(bands.get(index).memory());
        } else if (program.storesSamples()) {
          run.header.skipRows(overlap);
          for (SampleFormat format : program.formats()) {
            samples.add(run.storeSamples(samples.size(), format, rendered).below(overlap));
          }
        } else {
          seeded.targets().forEach(run.pass::writes);
        }
        run.addInTiles(
            window.x(),
            window.y(),
            window.columns() + 2 * rim,
            window.rows() + 2 * rim,
            box.layers());
      }
    }
    List<Band> floats = new ArrayList<>();
    for (int i = 0; !program.storesSamples() && i < program.formats().size(); i++) {
      Band last = bands.get(bands.size() - 1);
      floats.add(last.fromComponent(program.lastPass().firstComponent(i)).part(box));
    }
    return new RenderedStrip(box, overlap, samples, floats);
  }

  /** Starts a pass, and gives it all that it reads. */
  private KernelRun begin(Submission submission, int index, List<Band> bands, Window window) {
    Kernel kernel = program.kernels().get(index);
    int rim = program.passes().get(index).rim();
    KernelRun run = dispatcher.begin(submission, kernel, seeded.seed());
    grid.describe(run.header, box.withRowsAbove(overlap), rim);
    for (Map.Entry<Integer, Integer> input : kernel.bandRows().entrySet()) {
      run.locate(input.getValue(), bands.get(input.getKey()), rim);
      run.pass.reads(bands.get(input.getKey()).memory());
    }
    List<List<Raster>> planes = window.planes().get(index);
    for (int i = 0; i < planes.size(); i++) {
      if (i < kernel.rasters().size()) {
        run.read(kernel.rasters().get(i), planes.get(i));
      } else {
        run.pass.reads(planes.get(i).get(0));
      }
    }
    if (kernel.watch() != null) {
      requireLoopsToEnd(submission, kernel.watch(), run.report(kernel.watch()));
    }
    if (!planes.isEmpty()) {
      submission.require(seeded.rasters().failure()::get);
    }
    return run;
  }

  /** A raster has no result of its own to fail, so it spoils all that read the job's rasters. */
  private void requireLoopsToEnd(Submission submission, LoopWatch watch, int counter) {
    submission.require(
        () -> {
          int report = submission.counter(counter);
          RuntimeException failure = report == 0 ? null : watch.failure(report);
          if (!seeded.targets().isEmpty()) {
            seeded.rasters().failure().compareAndSet(null, failure);
          }
          return failure;
        });
  }

  @Override
  public void close() {
    for (Window window : windows) {
      for (List<List<Raster>> inputs : window.planes()) {
        for (List<Raster> planes : inputs) {
          planes.forEach(Raster::release);
        }
      }
    }
    windows.clear();
  }
}
