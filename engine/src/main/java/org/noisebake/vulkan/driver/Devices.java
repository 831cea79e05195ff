package org.noisebake.vulkan.driver;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.DeviceException;

/** Lists the devices and picks one. */
public final class Devices {
  static final String INSTALL =
      "Install your GPU's Vulkan driver or, to run on the CPU, lavapipe (on Debian and Ubuntu:"
          + " apt-get install libvulkan1 mesa-vulkan-drivers).";

  /** Best first. */
  static final List<String> KINDS =
      List.of("discrete GPU", "integrated GPU", "virtual GPU", DeviceInfo.CPU, "other");

  private Devices() {}

  /** Every device with Vulkan 1.1 and a compute queue. */
  public static List<DeviceInfo> list() {
    return list(null);
  }

  /** The devices among which {@code selector} chooses; it may call for the bundled one. */
  public static List<DeviceInfo> list(@Nullable String selector) {
    try (Instance instance = Instance.open(selector)) {
      return instance.devices();
    }
  }

  /**
   * The best device that fits.
   *
   * @param selector an index, part of a name, {@code gpu} or {@code cpu}; null for any
   */
  public static DeviceInfo choose(List<DeviceInfo> devices, @Nullable String selector) {
    if (devices.isEmpty()) {
      throw new DeviceException("no Vulkan 1.1 device was found. " + INSTALL);
    }
    DeviceInfo best = find(devices, selector);
    if (best == null) {
      StringBuilder known = new StringBuilder();
      for (DeviceInfo device : devices) {
        known.append("\n  ").append(device.index()).append(": ").append(device.name());
      }
      throw new DeviceException(
          "no device matches '" + selector + "'. " + INSTALL + " The devices are:" + known);
    }
    return best;
  }

  static @Nullable DeviceInfo find(List<DeviceInfo> devices, @Nullable String selector) {
    String wanted = normalized(selector);
    DeviceInfo best = null;
    for (DeviceInfo device : devices) {
      if (fits(device, wanted) && (best == null || rank(device) < rank(best))) {
        best = device;
      }
    }
    return best;
  }

  /** Whether the machine has no device at all, or lacks the CPU device that is asked for. */
  public static boolean needLavapipe(List<DeviceInfo> machines, @Nullable String selector) {
    String wanted = normalized(selector);
    if (!wanted.equals("cpu") && !wanted.equals("llvmpipe")) {
      return machines.isEmpty();
    }
    for (DeviceInfo device : machines) {
      if (fits(device, wanted)) {
        return false;
      }
    }
    return true;
  }

  /** Lavapipe calls its device llvmpipe. */
  private static String normalized(@Nullable String selector) {
    return selector == null
        ? ""
        : selector.strip().toLowerCase(Locale.ROOT).replace("lavapipe", "llvmpipe");
  }

  private static boolean fits(DeviceInfo device, String wanted) {
    if (wanted.equals("gpu") || wanted.equals("cpu")) {
      return device.isCpu() == wanted.equals("cpu");
    }
    // Longer numbers are parts of names, as in "4090".
    if (!wanted.isEmpty() && wanted.length() <= 2 && wanted.chars().allMatch(Character::isDigit)) {
      return device.index() == Integer.parseInt(wanted);
    }
    return device.name().toLowerCase(Locale.ROOT).contains(wanted);
  }

  /** Among CPU drivers lavapipe is several times the fastest. */
  private static int rank(DeviceInfo device) {
    return 2 * KINDS.indexOf(device.kind()) + (device.name().startsWith("llvmpipe") ? 0 : 1);
  }
}
