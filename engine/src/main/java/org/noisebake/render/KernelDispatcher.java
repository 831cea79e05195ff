package org.noisebake.render;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.submit.Box;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.Surface;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.CommandRecorder;
import org.noisebake.vulkan.Pipeline;

/** Plans a kernel's run over a box: its table, room for its samples, and a dispatch a tile. */
public final class KernelDispatcher {
  private static final int CPU_RUN = 512;

  private final PipelineCache pipelines;
  private final boolean cpu;
  private final int groupRuns;
  private final int groupRows;
  private final int tileSize;
  private final long workLimit;

  /**
   * A kernel, and all that it needs besides a box. {@code quantiles} has a list for each target.
   */
  record Brush(
      Kernel kernel, List<SampleFormat> targets, List<List<float[]>> quantiles, long seed) {
    static Brush of(Kernel kernel, SampleFormat target, long seed) {
      return new Brush(kernel, List.of(target), List.of(List.of()), seed);
    }

    /** The bytes that one row of a box takes. */
    int rowBytes(int width) {
      int bytes = 0;
      for (SampleFormat target : targets) {
        bytes +=
            Surface.rowPitch(width, target.texelBytes())
                + (target.keepsMeans() ? width * SampleFormat.MEAN_BYTES : 0);
      }
      return bytes;
    }
  }

  /** One target's results. {@code means} is {@code samples} unless it keeps them. */
  record Painted(Surface samples, Surface means, int clampCounter) {}

  /** {@code tileSize} is 0 for tiles as large as the limit on work allows. */
  KernelDispatcher(PipelineCache pipelines, int tileSize, long workLimit) {
    this.cpu = pipelines.device.info().isCpu();
    boolean upright = pipelines.device.dialect().fetches();
    this.groupRuns = upright ? Kernel.SHORT_SIDE : Kernel.LONG_SIDE;
    this.groupRows = upright ? Kernel.LONG_SIDE : Kernel.SHORT_SIDE;
    this.pipelines = pipelines;
    this.tileSize = tileSize;
    this.workLimit = workLimit;
  }

  /** {@code overlap} is how many of the box's first rows another box has too. */
  List<Painted> paint(
      Submission batch,
      int stage,
      Brush brush,
      Box box,
      int overlap,
      Consumer<KernelHeader> place) {
    List<List<Integer>> quantiles = new ArrayList<>();
    for (List<float[]> components : brush.quantiles()) {
      quantiles.add(upload(batch, components));
    }
    int tableBytes = brush.kernel().table().bytes();
    int table = batch.allocate(BufferRole.INPUT, tableBytes);
    ByteBuffer rows = batch.input(table, tableBytes);
    brush.kernel().table().fill(rows, brush.seed());
    KernelHeader header = new KernelHeader(rows);
    place.accept(header);

    List<Painted> painted = new ArrayList<>();
    for (int i = 0; i < brush.targets().size(); i++) {
      SampleFormat target = brush.targets().get(i);
      Surface samples = Surface.allocate(batch, box, target.texelBytes());
      Surface means =
          target.keepsMeans() ? Surface.allocate(batch, box, SampleFormat.MEAN_BYTES) : samples;
      int counter = batch.newCounter();
      header.samples(i, samples.start(), samples.rowPitch(), samples.layerPitch(), counter);
      header.means(i, means.start(), means.rowPitch(), means.layerPitch());
      header.skipRows(i, overlap);
      for (int component = 0; component < quantiles.get(i).size(); component++) {
        header.quantiles(i, component, quantiles.get(i).get(component));
      }
      painted.add(new Painted(samples, means, counter));
    }
    dispatch(batch, stage, brush.kernel(), table, box);
    return painted;
  }

  private static List<Integer> upload(Submission batch, List<float[]> arrays) {
    List<Integer> starts = new ArrayList<>();
    for (float[] numbers : arrays) {
      int start = batch.allocate(BufferRole.INPUT, Float.BYTES * numbers.length);
      batch.input(start, Float.BYTES * numbers.length).asFloatBuffer().put(numbers);
      starts.add(start);
    }
    return starts;
  }

  private void dispatch(Submission batch, int stage, Kernel kernel, int table, Box box) {
    Pipeline pipeline = pipelines.of(kernel);
    long texels = workLimit / kernel.work();
    int side = tileSize > 0 ? tileSize : Integer.MAX_VALUE;
    int width = Submission.roundUp(part(box.width(), side, texels / groupRows), Kernel.RUN);
    int rows = part(box.rows(), side, texels / width);
    int layers = part(box.layers(), side, texels / width / rows);
    for (int z = 0; z < box.layers(); z += layers) {
      for (int y = 0; y < box.rows(); y += rows) {
        for (int x = 0; x < box.width(); x += width) {
          int across = Math.min(width, box.width() - x);
          int down = Math.min(rows, box.rows() - y);
          int deep = Math.min(layers, box.layers() - z);
          if (stage != Submission.RENDER && pipelines.device.dialect().fetches()) {
            // Reductions read and write parts of one buffer. Read through a view, validation cannot
            // tell the parts apart, and a CPU runs dispatches in turn anyway.
            batch.add(stage, 0, CommandRecorder::barrier);
          }
          int run = run(kernel, across);
          int[] arguments = {x, y, z, table / Submission.QUAD, x + across, y + down, run, 0};
          batch.add(
              stage,
              kernel.work() * across * down * deep,
              commands ->
                  commands.dispatch(
                      pipeline,
                      table,
                      arguments,
                      groups(across, groupRuns * run),
                      groups(down, groupRows),
                      deep));
        }
      }
    }
  }

  /** A GPU needs many invocations. A CPU needs few, as each has to work out its row's share. */
  private int run(Kernel kernel, int width) {
    int longest = Math.min(kernel.longestRun(), cpu ? CPU_RUN : kernel.run());
    int runs = Submission.roundUp(groups(width, longest), groupRuns);
    return Submission.roundUp(groups(width, runs), kernel.run());
  }

  private static int part(int whole, int side, long affordable) {
    return (int) Math.max(1, Math.min(Math.min(whole, side), affordable));
  }

  public static int groups(int items, int each) {
    return (items + each - 1) / each;
  }
}
