package org.noisebake.vulkan;

import java.lang.reflect.Field;
import java.util.function.LongPredicate;
import org.lwjgl.system.JNI;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkReallocationFunction;
import org.lwjgl.vulkan.VkReallocationFunctionI;

/**
 * Makes an open device misbehave, by putting Java code in place of one of its driver's functions.
 * The callback's type is borrowed for its five integer arguments, which travel in registers.
 */
public final class Faults {
  private Faults() {}

  /** Allocations of the sizes that pass the test fail. */
  public static void refuseAllocations(Device device, LongPredicate refused) {
    refuseAllocations(device.handle, refused);
  }

  static void refuseAllocations(VkDevice device, LongPredicate refused) {
    long real = device.getCapabilities().vkAllocateMemory;
    replace(
        device,
        "vkAllocateMemory",
        (handle, info, allocator, memory, unused) ->
            refused.test(VkMemoryAllocateInfo.nallocationSize(info))
                ? VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY
                : JNI.callPPPPI(handle, info, allocator, memory, real));
  }

  /** The device says that it has this much memory. */
  public static void limitMemory(Device device, long bytes) {
    device.memoryBytes = bytes;
  }

  /** From now on, waiting for work reports a lost device. */
  public static void loseWhileRunning(Device device) {
    replace(
        device.handle,
        "vkWaitForFences",
        (a, b, c, d, e) -> {
          VK10.vkDeviceWaitIdle(device.handle);
          return VK10.VK_ERROR_DEVICE_LOST;
        });
  }

  /** From now on, submitting work reports a lost device. */
  public static void loseWhileSubmitting(Device device) {
    replace(device.handle, "vkQueueSubmit", (a, b, c, d, e) -> VK10.VK_ERROR_DEVICE_LOST);
  }

  /** From now on, no fence can be made, and so no slot. */
  public static void refuseFences(Device device) {
    replace(device.handle, "vkCreateFence", (a, b, c, d, e) -> VK10.VK_ERROR_OUT_OF_HOST_MEMORY);
  }

  /** Slots made from now on copy their results to the host, as those of a GPU do. */
  public static void copyResultsBack(Device device) {
    device.mapsAllBuffers = false;
  }

  /** From now on, kernels do not run, and nothing says so. */
  public static void skipDispatches(Device device) {
    replace(device.handle, "vkCmdDispatch", (a, b, c, d, e) -> 0);
  }

  /** Runs an action each time that the device has been destroyed. */
  static void afterDestruction(VkDevice device, Runnable action) {
    long real = device.getCapabilities().vkDestroyDevice;
    replace(
        device,
        "vkDestroyDevice",
        (handle, allocator, c, d, e) -> {
          JNI.callPPV(handle, allocator, real);
          action.run();
          return 0;
        });
  }

  private static void replace(VkDevice device, String function, VkReallocationFunctionI code) {
    try {
      Field pointer = VKCapabilitiesDevice.class.getField(function);
      pointer.setAccessible(true);
      pointer.setLong(device.getCapabilities(), VkReallocationFunction.create(code).address());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(function, e);
    }
  }
}
