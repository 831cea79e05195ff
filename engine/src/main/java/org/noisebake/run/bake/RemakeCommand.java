package org.noisebake.run.bake;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Option;
import org.noisebake.bake.RecipeSource;
import org.noisebake.plan.Job;
import org.noisebake.plan.LoadedRecipe;
import org.noisebake.plan.PlannedFile;
import org.noisebake.request.LocatedRequest;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** The shell command that bakes one job again, into the current folder. */
public final class RemakeCommand {
  /** The options that choose among jobs, or only say where files go. */
  private static final Set<Option> REPLACED =
      EnumSet.of(Option.OUTPUT, Option.SEED, Option.SET, Option.SWEEP, Option.ONLY, Option.SHARD);

  private RemakeCommand() {}

  /** The command for the output of {@code file}; if that is null, for all outputs. */
  public static String command(Job job, @Nullable PlannedFile file) {
    LoadedRecipe loaded = job.variant().loaded();
    ResolvedOptions options = job.variant().options();
    LocatedRequest request = options.request();
    StringBuilder command = new StringBuilder("noisebake bake ");
    if (loaded.isExpression()) {
      command.append("-e ").append(quote(loaded.text()));
    } else if (loaded.source() instanceof RecipeSource.RecipeFile) {
      command.append(quote((loaded.name().startsWith("-") ? "./" : "") + loaded.name()));
    } else {
      command.append('-');
    }
    if (options.seeds() != null) {
      command.append(" --seed ").append(quote(job.seed().label()));
    }
    job.params()
        .forEach((name, value) -> command.append(" --set ").append(quote(name + "=" + value)));
    if (file != null && loaded.recipe().outputs().size() > 1) {
      command.append(" --only ").append(quote(file.spec().output()));
    }
    for (Option option : Option.values()) {
      Text value = request.one(option);
      if (value != null && !REPLACED.contains(option)) {
        command.append(' ').append(word(option, value));
      }
    }
    if (file != null && options.placement().extension() != null) {
      command.append(
          request.has(Option.FORMAT) ? "" : " --format " + Values.name(file.spec().format()));
      command.append(request.has(Option.DEPTH) ? "" : " --depth " + file.spec().depth());
    }
    return command.toString();
  }

  private static String word(Option option, Text text) {
    String value = option == Option.SIZE ? text.value().replace(',', 'x') : text.value();
    if (option.isNegatable() && value.equals("false")) {
      return "--no-" + option.key();
    } else if (option.form() == Option.Form.SWITCH) {
      return "--" + option.key() + (value.equals("true") ? "" : "=" + quote(value));
    }
    return "--" + option.key() + " " + quote(value);
  }

  private static String quote(String word) {
    boolean plain =
        word.chars().allMatch(c -> Character.isLetterOrDigit(c) || "_-+=.,/:".indexOf(c) >= 0);
    return plain ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
