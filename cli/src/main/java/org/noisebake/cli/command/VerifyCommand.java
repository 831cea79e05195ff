package org.noisebake.cli.command;

import org.noisebake.Noisebake;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Request;
import org.noisebake.cli.Console;
import org.noisebake.cli.VerdictPrinter;
import org.noisebake.cli.option.ComparisonOptions;
import org.noisebake.cli.option.DeviceOptions;
import org.noisebake.cli.option.JobOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.verify.Comparison;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code verify}. */
public final class VerifyCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    JobOptions.declare(spec);
    JobOptions.declareBatch(spec);
    Options.path(
        spec, "--lock", "FILE", "Compare with these digests, and with the files that are there.");
    Options.flag(spec, "--complete", "Fail for each line of the lock that no job makes.");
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
    Comparison comparison = ComparisonOptions.comparison(arguments);
    try (Noisebake noisebake = DeviceOptions.open(arguments);
        VerdictPrinter printer = ComparisonOptions.printer(arguments, console)) {
      noisebake.warm();
      return printer.finish(
          batch == null
              ? noisebake.verify(request, comparison, printer)
              : noisebake.verify(batch, request, comparison, printer));
    }
  }
}
