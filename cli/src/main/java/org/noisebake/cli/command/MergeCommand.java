package org.noisebake.cli.command;

import java.nio.file.Path;
import org.noisebake.Noisebake;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.Options;
import org.noisebake.error.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code merge}. */
public final class MergeCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    Options.parameters(spec, "LOCK", "1..*", "A shard's lock file.");
    Options.path(spec, "--lock", "FILE", "The lock to make or update. Its other lines stay.");
    Options.examples(spec, "noisebake merge shard-*.lock --lock noisebake.lock");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    Path lock = Options.path(arguments, "--lock");
    if (lock == null) {
      throw new InputException("name the merged lock with --lock FILE");
    }
    Noisebake.merge(Options.paths(arguments, "a lock"), lock);
    return 0;
  }
}
