package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.noisebake.recipe.Normalization;
import org.noisebake.schedule.FieldPass;

/** The passes of a group of outputs, in words. */
public final class PassList {
  private static final int MOST_NAMES = 6;

  private PassList() {}

  /** A line for each pass, in the order in which they run. */
  public static List<String> describe(CompiledRecipe recipe, List<OutputSpec> group) {
    RenderProgram program = recipe.programs().program(group);
    List<String> lines = new ArrayList<>();
    for (FieldPass pass : program.passes().subList(0, program.passes().size() - 1)) {
      List<String> stored = pass.results().stream().map(recipe.checked()::nameOf).toList();
      String rim = pass.rim() == 0 ? "" : ", with a rim of " + pass.rim() + " for derivatives";
      lines.add(line(work(pass), "store " + listed(stored) + rim));
    }
    List<String> outputs = group.stream().map(OutputSpec::output).toList();
    lines.add(line(work(program.lastPass()), "render " + listed(outputs)));
    for (OutputSpec spec : group) {
      if (spec.levels() != Normalization.FIXED) {
        String rounds = spec.levels() == Normalization.STRETCH ? "once" : "twice";
        lines.add(line("", "measure " + spec.output() + ", running the above " + rounds + " more"));
      }
      if (spec.mips()) {
        lines.add(line("", "reduce " + spec.output() + " to its mips"));
      }
    }
    return lines;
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
