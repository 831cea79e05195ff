package org.noisebake.cli.option;

import java.util.Objects;
import org.noisebake.cli.Console;
import org.noisebake.cli.VerdictPrinter;
import org.noisebake.verify.Comparison;
import org.noisebake.verify.Tolerance;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options that {@code diff}, {@code verify} and {@code hash --check} share. */
public final class ComparisonOptions {
  private ComparisonOptions() {}

  public static void declare(CommandSpec spec) {
    Options.value(
        spec, "--tolerance", "ERROR", "Allow this error in a sample, such as 0.004 or 1/255.");
    Options.value(spec, "--fail-percent", "P", "Allow P percent of the texels to be off by more.");
    Options.path(spec, "--report", "FILE.html", "Write a page that shows each difference.");
    declareResults(spec);
  }

  /** The options that say how results are given. */
  public static void declareResults(CommandSpec spec) {
    Options.path(spec, "--junit", "FILE", "Write the results as JUnit XML.");
    Options.flag(spec, "--json", "Print a line of JSON for each image.");
    spec.addOption(OptionSpec.builder("-q", "--quiet").description("Print no results.").build());
  }

  public static Comparison comparison(ParseResult arguments) {
    return new Comparison(
        Tolerance.parse(
            Objects.requireNonNullElse(Options.value(arguments, "--tolerance"), "0"),
            Objects.requireNonNullElse(Options.value(arguments, "--fail-percent"), "0")),
        Options.path(arguments, "--lock"),
        Options.has(arguments, "--complete"),
        Options.path(arguments, "--junit"),
        Options.path(arguments, "--report"));
  }

  public static VerdictPrinter printer(ParseResult arguments, Console console) {
    return new VerdictPrinter(
        console, Options.has(arguments, "--json"), Options.has(arguments, "--quiet"));
  }
}
