package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Arithmetic;
import org.noisebake.compiler.lower.Budget;
import org.noisebake.compiler.lower.Budget.Unrolling;
import org.noisebake.compiler.lower.Copies;
import org.noisebake.compiler.lower.Emitter;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.compiler.lower.Findings;
import org.noisebake.compiler.lower.Loops;
import org.noisebake.field.Field;
import org.noisebake.recipe.Canvas;
import org.noisebake.schedule.Copy;
import org.noisebake.schedule.Space;
import org.noisebake.vulkan.Slot;

/** Assembles kernels: a loop over a run of texels, their values, and the code that stores them. */
public final class KernelBuilder {
  private final GlslBuilder code = new GlslBuilder();
  private final Arithmetic arithmetic = new Arithmetic(code);
  private final Means means = new Means(arithmetic);
  private final List<Quantizer> encoders = new ArrayList<>();
  private final List<String> defines = new ArrayList<>();
  private final List<SampleFormat> targets;
  private final ParameterTable table;
  private final Budget budget;
  private final int run;
  private final Value first;
  private final Value x;
  private final int group;
  private final Value groupStart;

  /** Writes the start of a kernel, up into the loop over texels. */
  private KernelBuilder(List<SampleFormat> targets, Unrolling unrolling, int run) {
    this.targets = targets;
    this.run = run;
    table = new ParameterTable(KernelHeader.targetRow(targets.size()));
    first = code.let("uvec3", "firstTexel()");

    for (SampleFormat target : targets) {
      encoders.add(new Quantizer(arithmetic, target, encoders.size()));
    }
    // Lavapipe pays for a store that is masked off, so stores stay out of the innermost loop.
    int fewest = run;
    for (SampleFormat target : targets) {
      fewest = Math.min(fewest, Quantizer.texelsAStore(target));
    }
    group = fewest;
    Value groups = code.let("uint", "texelsFrom($) / " + group + "u", first);
    groupStart =
        code.let("uint", "$.x + " + group + "u * $", first, code.openLoop(run / group, groups));
    x =
        group == 1
            ? groupStart
            : code.let(
                "uint", "$ + $", groupStart, code.openLoop(group, code.constant(group + "u")));
    budget = new Budget(code, table, unrolling, run);
  }

  /**
   * The kernel that renders each field to its target, sharing what they have in common.
   *
   * @param atlas whether the picture is made of cells, one a layer
   * @throws org.noisebake.error.InputException past a limit
   */
  public static Kernel render(
      Canvas canvas, List<Field> fields, List<SampleFormat> targets, boolean atlas) {
    Unrolling unrolling = Unrolling.ALL;
    int run = Kernel.RUN;
    while (true) {
      try {
        Kernel kernel =
            new KernelBuilder(targets, unrolling, run).render(new Space(canvas), fields, atlas);
        if (run == 1 || Kernel.affordableTexels(kernel.iterations()) >= run) {
          return kernel;
        }
        run = 1;
      } catch (Budget.Overrun e) {
        unrolling = Unrolling.values()[unrolling.ordinal() + 1];
      }
    }
  }

  /** The kernel that makes a mip level, and its means, from the means of the level above. */
  public static Kernel reduce(SampleFormat target) {
    return new KernelBuilder(List.of(target), Unrolling.NONE, Kernel.RUN).reduce();
  }

  private Kernel reduce() {
    code.use("render/reduce.glsl");
    SampleFormat target = targets.get(0);
    Value mean =
        code.let(
            "vec4",
            "reduced(uvec3($, $.yz), $, $, $, $)",
            x,
            first,
            code.let("uvec4", "CORNER"),
            code.let("uvec4", "ABOVE"),
            code.let("uvec4", "HELD_CORNER"),
            code.let("uvec4", "HELD"));
    List<Value> components = Arithmetic.components(mean, target.type().size());
    encoders.get(0).appendMean(components);
    encoders.get(0).append(means.back(target.type(), components), code.constant("false"));
    closeLoops();
    return finish(new Findings());
  }

  private Kernel render(Space space, List<Field> fields, boolean atlas) {
    Positions positions = new Positions(code, space, x, first, atlas);
    Emitter emitter = new Emitter(code, table, space, budget, positions.time());
    List<List<Value>> values = values(emitter, positions, fields);
    Value counts = code.let("bool", "$ < $", x, code.let("uint", "tileEnd.x"));
    for (int i = 0; i < targets.size(); i++) {
      Quantizer encoder = encoders.get(i);
      List<Value> value = positions.blankWhereEmpty(encoder.levelled(values.get(i)));
      if (targets.get(i).keepsMeans()) {
        encoder.appendMean(encoder.meanOf(value));
      }
      encoder.append(value, counts);
    }
    closeLoops();
    for (Quantizer encoder : encoders) {
      encoder.finish(first);
    }
    defines.add("DIMENSIONS " + space.dimensions());
    defines.add("WRAPS " + (emitter.findings.anyLatticeWraps() ? 1 : 0));
    return finish(emitter.findings);
  }

  /** Each field's value for the texel: that of its one sample, or the mean of them all. */
  private List<List<Value>> values(Emitter emitter, Positions positions, List<Field> fields) {
    Copies root = new Copies(Copy.root(emitter.space));
    int side = emitter.space.canvas().samples();
    List<List<Value>> values = new ArrayList<>();
    if (side == 1) {
      for (Field field : fields) {
        values.add(emitter.emit(field, new EvalContext(positions.ofTexel(), root)));
      }
      return values;
    }
    int components = 0;
    for (Field field : fields) {
      components += field.type().size();
    }
    List<Value> sums =
        Loops.repeat(
            code,
            budget,
            fields.get(0).span(),
            side * side,
            Loops.zeros(code, components),
            (counter, state) -> {
              List<Value> next = new ArrayList<>();
              for (Field field : fields) {
                for (Value mean :
                    means.of(
                        field.type(),
                        emitter.emit(field, new EvalContext(positions.ofSample(counter), root)))) {
                  next.add(arithmetic.add(state.get(next.size()), mean));
                }
              }
              return next;
            });
    int next = 0;
    for (Field field : fields) {
      List<Value> mean = new ArrayList<>();
      while (mean.size() < field.type().size()) {
        mean.add(arithmetic.divide(sums.get(next++), code.number(side * side)));
      }
      values.add(means.back(field.type(), mean));
    }
    return values;
  }

  private void closeLoops() {
    if (group > 1) {
      code.closeLoop();
    }
    for (Quantizer encoder : encoders) {
      encoder.store(code.let("uvec3", "uvec3($ + " + (group - 1) + "u, $.yz)", groupStart, first));
    }
    code.closeLoop();
  }

  private Kernel finish(Findings findings) {
    defines.add("RUN " + run);
    if (table.bytes() > Slot.TABLE_BYTES) {
      defines.add("LARGE_TABLE");
    }
    return new Kernel(
        code.source(defines),
        table,
        run,
        budget.evaluations(),
        budget.iterations(),
        budget.work(),
        findings);
  }
}
