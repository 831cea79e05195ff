package org.noisebake.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.noisebake.FrontEnd;
import org.noisebake.cli.command.BakeCommand;
import org.noisebake.cli.command.CheckCommand;
import org.noisebake.cli.command.CompletionCommand;
import org.noisebake.cli.command.DevicesCommand;
import org.noisebake.cli.command.DiffCommand;
import org.noisebake.cli.command.ExamplesCommand;
import org.noisebake.cli.command.ExplainCommand;
import org.noisebake.cli.command.FunctionsCommand;
import org.noisebake.cli.command.HashCommand;
import org.noisebake.cli.command.ManCommand;
import org.noisebake.cli.command.MergeCommand;
import org.noisebake.cli.command.PreviewCommand;
import org.noisebake.cli.command.SchemaCommand;
import org.noisebake.cli.command.SelftestCommand;
import org.noisebake.cli.command.Subcommand;
import org.noisebake.cli.command.VerifyCommand;
import org.noisebake.cli.option.Options;
import org.noisebake.error.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The subcommands, in the order of the help. Only the one that is named gets built. */
public enum CommandTable {
  BAKE("Render recipes, or an expression, and write the files."),
  PREVIEW("Serve a page that shows a recipe lit, and follows it as it is saved."),
  VERIFY("Render, write no texture, and compare with a lock or with the files."),
  DIFF("Compare two images, or two folders of them."),
  HASH("Print the digest of each image's pixels, or check files against a lock."),
  MERGE("Merge the lock files of shards into one."),
  CHECK("Find every error in recipes that needs no device."),
  EXPLAIN("Show a recipe's outputs, types, cell counts and cost."),
  FUNCTIONS("List the functions of the expression language, or describe one."),
  EXAMPLES("List the recipes to start from, or print one."),
  DEVICES("List the Vulkan devices, and show which one is chosen."),
  SELFTEST("Bake the conformance suite, to prove that a device gives the same pixels."),
  SCHEMA("Print the JSON Schema of recipes, for editors."),
  COMPLETION("Print the completion script for bash and zsh."),
  MAN("Print the manual page, in roff.");

  private final String summary;

  CommandTable(String summary) {
    this.summary = summary;
  }

  public Subcommand create() {
    return switch (this) {
      case BAKE -> new BakeCommand();
      case PREVIEW -> new PreviewCommand();
      case VERIFY -> new VerifyCommand();
      case DIFF -> new DiffCommand();
      case HASH -> new HashCommand();
      case MERGE -> new MergeCommand();
      case CHECK -> new CheckCommand();
      case EXPLAIN -> new ExplainCommand();
      case FUNCTIONS -> new FunctionsCommand();
      case DEVICES -> new DevicesCommand();
      case SELFTEST -> new SelftestCommand();
      case EXAMPLES -> new ExamplesCommand();
      case SCHEMA -> new SchemaCommand();
      case COMPLETION -> new CompletionCommand();
      case MAN -> new ManCommand();
    };
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String summary() {
    return summary;
  }

  static CommandTable named(String word) {
    List<String> words = new ArrayList<>();
    for (CommandTable command : values()) {
      if (command.word().equals(word)) {
        return command;
      }
      words.add(command.word());
    }
    String hint =
        word.endsWith(".yaml") || word.equals("-e")
            ? "; did you mean 'noisebake bake " + word + "'?"
            : FrontEnd.suggestOrList(word, words);
    throw new InputException("there is no command '" + word + "'" + hint);
  }

  /** The parser of {@code command}, which this constant created. */
  public CommandLine parser(Subcommand command) {
    CommandSpec spec = CommandSpec.create().name("noisebake " + word()).interpolateVariables(false);
    spec.usageMessage().description(summary).sortOptions(false).abbreviateSynopsis(true).width(100);
    spec.usageMessage().longOptionsMaxWidth(24);
    command.declare(spec);
    Options.flag(spec, "--debug", "Show a stack trace with an error.");
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
    return new CommandLine(spec);
  }
}
