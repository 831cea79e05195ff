package org.noisebake.cli.command;

import java.util.List;
import org.noisebake.cli.Console;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** A subcommand. Its options are declared in code, since reading annotations is slow. */
public interface Subcommand extends AutoCloseable {
  /** Starts slow work that the unparsed words already call for. */
  default void anticipate(List<String> words) {}

  /** Ends what {@link #anticipate} started. */
  @Override
  default void close() {}

  /** Adds the parameters, the options, and the examples at the foot of the help. */
  void declare(CommandSpec spec);

  /** Returns 0, or 1 for a difference. Any other exit code comes from an exception. */
  int run(ParseResult arguments, Console console);
}
