package org.noisebake.cli.command;

import java.util.List;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.DeviceOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.vulkan.DeviceInfo;
import org.noisebake.vulkan.Devices;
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
    List<DeviceInfo> devices = Devices.list();
    int chosen = Devices.choose(devices, DeviceOptions.device(arguments)).index();
    for (DeviceInfo device : devices) {
      String mark = device.index() == chosen ? "  (chosen)" : "";
      console.println(
          device.index()
              + "  "
              + device.kind()
              + "  "
              + device.name()
              + "  "
              + device.driver()
              + mark);
    }
    return 0;
  }
}
