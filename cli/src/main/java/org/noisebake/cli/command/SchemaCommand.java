package org.noisebake.cli.command;

import org.noisebake.cli.Console;
import org.noisebake.cli.Packed;
import org.noisebake.cli.option.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code schema}. */
public final class SchemaCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    Options.examples(spec, "noisebake schema > recipe.schema.json");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    console.print(Packed.text("recipe.schema.json"));
    return 0;
  }
}
