package org.noisebake.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.JobOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Canvas.Projection;
import org.noisebake.recipe.Canvas.Sampling;
import org.noisebake.recipe.Normalization;
import org.noisebake.recipe.Params;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Values;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code explain}. */
public final class ExplainCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    JobOptions.declare(spec);
    Options.flag(spec, "--glsl", "Print each output's shader instead.");
    Options.examples(
        spec,
        "noisebake explain marble.yaml",
        "noisebake explain -e 'fbm(simplex(5))' --seamless --size 640x480");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    Request request = JobOptions.request(arguments, console);
    boolean glsl = Options.has(arguments, "--glsl");
    try (Noisebake noisebake = Noisebake.open()) {
      for (Job job : noisebake.check(request, console::warn).firstJobs()) {
        if (!glsl) {
          describe(job, console);
        }
        for (PlannedFile target : job.targets()) {
          if (glsl) {
            console.print(job.take().scene().glsl(target.texture()));
          } else {
            describe(job, target, console);
          }
        }
      }
    }
    return 0;
  }

  private static void describe(Job job, Console console) {
    Canvas canvas = job.take().scene().recipe().canvas();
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
    console.println(job.recipe() + ": " + String.join(", ", facts));
    job.take()
        .scene()
        .recipe()
        .params()
        .forEach((name, value) -> console.println("  param " + name + " = " + Params.show(value)));
  }

  private static void describe(Job job, PlannedFile target, Console console) {
    CompiledRecipe scene = job.take().scene();
    OutputSpec texture = target.texture();
    String output = texture.output();
    Grid atlas = texture.atlas();
    List<String> facts = new ArrayList<>();
    facts.add(Values.name(texture.format()) + " at depth " + texture.depth());
    add(facts, job.type(target).isSigned(), "green " + Values.name(texture.green()));
    add(facts, texture.levels() != Normalization.FIXED, "levels " + Values.name(texture.levels()));
    add(facts, texture.mips(), job.shape(target).levels() + " mip levels");
    if (atlas != null) {
      facts.add("atlas " + atlas.columns() + "x" + atlas.rows());
    }
    var explanation = scene.explain(output);
    console.println("\n" + output + ": " + job.type(target));
    console.println("  file     " + target.path() + " (" + String.join(", ", facts) + ")");
    console.println(
        "  cost     "
            + explanation.noiseEvaluations()
            + " noise evaluations and "
            + explanation.loopIterations()
            + " loop iterations a texel");
    Canvas canvas = scene.recipe().canvas();
    if (canvas.loop() || !canvas.seamless().isEmpty()) {
      console.println(
          "  wraps    "
              + (scene.probed(output) ? "if it passes the seam test" : "by construction"));
    }
    if (!scene.exact(output)) {
      console.println("  inexact  filter=hardware gives other bytes on other devices");
    }
    for (String lattice : explanation.lattices()) {
      console.println("  lattice  " + lattice);
    }
  }

  private static void add(List<String> facts, boolean holds, String fact) {
    if (holds) {
      facts.add(fact);
    }
  }
}
