package org.noisebake.cli.command;

import java.nio.file.Path;
import java.util.List;
import org.noisebake.Noisebake;
import org.noisebake.cli.Console;
import org.noisebake.cli.Main;
import org.noisebake.cli.VerdictPrinter;
import org.noisebake.cli.option.ComparisonOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.error.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code hash}. A file that cannot be read is reported, and the rest go on. */
public final class HashCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    Options.parameters(spec, "FILE", "0..*", "A PNG, APNG, EXR, KTX2, DDS or raw file.");
    Options.path(
        spec,
        "--check",
        "LOCK",
        "Compare each file that a lock names with its line. The options below go with this.");
    ComparisonOptions.declareResults(spec);
    Options.examples(
        spec, "noisebake hash textures/*.png", "noisebake hash --check noisebake.lock");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    List<Path> files = Options.paths(arguments, "an image");
    Path lock = Options.path(arguments, "--check");
    if (files.isEmpty() == (lock == null)) {
      throw new InputException("name the files to hash, or else a lock with --check LOCK");
    }
    if (lock != null) {
      try (VerdictPrinter printer = ComparisonOptions.printer(arguments, console)) {
        return printer.finish(
            Noisebake.checkLock(ComparisonOptions.comparison(arguments).withLock(lock), printer));
      }
    }
    for (String option : List.of("--junit", "--json", "--quiet")) {
      if (Options.has(arguments, option)) {
        throw new InputException(option + " goes with --check LOCK");
      }
    }
    int[] exitCode = {0};
    Noisebake.hash(
        files,
        console::println,
        failure -> {
          console.note(String.valueOf(failure.getMessage()));
          exitCode[0] = exitCode[0] == 0 ? Main.exitCode(failure) : exitCode[0];
        });
    return exitCode[0];
  }
}
