package org.noisebake.cli.command;

import java.util.Arrays;
import java.util.List;
import org.noisebake.FrontEnd;
import org.noisebake.cli.CommandTable;
import org.noisebake.cli.Console;
import org.noisebake.cli.Overview;
import org.noisebake.cli.option.Options;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code man}: noisebake(1), from the declarations that make the help. */
public final class ManCommand implements Subcommand {
  private final StringBuilder page = new StringBuilder();

  @Override
  public void declare(CommandSpec spec) {
    Options.examples(spec, "noisebake man | man -l -");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    page.append(".TH NOISEBAKE 1 \"\" \"noisebake ").append(FrontEnd.version()).append("\"\n");
    page.append(".SH NAME\nnoisebake \\- bake noise recipes into textures\n");
    page.append(".SH SYNOPSIS\n.B noisebake\n.I COMMAND\n.RI [ ARGUMENTS ]\n.SH DESCRIPTION\n");
    text(
        Overview.PURPOSE
            + " Results go to standard output, and everything else to standard error.");
    text("Every command takes --help, and --debug to show a stack trace with an error.");
    examples(Overview.EXAMPLES);
    page.append(".SH COMMANDS\n");
    for (CommandTable command : CommandTable.values()) {
      describe(command.parser(command.create()).getCommandSpec());
    }
    page.append(".SH ENVIRONMENT\n");
    item("NOISEBAKE_DEVICE", "The device, unless --device names one.");
    item(
        "NOISEBAKE_CACHE",
        "The cache's folder. The default is noisebake in XDG_CACHE_HOME or ~/.cache.");
    item("NOISEBAKE_JAVA_OPTS", "More options for the JVM.");
    page.append(".SH EXIT STATUS\n");
    for (int code = 0; code < Overview.EXIT_CODES.size(); code++) {
      item(Integer.toString(code), Overview.EXIT_CODES.get(code));
    }
    console.print(page.toString());
    return 0;
  }

  private void describe(CommandSpec spec) {
    page.append(".SS ").append(spec.name()).append('\n');
    text(String.join(" ", spec.usageMessage().description()));
    for (PositionalParamSpec parameter : spec.positionalParameters()) {
      item(parameter.paramLabel(), help(parameter));
    }
    for (OptionSpec option : spec.options()) {
      if (!option.usageHelp() && !option.hidden() && !option.longestName().equals("--debug")) {
        String label = option.paramLabel();
        String value =
            option.arity().max() == 0
                ? ""
                : option.arity().min() == 0 ? "[=" + label + "]" : " " + label;
        item(String.join(", ", option.names()) + value, help(option));
      }
    }
    examples(Arrays.asList(spec.usageMessage().footer()));
  }

  private static String help(ArgSpec argument) {
    return String.join(" ", argument.description());
  }

  private void examples(List<String> commands) {
    page.append(".PP\n.EX\n");
    commands.forEach(command -> text(command.strip()));
    page.append(".EE\n");
  }

  private void item(String term, String meaning) {
    page.append(".TP\n\\fB").append(escape(term)).append("\\fR\n");
    text(meaning);
  }

  private void text(String line) {
    page.append(line.startsWith(".") ? "\\&" : "").append(escape(line)).append('\n');
  }

  private static String escape(String text) {
    return text.replace("%%", "%").replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
  }
}
