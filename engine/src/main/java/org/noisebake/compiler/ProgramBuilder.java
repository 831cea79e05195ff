package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.field.Field;
import org.noisebake.recipe.Normalization;
import org.noisebake.schedule.CostModel;
import org.noisebake.schedule.FieldGraph;
import org.noisebake.schedule.FieldPass;
import org.noisebake.schedule.KernelFusion;
import org.noisebake.schedule.Scheduler;
import org.noisebake.syntax.Grid;

/** Groups a recipe's outputs, schedules each group and writes its kernels, each of them once. */
public final class ProgramBuilder {
  /** The most bytes of bands for a row. A strip of the fewest rows must still fit a buffer. */
  private static final long MOST_BAND_BYTES_A_ROW = 3 << 20;

  /** From this work a texel on, a trip through floats is cheap beside compiling the kernel anew. */
  private static final int HEAVY_WORK = 128;

  private final CompiledRecipe recipe;
  private final FieldGraph graph;
  private final CostModel costs;
  private final Scheduler.Cuts cuts;
  private final Map<String, List<List<Integer>>> groups = new HashMap<>();
  private final Map<String, RenderProgram> programs = new HashMap<>();

  ProgramBuilder(CompiledRecipe recipe, FieldGraph graph, CostModel costs, Scheduler.Cuts cuts) {
    this.recipe = recipe;
    this.graph = graph;
    this.costs = costs;
    this.cuts = cuts;
  }

  /** The indices of outputs, in groups that one program each should render. */
  public synchronized List<List<Integer>> groups(List<OutputSpec> specs) {
    if (specs.size() == 1) {
      return List.of(List.of(0));
    }
    return groups.computeIfAbsent(
        key(specs), key -> DeepStack.call(() -> KernelFusion.groups(candidates(specs))));
  }

  /** The program for one group. */
  public synchronized RenderProgram program(List<OutputSpec> specs) {
    return programs.computeIfAbsent(key(specs), key -> DeepStack.call(() -> build(specs)));
  }

  private String key(List<OutputSpec> specs) {
    StringBuilder key = new StringBuilder();
    for (OutputSpec spec : specs) {
      key.append(spec.output()).append(' ').append(recipe.sampleFormat(spec).key());
      key.append(spec.green()).append(spec.testsSeams());
      Grid atlas = spec.atlas();
      key.append(atlas == null ? "" : atlas.columns() + "x" + atlas.rows()).append('\n');
    }
    return key.toString();
  }

  private List<KernelFusion.Candidate> candidates(List<OutputSpec> specs) {
    List<KernelFusion.Candidate> candidates = new ArrayList<>();
    for (OutputSpec spec : specs) {
      CompiledOutput output = recipe.output(spec.output());
      Grid atlas = spec.atlas();
      candidates.add(
          new KernelFusion.Candidate(
              cuts == Scheduler.Cuts.NONE
                  ? Map.of()
                  : Scheduler.workAtTheTexel(graph, costs, output.fieldFor(spec), cutsFor(spec)),
              output.cost(),
              width(spec),
              recipe.sampleFormat(spec).texelBytes(),
              atlas == null ? 0 : atlas.columns()));
    }
    return candidates;
  }

  private Scheduler.Cuts cutsFor(OutputSpec spec) {
    return spec.atlas() != null && cuts == Scheduler.Cuts.ALL ? Scheduler.Cuts.WITHOUT_RIMS : cuts;
  }

  private int width(OutputSpec spec) {
    Grid atlas = spec.atlas();
    return recipe.recipe().canvas().width() * (atlas == null ? 1 : atlas.columns());
  }

  private RenderProgram build(List<OutputSpec> specs) {
    List<Field> fields = new ArrayList<>();
    List<SampleFormat> formats = new ArrayList<>();
    boolean needsFloats = false;
    for (OutputSpec spec : specs) {
      fields.add(recipe.output(spec.output()).fieldFor(spec));
      formats.add(recipe.sampleFormat(spec));
      needsFloats |=
          spec.mips()
              || spec.levels() != Normalization.FIXED
              || (spec.testsSeams() && recipe.probed(spec.output()));
    }
    List<FieldPass> passes = schedule(fields, specs.get(0));
    int last = passes.size() - 1;
    boolean atlas = specs.get(0).atlas() != null;
    List<Kernel> kernels = new ArrayList<>();
    for (int i = 0; i < last; i++) {
      kernels.add(FieldKernels.of(graph.space(), passes, i, List.of(), atlas));
    }
    // A kernel that stores samples makes a whole run of texels, which the limit on loops may
    // forbid.
    Kernel direct =
        needsFloats || passes.get(last).cost().work() >= HEAVY_WORK
            ? null
            : FieldKernels.of(graph.space(), passes, last, formats, atlas);
    if (direct != null && Kernel.affordableTexels(direct.iterations()) >= Kernel.RUN) {
      kernels.add(direct);
      return new RenderProgram(passes, kernels, formats, true, atlas);
    }
    kernels.add(FieldKernels.of(graph.space(), passes, last, List.of(), atlas));
    return new RenderProgram(passes, kernels, formats, false, atlas);
  }

  private List<FieldPass> schedule(List<Field> fields, OutputSpec first) {
    List<FieldPass> passes = Scheduler.schedule(graph, costs, fields, cutsFor(first));
    long rowBytes = 0;
    for (FieldPass pass : passes) {
      rowBytes += (long) Float.BYTES * pass.stride() * width(first) * (1 + pass.rim() / 4);
    }
    return rowBytes <= MOST_BAND_BYTES_A_ROW || passes.size() == 1
        ? passes
        : Scheduler.schedule(graph, costs, fields, Scheduler.Cuts.NONE);
  }
}
