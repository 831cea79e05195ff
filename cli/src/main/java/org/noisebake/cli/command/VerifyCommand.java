package org.noisebake.cli.command;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Request;
import org.noisebake.cli.Console;
import org.noisebake.cli.ProgressBar;
import org.noisebake.cli.option.ComparisonOptions;
import org.noisebake.cli.option.DeviceOptions;
import org.noisebake.cli.option.JobOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.compare.Reports;
import org.noisebake.error.InputException;
import org.noisebake.run.Engine;
import org.noisebake.run.VerifyRun;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code verify}. */
public final class VerifyCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    JobOptions.declare(spec);
    JobOptions.declareBatch(spec);
    Options.path(spec, "--lock", "FILE", "Compare with these digests, not with the files.");
    ComparisonOptions.declare(spec);
    DeviceOptions.declare(spec);
    Options.examples(
        spec,
        "noisebake verify recipes/*.yaml -o textures/ --lock noisebake.lock --junit verify.xml",
        "noisebake verify marble.yaml --seed 1..8 -o goldens/ --report verify.html");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    Batch batch = JobOptions.batch(arguments, console);
    Request request = JobOptions.request(arguments, console);
    boolean quiet = Options.has(arguments, "--quiet");
    Set<String> warned = new HashSet<>();
    Consumer<String> warnings =
        warning -> {
          if (!quiet && warned.add(warning)) {
            console.warn(warning);
          }
        };
    try (Reports reports = ComparisonOptions.reports("verify", arguments, console);
        Engine studio = new Engine(DeviceOptions.settings(arguments));
        VerifyRun verification =
            new VerifyRun(
                studio,
                Options.path(arguments, "--lock"),
                ComparisonOptions.tolerance(arguments),
                reports,
                warnings);
        ProgressBar ticker = new ProgressBar(console, !quiet)) {
      studio.warm();
      ticker.follow(verification.progress());
      if (batch == null) {
        verification.run(request);
      } else {
        verification.run(batch, request, console::flush);
      }
      if (reports.total() == 0 && !Options.has(arguments, "--shard")) {
        throw new InputException("the batch has no jobs, so nothing was verified");
      }
      return ComparisonOptions.finish(reports, arguments, console);
    }
  }
}
