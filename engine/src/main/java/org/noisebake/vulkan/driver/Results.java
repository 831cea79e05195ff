package org.noisebake.vulkan.driver;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;

import org.noisebake.error.DeviceException;

/** Turns Vulkan's result codes into errors. */
public final class Results {
  public static final String OUT_OF_MEMORY =
      "out of memory. Close other programs, or choose another --device.";

  private Results() {}

  public static void check(int result, String doing) {
    if (result >= 0) {
      return;
    }
    String why =
        switch (result) {
          case VK_ERROR_INCOMPATIBLE_DRIVER, VK_ERROR_INITIALIZATION_FAILED ->
              "no working Vulkan driver was found. " + Devices.INSTALL;
          case VK_ERROR_DEVICE_LOST ->
              "the device was lost. Run again, or use --device cpu, which gives the same bytes.";
          case VK_ERROR_OUT_OF_DEVICE_MEMORY, VK_ERROR_OUT_OF_HOST_MEMORY -> OUT_OF_MEMORY;
          default -> "Vulkan error " + result + ". Update the driver, or choose another --device.";
        };
    throw new DeviceException("could not " + doing + ": " + why);
  }

  /** As {@link #check}, but a lack of memory is left for the caller to recover from. */
  public static void checkAllocation(int result, long bytes) {
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
      throw new OutOfDeviceMemory("the device has no room for " + bytes + " bytes");
    }
    check(result, "allocate memory");
  }
}
