package org.noisebake.compiler;

import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.lower.Budget;
import org.noisebake.compiler.lower.Findings;

/**
 * A shader that fills a box of texels, and the numbers that it runs on.
 *
 * @param source GLSL, its includes not yet expanded; equal sources share a pipeline
 * @param run one invocation makes a multiple of this many texels, side by side
 * @param evaluations of noise, for one texel
 * @param iterations of loops, for one texel at the most
 * @param work one texel's cost, counted in simplex noises
 */
public record Kernel(
    String source,
    ParameterTable table,
    int run,
    long evaluations,
    long iterations,
    long work,
    Findings findings) {

  /** A workgroup's sides. The long one lies across, or down on a device that fetches. */
  public static final int LONG_SIDE = 16;

  public static final int SHORT_SIDE = 4;

  /** The usual run. Tiles start at multiples of it, and rows have room for whole quads. */
  public static final int RUN = 16;

  /** The most texels that one invocation can make within the limit on loop iterations. */
  public int longestRun() {
    return Math.max(1, affordableTexels(iterations) / run) * run;
  }

  /** The loops over texels take up to two iterations a texel, and a mip's taps up to 52 more. */
  static int affordableTexels(long iterations) {
    return (int) (Budget.ITERATIONS / (iterations + 54));
  }
}
