package org.noisebake.cli.command;

import org.noisebake.Noisebake;
import org.noisebake.bake.Jobs;
import org.noisebake.bake.Request;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.JobOptions;
import org.noisebake.cli.option.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code explain}. */
public final class ExplainCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    JobOptions.declare(spec);
    Options.flag(spec, "--glsl", "Print each output's shader instead.");
    Options.examples(
        spec,
        "noisebake explain marble.yaml",
        "noisebake explain -e 'fbm(simplex(5))' --seamless --size 640x480");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    Request request = JobOptions.request(arguments, console);
    boolean glsl = Options.has(arguments, "--glsl");
    try (Noisebake noisebake = Noisebake.open()) {
      Jobs jobs = noisebake.check(request, console::warn);
      console.print(glsl ? jobs.glsl() : jobs.explain());
    }
    return 0;
  }
}
