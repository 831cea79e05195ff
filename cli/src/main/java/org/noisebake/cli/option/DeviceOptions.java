package org.noisebake.cli.option;

import org.jspecify.annotations.Nullable;
import org.noisebake.render.Renderer;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options that say where and how to render, and change no byte. */
public final class DeviceOptions {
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

  public static Renderer.Settings settings(ParseResult arguments) {
    return new Renderer.Settings(
        device(arguments),
        count(arguments, "--tile-size", Limits.SIDE),
        count(arguments, "--threads", MOST_THREADS));
  }

  public static @Nullable String device(ParseResult arguments) {
    String typed = Options.value(arguments, "--device");
    String device = typed != null ? typed : System.getenv("NOISEBAKE_DEVICE");
    return device == null || device.isBlank() ? null : device;
  }

  private static int count(ParseResult arguments, String name, int most) {
    String typed = Options.value(arguments, name);
    return typed == null ? 0 : Values.whole(name, Text.of(name, typed), 1, most);
  }
}
