package org.noisebake.vulkan.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK12.*;

import java.nio.IntBuffer;
import java.util.Optional;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkMemoryHeap;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceFloatControlsProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.noisebake.vulkan.Dialect;
import org.noisebake.vulkan.Slot;

/**
 * What a physical device offers.
 *
 * @param family the queue family to use, which has {@code queues} queues
 */
public record Adapter(
    VkPhysicalDevice handle, DeviceInfo info, int family, int queues, Dialect dialect) {

  /** Empty if the device cannot run the engine. */
  static Optional<Adapter> inspect(VkPhysicalDevice handle, int index, boolean bundled) {
    try (MemoryStack stack = stackPush()) {
      VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
      vkGetPhysicalDeviceProperties(handle, properties);
      IntBuffer count = stack.mallocInt(1);
      vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
      VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
      vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
      int family = computeFamily(families);
      if (family < 0 || properties.apiVersion() < VK_API_VERSION_1_1) {
        return Optional.empty();
      }
      String driver = "version " + Integer.toUnsignedString(properties.driverVersion());
      boolean roundsToEven = false;
      if (properties.apiVersion() >= VK_API_VERSION_1_2) {
        var named = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
        var floats = VkPhysicalDeviceFloatControlsProperties.calloc(stack).sType$Default();
        vkGetPhysicalDeviceProperties2(
            handle,
            VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(named).pNext(floats));
        String version = named.driverInfoString();
        driver = named.driverNameString() + " " + (version.isEmpty() ? driver : version);
        roundsToEven = floats.shaderRoundingModeRTEFloat32();
      }
      DeviceInfo info =
          new DeviceInfo(index, properties.deviceNameString(), kind(properties), driver, bundled);
      long elements = Integer.toUnsignedLong(properties.limits().maxTexelBufferElements());
      boolean fetches = info.isCpu() && elements >= Slot.MAX_BUFFER_BYTES / Integer.BYTES;
      int queues = families.get(family).queueCount();
      return Optional.of(
          new Adapter(
              handle,
              info,
              family,
              queues,
              new Dialect(fetches, info.name().startsWith("SwiftShader"), roundsToEven)));
    }
  }

  /** The bytes of the largest heap that is the device's own. */
  public long largestLocalHeap() {
    try (MemoryStack stack = stackPush()) {
      var memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
      vkGetPhysicalDeviceMemoryProperties(handle, memory);
      return memory.memoryHeaps().stream()
          .filter(heap -> (heap.flags() & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0)
          .mapToLong(VkMemoryHeap::size)
          .max()
          .orElseThrow();
    }
  }

  /** A family without graphics if there is one, since its queues run side by side; else -1. */
  private static int computeFamily(VkQueueFamilyProperties.Buffer families) {
    int found = -1;
    for (int i = 0; i < families.remaining(); i++) {
      int flags = families.get(i).queueFlags();
      if ((flags & VK_QUEUE_COMPUTE_BIT) != 0
          && (found < 0 || (flags & VK_QUEUE_GRAPHICS_BIT) == 0)) {
        found = i;
      }
    }
    return found;
  }

  private static String kind(VkPhysicalDeviceProperties properties) {
    return Devices.KINDS.get(
        switch (properties.deviceType()) {
          case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 0;
          case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 1;
          case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> 2;
          case VK_PHYSICAL_DEVICE_TYPE_CPU -> 3;
          default -> 4;
        });
  }
}
