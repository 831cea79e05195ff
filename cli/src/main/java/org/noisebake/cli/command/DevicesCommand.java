package org.noisebake.cli.command;

import org.noisebake.Noisebake;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.DeviceOptions;
import org.noisebake.cli.option.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code devices}. */
public final class DevicesCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    DeviceOptions.declareDevice(spec);
    Options.examples(spec, "noisebake devices", "noisebake devices --device cpu");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    try (Noisebake noisebake = DeviceOptions.open(arguments)) {
      noisebake.devices().forEach(console::println);
    }
    return 0;
  }
}
