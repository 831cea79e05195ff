package org.noisebake.cli.command;

import java.util.List;
import org.noisebake.cli.CommandTable;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.Options;
import org.noisebake.error.InputException;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code completion}. */
public final class CompletionCommand implements Subcommand {
  private static final List<String> SHELLS = List.of("bash", "zsh");

  @Override
  public void declare(CommandSpec spec) {
    Options.name(spec, "bash or zsh. One script serves both.", SHELLS);
    Options.examples(spec, "source <(noisebake completion)");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    if (!SHELLS.containsAll(Options.parameters(arguments))) {
      throw new InputException("there is completion for bash and zsh only");
    }
    CommandLine root =
        new CommandLine(CommandSpec.create().name("noisebake").mixinStandardHelpOptions(true));
    for (CommandTable command : CommandTable.values()) {
      CommandLine parser = command.parser(command.create());
      root.addSubcommand(command.word(), parser.setCommandName(command.word()));
    }
    console.print(AutoComplete.bash("noisebake", root));
    return 0;
  }
}
