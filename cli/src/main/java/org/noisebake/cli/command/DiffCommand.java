package org.noisebake.cli.command;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.noisebake.Noisebake;
import org.noisebake.cli.Console;
import org.noisebake.cli.VerdictPrinter;
import org.noisebake.cli.option.ComparisonOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.verify.Comparison;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code diff}. */
public final class DiffCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(path(0, "EXPECTED", "An image, or a folder of them."));
    spec.addPositional(path(1, "ACTUAL", "The image or folder to compare with it."));
    ComparisonOptions.declare(spec);
    Options.examples(
        spec,
        "noisebake diff golden.png render.png",
        "noisebake diff goldens/ renders/ --tolerance 1/255 --fail-percent 0.1 --report diff.html");
  }

  private static PositionalParamSpec path(int index, String label, String help) {
    return PositionalParamSpec.builder()
        .index(Integer.toString(index))
        .paramLabel(label)
        .required(true)
        .type(File.class)
        .description(help)
        .build();
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    List<Path> paths = Options.paths(arguments, "an image or a folder");
    Comparison comparison = ComparisonOptions.comparison(arguments);
    try (VerdictPrinter printer = ComparisonOptions.printer(arguments, console)) {
      return printer.finish(Noisebake.diff(paths.get(0), paths.get(1), comparison, printer));
    }
  }
}
