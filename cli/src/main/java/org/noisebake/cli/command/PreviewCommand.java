package org.noisebake.cli.command;

import java.nio.file.Files;
import java.util.EnumSet;
import java.util.List;
import org.noisebake.FrontEnd;
import org.noisebake.Noisebake;
import org.noisebake.bake.Option;
import org.noisebake.bake.Request;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.DeviceOptions;
import org.noisebake.cli.option.JobOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.cli.preview.PreviewServer;
import org.noisebake.error.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code preview}. */
public final class PreviewCommand implements Subcommand {
  private static final int LAST_PORT = 65_535;

  @Override
  public void declare(CommandSpec spec) {
    Options.parameters(spec, "RECIPE", "1", "A recipe's file.");
    Options.value(spec, "--port", "N", "The port to listen on. The default is any free one.");
    JobOptions.declare(
        spec,
        EnumSet.of(
            Option.SEED,
            Option.SET,
            Option.SIZE,
            Option.SEAMLESS,
            Option.FRAMES,
            Option.LOOP,
            Option.ORIGIN,
            Option.SAMPLES,
            Option.SAMPLING,
            Option.PROJECTION));
    DeviceOptions.declareDevice(spec);
    Options.examples(
        spec,
        "noisebake preview cobbles.yaml",
        "noisebake preview caustics.yaml --frames 48 --size 512 --port 8040");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    List<String> typed = Options.parameters(arguments);
    // A recipe with an error in it will do, since a save can mend that. A mistyped name will not.
    if (!Files.isRegularFile(FrontEnd.path("a recipe", typed.get(0)))) {
      throw new InputException(
          "there is no file " + typed.get(0) + "; a preview follows a recipe as it is saved");
    }
    Request recipe = JobOptions.request(arguments, console);
    String port = Options.value(arguments, "--port");
    int number = port == null ? 0 : FrontEnd.count("--port", port, LAST_PORT);
    try (Noisebake noisebake = DeviceOptions.open(arguments);
        PreviewServer server = new PreviewServer(noisebake, recipe, number)) {
      noisebake.warm();
      String device = noisebake.device();
      console.println(server.address());
      console.flush();
      console.note("open that address in a browser; Ctrl-C stops\ndevice " + device);
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
