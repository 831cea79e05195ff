package org.noisebake.vulkan.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.noisebake.vulkan.driver.Results.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;

/** A {@code VkDevice} with nothing made from it yet, and the instance that it belongs to. */
public final class LogicalDevice implements AutoCloseable {
  private static final int MAX_QUEUES = 4;

  public final VkDevice handle;
  public final Adapter adapter;

  /** How many queues of the adapter's family were created. */
  public final int queues;

  private final Instance instance;

  /** Opens the device that {@link Devices#choose} picks. */
  public static LogicalDevice open(@Nullable String selector) {
    Instance instance = Instance.open(selector);
    try {
      DeviceInfo chosen = Devices.choose(instance.devices(), selector);
      return new LogicalDevice(instance, instance.adapter(chosen));
    } catch (RuntimeException | Error e) {
      instance.close();
      throw e;
    }
  }

  private LogicalDevice(Instance instance, Adapter adapter) {
    this.instance = instance;
    this.adapter = adapter;
    queues = Math.min(MAX_QUEUES, adapter.queues());
    List<String> extensions = Extensions.forDevice(ExtensionNames.candidates(adapter.handle()));
    try (MemoryStack stack = stackPush()) {
      var family = VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default();
      family.queueFamilyIndex(adapter.family()).pQueuePriorities(stack.callocFloat(queues));
      var info = VkDeviceCreateInfo.calloc(stack).sType$Default().pQueueCreateInfos(family);
      info.ppEnabledExtensionNames(ExtensionNames.encode(extensions, stack));
      PointerBuffer created = stack.mallocPointer(1);
      check(vkCreateDevice(adapter.handle(), info, null, created), "open " + adapter.info().name());
      handle = new VkDevice(created.get(0), adapter.handle(), info);
    }
  }

  /** Whatever was made from the device must have been destroyed. */
  @Override
  public void close() {
    vkDestroyDevice(handle, null);
    instance.close();
  }
}
