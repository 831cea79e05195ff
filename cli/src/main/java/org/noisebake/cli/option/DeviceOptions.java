package org.noisebake.cli.option;

import org.jspecify.annotations.Nullable;
import org.noisebake.FrontEnd;
import org.noisebake.Noisebake;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options that say where and how to render, and change no byte. */
public final class DeviceOptions {
  private static final int LARGEST_TILE = 131_072;
  private static final int MOST_THREADS = 1024;

  private DeviceOptions() {}

  public static void declare(CommandSpec spec) {
    declareDevice(spec);
    Options.value(spec, "--tile-size", "N", "The side of the tiles that the device renders.");
    Options.value(spec, "--threads", "N", "How many threads write files.");
  }

  public static void declareDevice(CommandSpec spec) {
    Options.value(
        spec,
        "--device",
        "DEVICE",
        "An index, part of a name, gpu or cpu. The default is NOISEBAKE_DEVICE, else the best.");
  }

  /** The engine for these options. It opens its device when that is first needed. */
  public static Noisebake open(ParseResult arguments) {
    return Noisebake.open(
        device(arguments),
        count(arguments, "--tile-size", LARGEST_TILE),
        count(arguments, "--threads", MOST_THREADS));
  }

  private static @Nullable String device(ParseResult arguments) {
    String typed = Options.value(arguments, "--device");
    return typed != null ? typed : System.getenv("NOISEBAKE_DEVICE");
  }

  private static int count(ParseResult arguments, String name, int most) {
    String typed = Options.value(arguments, name);
    return typed == null ? 0 : FrontEnd.count(name, typed, most);
  }
}
