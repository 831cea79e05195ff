package org.noisebake.strip;

import java.nio.ByteBuffer;
import java.util.List;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.compiler.LoopWatch;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.submit.Pass;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Raster;
import org.noisebake.submit.memory.Surface;
import org.noisebake.vulkan.BufferRole;

/** Plans one run of a rendering kernel: its table, and a dispatch for each tile of its box. */
public final class KernelDispatcher {
  private static final int CPU_RUN = 512;

  private final PipelineCache pipelines;
  private final SubmissionRing ring;
  private final boolean cpu;
  private final int groupRuns;
  private final int groupRows;
  private final int tileSize;

  /** As in {@code render/box.glsl}. */
  private record Tile(int x, int y, int z, int table, int endX, int endY, int runLength)
      implements Pass.PushConstants {
    @Override
    public int[] words() {
      int noBits = 0;
      return new int[] {x, y, z, table, endX, endY, runLength, noBits};
    }
  }

  /** {@code tileSize} is 0 for tiles as large as the limit on work allows. */
  public KernelDispatcher(PipelineCache pipelines, SubmissionRing ring, int tileSize) {
    this.pipelines = pipelines;
    this.ring = ring;
    this.tileSize = tileSize;
    cpu = pipelines.device().info().isCpu();
    boolean upright = pipelines.device().dialect().fetches();
    groupRuns = upright ? Kernel.SHORT_SIDE : Kernel.LONG_SIDE;
    groupRows = upright ? Kernel.LONG_SIDE : Kernel.SHORT_SIDE;
  }

  /** Starts a run. Allocate no more of the input until its header is filled. */
  public KernelRun begin(Submission submission, Kernel kernel, long seed) {
    return new KernelRun(submission, kernel, seed);
  }

  /** A run that is being planned. */
  public final class KernelRun {
    public final KernelHeader header;
    public final Pass pass;
    private final Submission submission;
    private final Kernel kernel;
    private final Allocation table;
    private final ByteBuffer tableRows;

    private KernelRun(Submission submission, Kernel kernel, long seed) {
      this.submission = submission;
      this.kernel = kernel;
      table = submission.allocate(BufferRole.INPUT, kernel.table().bytes());
      tableRows = submission.input(table, kernel.table().bytes());
      kernel.table().fill(tableRows, seed);
      header = new KernelHeader(tableRows);
      pass = new Pass(pipelines.of(kernel.shader())).table(table);
    }

    /** Gives one of the kernel's formats room for a box's samples. */
    public Quantized storeSamples(int index, SampleFormat format, Box box) {
      Surface samples = Surface.allocate(submission, box, format.texelBytes());
      int counter = submission.newCounters(1);
      header.samples(index, samples.start(), samples.rowPitch(), samples.layerPitch(), counter);
      pass.writes(samples.memory());
      return new Quantized(samples, counter);
    }

    /** Says in a row of the table where a band is, from so many texels outside its corner on. */
    public void locate(int row, Band band, int rim) {
      int corner = band.start() - rim * (band.rowPitch() + band.stride());
      header.band(row, corner, band.rowPitch(), band.layerPitch(), band.stride());
    }

    /** Adds the pass, in one dispatch. */
    public void addWhole(Box box) {
      dispatch(0, 0, 0, box.width(), box.rows(), box.layers());
      submission.add(pass);
    }

    /** Gives the kernel the planes of its next input. */
    void read(RasterInput input, List<Raster> planes) {
      tableRows.position(input.row() * ParameterTable.ROW_BYTES);
      tableRows.putInt(planes.get(0).width()).putInt(planes.get(0).height());
      planes.forEach(pass::reads);
    }

    /** Gives the kernel a counter to report on the user's loops in, and returns it. */
    int report(LoopWatch watch) {
      int counter = submission.newCounters(1);
      tableRows.putInt(watch.row() * ParameterTable.ROW_BYTES, counter);
      return counter;
    }

    /** Adds the pass, in tiles, over a part of its box. */
    void addInTiles(int left, int top, int allColumns, int allRows, int allLayers) {
      long texels = ring.workLimit() / kernel.work();
      int columns = Submission.roundUp(side(allColumns, texels / groupRows), Kernel.RUN);
      int rows = side(allRows, texels / columns);
      int layers = side(allLayers, texels / columns / rows);
      for (int z = 0; z < allLayers; z += layers) {
        for (int y = 0; y < allRows; y += rows) {
          for (int x = 0; x < allColumns; x += columns) {
            dispatch(
                left + x,
                top + y,
                z,
                Math.min(columns, allColumns - x),
                Math.min(rows, allRows - y),
                Math.min(layers, allLayers - z));
          }
        }
      }
      submission.add(pass);
    }

    private int side(int whole, long affordable) {
      return (int)
          Math.max(1, Math.min(tileSize > 0 ? Math.min(whole, tileSize) : whole, affordable));
    }

    private void dispatch(int x, int y, int z, int columns, int rows, int layers) {
      int run = runLength(columns);
      pass.dispatch(
          new Tile(x, y, z, table.quad(), x + columns, y + rows, run),
          Box.pieces(columns, groupRuns * run),
          Box.pieces(rows, groupRows),
          layers,
          kernel.work() * columns * rows * layers);
    }

    /** A GPU needs many invocations. A CPU needs few, as each has to work out its row's share. */
    private int runLength(int columns) {
      int longest = Math.min(kernel.longestRun(), cpu ? CPU_RUN : Kernel.RUN);
      int runs = Submission.roundUp(Box.pieces(columns, longest), groupRuns);
      return Submission.roundUp(Box.pieces(columns, runs), kernel.run());
    }
  }
}
