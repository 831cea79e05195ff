package org.noisebake.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.FilterChain;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.compiler.ProgramBuilder;
import org.noisebake.compiler.RenderProgram;
import org.noisebake.recipe.Normalization;
import org.noisebake.schedule.FieldPass;

/** The passes of a job, in words. */
final class PassList {
  private static final int MOST_NAMES = 6;

  private final CompiledRecipe recipe;
  private final ProgramBuilder programs;
  private final FilterChain filters;
  private final List<String> lines = new ArrayList<>();

  private PassList(CompiledRecipe recipe, ProgramBuilder programs) {
    this.programs = programs;
    this.recipe = recipe;
    this.filters = new FilterChain(programs);
  }

  /** A line for each pass of some groups of outputs, in the order in which they run. */
  static List<String> describe(
      CompiledRecipe recipe, ProgramBuilder programs, List<List<OutputSpec>> groups) {
    PassList list = new PassList(recipe, programs);
    groups.forEach(list::addGroup);
    return list.lines;
  }

  private void addGroup(List<OutputSpec> group) {
    RenderProgram program = programs.program(group);
    for (FilterChain.Link link : filters.before(program)) {
      if (link instanceof FilterChain.Rendering rendering) {
        FieldPass last = rendering.program().lastPass();
        String fields = resultsOf(last);
        addProgram(
            rendering.program(),
            rendering.isForAFilter()
                ? "render " + fields + " for a filter"
                : "store " + fields + " for the whole image" + rimOf(last));
      } else if (link instanceof FilterChain.Filtering filtering) {
        lines.add(line("", "run " + filtering.filter().call().function().name()));
      }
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
      lines.add(line(work(pass), "store " + resultsOf(pass) + rimOf(pass)));
    }
    lines.add(line(work(program.lastPass()), lastPass));
  }

  private static String rimOf(FieldPass pass) {
    return pass.rim() == 0 ? "" : ", with a rim of " + pass.rim() + " for derivatives";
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
