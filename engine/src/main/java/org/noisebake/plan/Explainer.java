package org.noisebake.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.FilterChain;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Canvas.Projection;
import org.noisebake.recipe.Canvas.Sampling;
import org.noisebake.recipe.Normalization;
import org.noisebake.recipe.Params;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Values;

/** The text of {@code explain}. The first job of each recipe stands for all of its jobs. */
public final class Explainer {
  private Explainer() {}

  /** Each recipe's canvas and params, and each output's type, file and cost, and the passes. */
  public static String describe(Plan plan) {
    StringBuilder text = new StringBuilder();
    for (Job job : plan.firstJobs()) {
      describe(job, text);
      for (PlannedFile file : job.files()) {
        describe(job, file, text);
      }
      line(text, "\npasses, with their work for a texel in simplex noises:");
      for (String pass :
          PassList.describe(job.compiled(), job.renderJob().programs(), groups(job))) {
        line(text, "  " + pass);
      }
    }
    return text.toString();
  }

  /** The shader of each pass. */
  public static String glsl(Plan plan) {
    StringBuilder text = new StringBuilder();
    for (Job job : plan.firstJobs()) {
      FilterChain filters = new FilterChain(job.renderJob().programs());
      for (List<OutputSpec> group : groups(job)) {
        for (Kernel kernel : filters.kernelsFor(job.renderJob().programs().program(group))) {
          text.append(kernel.shader().portableText());
        }
      }
    }
    return text.toString();
  }

  private static List<List<OutputSpec>> groups(Job job) {
    List<OutputSpec> specs = job.files().stream().map(PlannedFile::spec).toList();
    return job.renderJob().programs().groups(specs).stream()
        .map(members -> members.stream().map(specs::get).toList())
        .toList();
  }

  private static void describe(Job job, StringBuilder text) {
    Canvas canvas = job.compiled().recipe().canvas();
    List<String> facts = new ArrayList<>();
    facts.add(
        canvas.width() + "x" + canvas.height() + (canvas.volume() ? "x" + canvas.slices() : ""));
    facts.add("seed " + job.seed().label());
    String axes = canvas.seamless().stream().map(Values::name).collect(Collectors.joining());
    add(facts, !axes.isEmpty(), "seamless in " + axes);
    add(facts, canvas.frames() > 1, canvas.frames() + " frames");
    add(facts, canvas.loop(), "looping");
    add(facts, canvas.projection() != Projection.PLANE, Values.name(canvas.projection()));
    add(facts, canvas.sampling() == Sampling.VERTEX, "sampled at vertices");
    add(facts, canvas.samples() > 1, canvas.samples() + "x" + canvas.samples() + " samples");
    line(text, job.recipe() + ": " + String.join(", ", facts));
    job.compiled()
        .recipe()
        .params()
        .forEach((name, value) -> line(text, "  param " + name + " = " + Params.show(value)));
  }

  private static void describe(Job job, PlannedFile file, StringBuilder text) {
    CompiledRecipe compiled = job.compiled();
    OutputSpec spec = file.spec();
    String output = spec.output();
    Grid atlas = spec.atlas();
    List<String> facts = new ArrayList<>();
    facts.add(Values.name(spec.format()) + " at depth " + spec.depth());
    add(facts, job.type(file).isSigned(), "green " + Values.name(spec.green()));
    add(facts, spec.levels() != Normalization.FIXED, "levels " + Values.name(spec.levels()));
    add(facts, spec.mips(), job.shape(file).levels() + " mip levels");
    if (atlas != null) {
      facts.add("atlas " + atlas.columns() + "x" + atlas.rows());
    }
    OutputSpec.Finish finish = spec.finish();
    add(facts, finish.padding() > 0, "padding " + finish.padding());
    add(facts, finish.coverage() > 0, "coverage " + finish.coverage());
    add(facts, finish.dither(), "dithered");
    add(
        facts,
        job.shape(file).isCompressed(),
        "compressed as " + Values.name(finish.compression()));
    var explanation = compiled.explain(output);
    line(text, "\n" + output + ": " + job.type(file));
    line(text, "  file     " + file.path() + " (" + String.join(", ", facts) + ")");
    line(
        text,
        "  cost     "
            + explanation.noiseEvaluations()
            + " noise evaluations and "
            + explanation.loopIterations()
            + " loop iterations a texel; "
            + explanation.operations()
            + " operations written out");
    Canvas canvas = compiled.recipe().canvas();
    if (canvas.loop() || !canvas.seamless().isEmpty()) {
      line(
          text,
          "  wraps    "
              + (compiled.needsSeamTest(output)
                  ? "if it passes the seam test"
                  : "by construction"));
    }
    if (!compiled.exact(output)) {
      line(text, "  inexact  filter=hardware gives other bytes on other devices");
    }
    for (String lattice : explanation.lattices()) {
      line(text, "  lattice  " + lattice);
    }
  }

  private static void add(List<String> facts, boolean holds, String fact) {
    if (holds) {
      facts.add(fact);
    }
  }

  private static void line(StringBuilder text, String line) {
    text.append(line).append('\n');
  }
}
