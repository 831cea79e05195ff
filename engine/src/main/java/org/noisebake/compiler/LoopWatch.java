package org.noisebake.compiler;

import java.util.List;
import org.noisebake.compiler.lower.UserCalls;
import org.noisebake.error.InputException;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.graph.ExactFunction;

/**
 * How a kernel reports on the user's loops in it. {@code user/loops.glsl} is the other half.
 *
 * @param row that of the table which names the word to report to
 * @param loops where each is written
 */
public record LoopWatch(int row, List<Span> loops) {
  /** The error for what a kernel has reported, which is not 0. */
  public InputException failure(int report) {
    if (report < UserCalls.FIRST_LOOP) {
      return loops
          .get(0)
          .error(
              "this driver cut a loop short, this one or another: it allows 65535 turns for all the loops of several neighbouring texels; take fewer turns, or use another device");
    }
    return loops
        .get(report - UserCalls.FIRST_LOOP)
        .error(
            "this loop was still running when a texel reached the limit of "
                + ExactFunction.MOST_TURNS
                + " turns for all its loops; make it, or one around it, end sooner");
  }
}
