package org.noisebake.compiler;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.lower.stored.CanvasReads;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.schedule.CostLimits;
import org.noisebake.spirv.Shader;

/**
 * A shader that fills a box of texels, and the numbers that it runs on.
 *
 * @param run one invocation makes a multiple of this many texels, in one row
 * @param iterations of loops, for one texel at the most
 * @param work one texel's cost, counted in simplex noises
 * @param bandRows for each earlier pass whose band it reads, the row of the table that locates it
 * @param rasters the results of filters that it reads, in the order of their planes
 * @param shared the rasters of canvas passes that it reads, which follow those
 * @param watch null if it has no loop of the user's
 */
public record Kernel(
    Shader shader,
    ParameterTable table,
    int run,
    long iterations,
    long work,
    Map<Integer, Integer> bandRows,
    List<RasterInput> rasters,
    List<CanvasReads.SharedRaster> shared,
    @Nullable LoopWatch watch) {
  /** A kernel that reads no band of an earlier pass and no filter. */
  Kernel(Shader shader, ParameterTable table, int run) {
    this(shader, table, run, 0, 1, Map.of(), List.of(), List.of(), null);
  }

  /** A workgroup's sides. The long one lies across, or down on a device that fetches. */
  public static final int LONG_SIDE = 16;

  public static final int SHORT_SIDE = 4;

  /** The run of a kernel that stores samples: so many texels always fill whole quads. */
  public static final int RUN = 16;

  /** The most texels that one invocation can make within the limit on loop iterations. */
  public int longestRun() {
    return Math.max(1, affordableTexels(iterations) / run) * run;
  }

  /** The loops over texels take up to two iterations a texel, and a mip's taps up to 52 more. */
  static int affordableTexels(long iterations) {
    return (int) (CostLimits.ITERATIONS / (iterations + 54));
  }
}
