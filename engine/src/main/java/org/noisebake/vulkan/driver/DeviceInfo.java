package org.noisebake.vulkan.driver;

/**
 * A device that can run the engine.
 *
 * @param kind "discrete GPU", "integrated GPU", "virtual GPU", "CPU" or "other"
 * @param driver the driver's name and version
 * @param bundled whether the driver came with noisebake, and not with the machine
 */
public record DeviceInfo(int index, String name, String kind, String driver, boolean bundled) {
  static final String CPU = "CPU";

  /** One line, as {@code devices} prints it. */
  public String describe() {
    return String.join(
        "  ", Integer.toString(index), kind, name, driver, bundled ? "(bundled)" : "(system)");
  }

  public boolean isCpu() {
    return kind.equals(CPU);
  }
}
