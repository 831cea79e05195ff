package org.noisebake.cli;

import java.util.List;
import org.noisebake.FrontEnd;
import org.noisebake.cli.command.Subcommand;
import org.noisebake.error.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses one command's arguments, and runs it or shows its help. */
final class Invocation {
  private Invocation() {}

  static int run(CommandTable name, List<String> words, Console console) {
    try (Subcommand command = name.create()) {
      command.anticipate(words);
      return run(name, command, words, console);
    }
  }

  private static int run(
      CommandTable name, Subcommand command, List<String> words, Console console) {
    CommandLine parser = name.parser(command);
    ParseResult arguments;
    try {
      arguments = parser.parseArgs(words.toArray(new String[0]));
    } catch (ParameterException e) {
      throw new InputException(problem(e) + "\nSee 'noisebake " + name.word() + " --help'.", e);
    }
    if (arguments.isUsageHelpRequested()) {
      console.print(parser.getUsageMessage(Ansi.OFF));
      return 0;
    }
    return command.run(arguments, console);
  }

  private static String problem(ParameterException e) {
    if (!(e instanceof UnmatchedArgumentException unmatched)
        || unmatched.getUnmatched().isEmpty()) {
      return String.valueOf(e.getMessage());
    }
    String word = unmatched.getUnmatched().get(0);
    if (!word.startsWith("-")) {
      return "unexpected argument '" + word + "'";
    }
    String option = word.split("=", 2)[0];
    return "there is no option '"
        + option
        + "'"
        + FrontEnd.suggest(option, e.getCommandLine().getCommandSpec().optionsMap().keySet());
  }
}
