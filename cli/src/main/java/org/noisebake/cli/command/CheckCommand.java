package org.noisebake.cli.command;

import java.util.List;
import org.noisebake.Noisebake;
import org.noisebake.bake.Option;
import org.noisebake.bake.RecipeSource;
import org.noisebake.bake.Request;
import org.noisebake.cli.Console;
import org.noisebake.cli.Main;
import org.noisebake.cli.option.JobOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/**
 * {@code check}: each recipe on its own, so that one's error does not hide another's. With {@code
 * -o} their paths are also compared.
 */
public final class CheckCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    JobOptions.declare(spec);
    Options.examples(
        spec, "noisebake check recipes/*.yaml", "noisebake check marble.yaml --format dds --mips");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    Request request = JobOptions.request(arguments, console);
    // These options need match only one of the recipes.
    boolean together =
        request.sources().size() < 2
            || request.has(Option.SET)
            || request.has(Option.SWEEP)
            || request.has(Option.ONLY);
    try (Noisebake noisebake = Noisebake.open()) {
      if (together) {
        noisebake.check(request, console::warn);
        return 0;
      }
      int code = 0;
      for (RecipeSource source : request.sources()) {
        try {
          noisebake.check(request.withSources(List.of(source)), console::warn);
        } catch (InputException | FileException e) {
          console.note(String.valueOf(e.getMessage()));
          code = code == 0 ? Main.exitCode(e) : code;
        }
      }
      if (code == 0 && request.has(Option.OUTPUT)) {
        noisebake.check(request, warning -> {});
      }
      return code;
    }
  }
}
