package org.noisebake.cli.option;

import java.util.Objects;
import org.noisebake.cli.Console;
import org.noisebake.cli.Json;
import org.noisebake.cli.Main;
import org.noisebake.compare.Reports;
import org.noisebake.syntax.Values;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Status;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options and the output that {@code diff} and {@code verify} share. */
public final class ComparisonOptions {
  private ComparisonOptions() {}

  public static void declare(CommandSpec spec) {
    Options.value(
        spec, "--tolerance", "ERROR", "Allow this error in a sample, such as 0.004 or 1/255.");
    Options.value(spec, "--fail-percent", "P", "Allow P percent of the texels to be off by more.");
    Options.path(spec, "--junit", "FILE", "Write the results as JUnit XML.");
    Options.path(spec, "--report", "FILE.html", "Write a page that shows each difference.");
    Options.flag(spec, "--json", "Print a line of JSON for each image.");
    spec.addOption(OptionSpec.builder("-q", "--quiet").description("Print no results.").build());
  }

  public static Tolerance tolerance(ParseResult arguments) {
    return Tolerance.parse(
        Objects.requireNonNullElse(Options.value(arguments, "--tolerance"), "0"),
        Objects.requireNonNullElse(Options.value(arguments, "--fail-percent"), "0"));
  }

  public static Reports reports(String command, ParseResult arguments, Console console) {
    boolean json = Options.has(arguments, "--json");
    boolean quiet = Options.has(arguments, "--quiet");
    return new Reports(
        "noisebake " + command,
        Options.path(arguments, "--junit"),
        Options.path(arguments, "--report"),
        verdict -> {
          if (verdict.status() == Status.UNREADABLE) {
            console.note(verdict.message());
          }
          if (json) {
            console.println(json(verdict));
          } else if (!quiet && verdict.status() != Status.UNREADABLE && !verdict.isEqual()) {
            console.println(verdict.toString());
          }
        });
  }

  /** Writes the reports and the summary, and returns the exit code. */
  public static int finish(Reports reports, ParseResult arguments, Console console) {
    reports.save();
    if (!Options.has(arguments, "--json") && !Options.has(arguments, "--quiet")) {
      console.println(reports.summary());
    }
    RuntimeException failure = reports.failure();
    if (failure != null) {
      return Main.exitCode(failure);
    }
    return reports.count(Status.PASSED) == reports.total() ? 0 : 1;
  }

  private static String json(Verdict verdict) {
    Json line = new Json().put("path", verdict.name());
    line.put("status", Values.name(verdict.status())).put("message", verdict.message());
    Difference difference = verdict.difference();
    if (difference != null && difference.comparable()) {
      line.put("texels", difference.texels()).put("failed", difference.failedTexels());
      line.raw("max_error", number(difference.largestError()));
      line.raw("mean_error", number(difference.meanError())).raw("psnr", number(difference.psnr()));
    }
    return line.toString();
  }

  private static String number(double value) {
    return Double.isFinite(value) ? Double.toString(value) : "null";
  }
}
