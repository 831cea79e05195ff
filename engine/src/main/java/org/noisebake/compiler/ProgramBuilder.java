package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.compiler.RenderProgram.Storage;
import org.noisebake.compiler.lower.stored.CanvasReads;
import org.noisebake.field.Field;
import org.noisebake.recipe.Normalization;
import org.noisebake.schedule.CanvasPass;
import org.noisebake.schedule.CostModel;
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
  final FieldGraph graph;
  private final CostModel costs;
  private final Scheduler.Cuts cuts;
  private final List<CanvasPass> shared;
  private final Map<String, List<List<Integer>>> groups = new HashMap<>();
  private final Map<String, RenderProgram> programs = new HashMap<>();

  ProgramBuilder(
      CompiledRecipe recipe,
      FieldGraph graph,
      CostModel costs,
      Scheduler.Cuts cuts,
      List<CanvasPass> shared) {
    this.shared = shared;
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
      key.append(atlas == null ? "" : atlas.columns() + "x" + atlas.rows());
      key.append(' ').append(spec.finish().padding()).append('\n');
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
                  ? new IdentityHashMap<>()
                  : Scheduler.workAtTheTexel(
                      graph, costs, output.fieldFor(spec), cutsFor(spec), sharedFor(spec)),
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

  private List<CanvasPass> sharedFor(OutputSpec spec) {
    return spec.atlas() == null ? shared : List.of();
  }

  /** The canvas passes that a field of this number may read, since none of them can need it. */
  private List<CanvasPass> sharedUpTo(int number) {
    List<CanvasPass> earlier = new ArrayList<>(shared);
    earlier.removeIf(pass -> pass.number() > number);
    return earlier;
  }

  private int width(OutputSpec spec) {
    Grid atlas = spec.atlas();
    int width = recipe.recipe().canvas().width();
    return atlas == null ? width : (width + 2 * spec.finish().padding()) * atlas.columns();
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
              || spec.finish().dither()
              || spec.levels() != Normalization.FIXED
              || (spec.testsSeams() && recipe.needsSeamTest(spec.output()));
    }
    OutputSpec first = specs.get(0);
    List<FieldPass> passes = schedule(fields, 0, cutsFor(first), width(first), sharedFor(first));
    FieldKernels.Family family =
        new FieldKernels.Family(graph, passes, Copy.root(graph.space()), first.atlas() != null);
    // The cells of an atlas read their own frames' rasters, and need not end where a run does.
    needsFloats |= family.atlas() && rastersMove(fields);
    if (!needsFloats && passes.get(passes.size() - 1).cost().work() < HEAVY_WORK) {
      Kernel last = family.kernel(passes.size() - 1, Storage.SAMPLES, formats);
      // It makes a whole run of texels, which the limit on loops may forbid.
      if (Kernel.affordableTexels(last.iterations()) >= Kernel.RUN) {
        return program(family, last, Storage.SAMPLES, formats);
      }
    }
    return program(
        family, family.kernel(passes.size() - 1, Storage.BAND, List.of()), Storage.BAND, formats);
  }

  /** The program that renders a filter's input, under a copy, into a raster for each component. */
  public synchronized RenderProgram rasterProgram(Field field, Copy copy, boolean asMeans) {
    return programs.computeIfAbsent(
        graph.numberOf(field)
            + " "
            + asMeans
            + copy.inStamp()
            + copy.scales()
            + copy.periods()
            + copy.path(),
        key ->
            DeepStack.call(
                () -> build(field, copy, asMeans ? Storage.RASTERS_OF_MEANS : Storage.RASTERS)));
  }

  private RenderProgram build(Field field, Copy copy, Storage storage) {
    // Under a scale, a derivative's taps no longer fall on the texels beside it.
    boolean scaled = copy.scales().get(0) != 1 || copy.scales().get(1) != 1;
    Scheduler.Cuts allowed =
        scaled && cuts == Scheduler.Cuts.ALL ? Scheduler.Cuts.WITHOUT_RIMS : cuts;
    List<CanvasPass> earlier =
        copy.equals(Copy.root(graph.space())) ? sharedUpTo(graph.numberOf(field)) : List.of();
    return storing(
        schedule(List.of(field), 0, allowed, CompiledRecipe.MOST_RASTER_SIDE, earlier),
        copy,
        storage);
  }

  /** The program that fills the rasters of a canvas pass. */
  public synchronized RenderProgram canvasProgram(CanvasPass pass) {
    return programs.computeIfAbsent(
        "canvas pass " + pass.number(), key -> DeepStack.call(() -> build(pass)));
  }

  private RenderProgram build(CanvasPass pass) {
    int width = recipe.recipe().canvas().width();
    List<FieldPass> passes =
        schedule(pass.fields(), pass.rim(), cuts, width, sharedUpTo(pass.number() - 1));
    return storing(passes, Copy.root(graph.space()), Storage.RASTERS);
  }

  private RenderProgram storing(List<FieldPass> passes, Copy copy, Storage storage) {
    FieldKernels.Family family = new FieldKernels.Family(graph, passes, copy, false);
    return program(
        family, family.kernel(passes.size() - 1, storage, List.of()), storage, List.of());
  }

  private RenderProgram program(
      FieldKernels.Family family, Kernel last, Storage storage, List<SampleFormat> formats) {
    List<FieldPass> passes = family.passes();
    List<Kernel> kernels = new ArrayList<>();
    for (int i = 0; i < passes.size() - 1; i++) {
      kernels.add(family.kernel(i, Storage.BAND, List.of()));
    }
    kernels.add(last);
    boolean move = rastersMove(passes.get(passes.size() - 1).results());
    for (Kernel kernel : kernels) {
      for (CanvasReads.SharedRaster raster : kernel.shared()) {
        move |= raster.pass().moves();
      }
    }
    return new RenderProgram(passes, kernels, formats, storage, family.atlas(), move);
  }

  private boolean rastersMove(List<Field> fields) {
    boolean move = false;
    for (Field field : fields) {
      move |= graph.rastersMove(field);
    }
    return move;
  }

  private List<FieldPass> schedule(
      List<Field> fields, int rim, Scheduler.Cuts allowed, int width, List<CanvasPass> earlier) {
    List<FieldPass> passes = Scheduler.schedule(graph, costs, fields, rim, allowed, earlier);
    long rowBytes = 0;
    for (FieldPass pass : passes) {
      rowBytes += (long) Float.BYTES * pass.stride() * width * (1 + pass.rim() / 4);
    }
    return rowBytes <= MOST_BAND_BYTES_A_ROW || passes.size() == 1
        ? passes
        : Scheduler.schedule(graph, costs, fields, rim, Scheduler.Cuts.NONE, List.of());
  }
}
