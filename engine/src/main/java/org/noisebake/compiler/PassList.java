package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.noisebake.recipe.Normalization;
import org.noisebake.schedule.FieldPass;

/** The passes of a job, in words. */
public final class PassList {
  private static final int MOST_NAMES = 6;

  private final CompiledRecipe recipe;
  private final FilterChain filters;
  private final List<String> lines = new ArrayList<>();

  private PassList(CompiledRecipe recipe) {
    this.recipe = recipe;
    this.filters = new FilterChain(recipe);
  }

  /** A line for each pass of some groups of outputs, in the order in which they run. */
  public static List<String> describe(CompiledRecipe recipe, List<List<OutputSpec>> groups) {
    PassList list = new PassList(recipe);
    groups.forEach(list::addGroup);
    return list.lines;
  }

  private void addGroup(List<OutputSpec> group) {
    RenderProgram program = recipe.programs().program(group);
    for (FilterChain.Link link : filters.before(program)) {
      for (RenderProgram input : link.inputs()) {
        addProgram(input, "render " + resultsOf(input.lastPass()) + " to a raster");
      }
      lines.add(line("", "run " + link.filter().call().function().name()));
    }
    addProgram(program, "render " + listed(group.stream().map(OutputSpec::output).toList()));
    for (OutputSpec spec : group) {
      if (spec.levels() != Normalization.FIXED) {
        String rounds = spec.levels() == Normalization.STRETCH ? "once" : "twice";
        lines.add(line("", "measure " + spec.output() + ", running the above " + rounds + " more"));
      }
      if (spec.mips()) {
        lines.add(line("", "reduce " + spec.output() + " to its mips"));
      }
    }
  }

  private void addProgram(RenderProgram program, String lastPass) {
    for (FieldPass pass : program.passes().subList(0, program.passes().size() - 1)) {
      String rim = pass.rim() == 0 ? "" : ", with a rim of " + pass.rim() + " for derivatives";
      lines.add(line(work(pass), "store " + resultsOf(pass) + rim));
    }
    lines.add(line(work(program.lastPass()), lastPass));
  }

  private String resultsOf(FieldPass pass) {
    return listed(pass.results().stream().map(recipe.checked()::nameOf).toList());
  }

  private static String work(FieldPass pass) {
    return String.format(Locale.ROOT, "%.1f", pass.cost().work());
  }

  private static String line(String work, String what) {
    return " ".repeat(Math.max(0, 7 - work.length())) + work + "  " + what;
  }

  private static String listed(List<String> names) {
    String shown = String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())));
    return names.size() > MOST_NAMES
        ? shown + " and " + (names.size() - MOST_NAMES) + " more"
        : shown;
  }
}
