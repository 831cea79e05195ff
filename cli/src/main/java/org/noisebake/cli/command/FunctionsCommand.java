package org.noisebake.cli.command;

import java.util.List;
import org.noisebake.FrontEnd;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code functions [NAME]}. */
public final class FunctionsCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    Options.name(spec, "The function to describe.", FrontEnd.functionNames());
    Options.flag(spec, "--markdown", "Print the whole reference as a Markdown page.");
    Options.examples(spec, "noisebake functions", "noisebake functions worley");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    List<String> chosen = Options.parameters(arguments);
    if (Options.has(arguments, "--markdown")) {
      console.print(FrontEnd.functionPage());
    } else if (chosen.isEmpty()) {
      console.print(FrontEnd.functionList());
    } else {
      console.print(FrontEnd.functionHelp(chosen.get(0)));
    }
    return 0;
  }
}
