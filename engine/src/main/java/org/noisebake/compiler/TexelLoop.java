package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Arithmetic;
import org.noisebake.userglsl.graph.ExactFunction;

/**
 * The frame of every rendering kernel: a loop over an invocation's run of texels, with the
 * quantizers that store them. What is written between its creation and {@link #close} is its body.
 */
final class TexelLoop {
  final GlslBuilder code = new GlslBuilder();
  final Arithmetic arithmetic = new Arithmetic(code);
  final List<Quantizer> quantizers = new ArrayList<>();
  final ParameterTable table;

  /** The invocation's first texel, and the column at hand. Both count from the box's corner. */
  final Value first;

  final Value x;
  private final int run;
  private final int group;
  private final Value groupStart;
  private final long ownIterations;

  /** With no formats the kernel stores floats, and its runs may have any length. */
  TexelLoop(List<SampleFormat> formats) {
    code.use("render/box.glsl");
    run = formats.isEmpty() ? 1 : Kernel.RUN;
    table = new ParameterTable(KernelHeader.formatRow(formats.size()));
    code.statement("openTable();");
    first = code.let("uvec3", "firstTexel()");
    // Lavapipe pays for a store that is masked off, so samples are stored a group at a time.
    int fewest = run;
    for (SampleFormat format : formats) {
      quantizers.add(new Quantizer(arithmetic, format, quantizers.size()));
      fewest = Math.min(fewest, Quantizer.texelsAStore(format));
    }
    group = fewest;
    Value groups = code.let("uint", "texelsFrom($) / " + group + "u", first);
    String step = group + "u * TEXEL_STEP";
    groupStart =
        code.let("uint", "$.x + " + step + " * $", first, code.openLoop(run / group, groups));
    x =
        group == 1
            ? groupStart
            : code.let(
                "uint", "$ + $", groupStart, code.openLoop(group, code.constant(group + "u")));
    ownIterations = code.iterations();
  }

  /** A GLSL bool: false for the texels by which a run overshoots the box. */
  Value isInside() {
    return code.let("bool", "$ < $", x, code.let("uint", "tileEnd.x"));
  }

  /** The loop iterations of the body, for one texel. */
  long iterations() {
    return (code.iterations() - ownIterations + run - 1) / run;
  }

  /** Ends the loop, and returns the text of the kernel. */
  String close() {
    return close("", null);
  }

  /** The same, for a kernel that calls the user's functions. */
  String close(String definitions, @Nullable LoopWatch watch) {
    if (group > 1) {
      code.closeLoop();
    }
    for (Quantizer quantizer : quantizers) {
      quantizer.store(
          code.let("uvec3", "uvec3($ + " + (group - 1) + "u, $.yz)", groupStart, first));
    }
    code.closeLoop();
    for (Quantizer quantizer : quantizers) {
      quantizer.finish(first);
    }
    String rows = "#define TABLE_ROWS " + (table.size() + 15) / 16 * 16 + "\n";
    String watching = "";
    if (watch != null) {
      code.statement("reportOverrun($);", first);
      watching =
          "#define OVERRUN_ROW "
              + watch.row()
              + "\n#define MOST_TURNS "
              + ExactFunction.MOST_TURNS
              + "u\n";
    }
    return "#define RUN " + run + "\n" + rows + watching + definitions + code.source();
  }

  int run() {
    return run;
  }
}
