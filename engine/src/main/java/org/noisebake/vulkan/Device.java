package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.noisebake.vulkan.driver.Results.check;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.noisebake.error.DeviceException;
import org.noisebake.vulkan.driver.Adapter;
import org.noisebake.vulkan.driver.DeviceInfo;
import org.noisebake.vulkan.driver.Devices;
import org.noisebake.vulkan.driver.LogicalDevice;
import org.noisebake.vulkan.driver.OutOfDeviceMemory;
import org.noisebake.vulkan.driver.Results;

/**
 * An open device. It owns all that is made from it, and is used by one thread at a time.
 *
 * <p>It must be closed on every way out: NVIDIA's driver crashes a process that exits without.
 */
public final class Device implements AutoCloseable {
  private static final int HOST =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

  final VkDevice handle;
  final Adapter adapter;
  final long setLayout;
  private final Map<Integer, PipelineLayout> layouts = new HashMap<>();
  private final Set<DeviceImage> images = new HashSet<>();
  private final LogicalDevice logical;
  private final Deque<Slot> slots = new ArrayDeque<>();
  private final Set<Pipeline> pipelines = Collections.synchronizedSet(new HashSet<>());
  final NoiseTexture texture;

  /** Whether the host reads results where they were made, as on a CPU, and not from a copy. */
  boolean mapsAllBuffers;

  /** What {@link #memoryBytes} has found, or 0. */
  long memoryBytes;

  private boolean textureFilled;

  /** Opens the device that {@link Devices#choose} picks. */
  public static Device open(@Nullable String selector) {
    return adopt(LogicalDevice.open(selector));
  }

  /** Takes over a logical device, and destroys it if it cannot be made ready for use. */
  static Device adopt(LogicalDevice logical) {
    try {
      return new Device(logical);
    } catch (RuntimeException | Error e) {
      logical.close();
      if (e instanceof OutOfDeviceMemory) {
        throw new DeviceException(
            "could not open " + logical.adapter.info().name() + ": " + Results.OUT_OF_MEMORY, e);
      }
      throw e;
    }
  }

  private Device(LogicalDevice logical) {
    this.logical = logical;
    adapter = logical.adapter;
    handle = logical.handle;
    setLayout = Bindings.createLayout(handle, adapter.dialect());
    mapsAllBuffers = adapter.info().isCpu();
    try {
      texture = new NoiseTexture(this);
    } catch (RuntimeException | Error e) {
      vkDestroyDescriptorSetLayout(handle, setLayout, null);
      throw e;
    }
  }

  public DeviceInfo info() {
    return adapter.info();
  }

  /**
   * All the memory that images could have. A CPU driver makes up the size of its heap and hands out
   * more than the host has, so for it this is the host's memory, or its container's.
   */
  public long memoryBytes() {
    if (memoryBytes == 0) {
      memoryBytes =
          info().isCpu()
              ? ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                  .getTotalMemorySize()
              : adapter.largestLocalHeap();
    }
    return memoryBytes;
  }

  public Dialect dialect() {
    return adapter.dialect();
  }

  /** A new slot. Slots take the queues in turn, so that one's compute overlaps another's copies. */
  public Slot newSlot() {
    Slot slot = new Slot(this, queue(slots.size() % logical.queues));
    slots.push(slot);
    return slot;
  }

  VkQueue queue(int index) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer queue = stack.mallocPointer(1);
      vkGetDeviceQueue(handle, adapter.family(), index, queue);
      return new VkQueue(queue.get(0), handle);
    }
  }

  /**
   * An image of one 32-bit word a texel, which kernels may read and write.
   *
   * @throws OutOfDeviceMemory if it does not fit
   */
  public DeviceImage newImage(int width, int height) {
    int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT;
    DeviceImage image = new DeviceImage(this, VK_FORMAT_R32_UINT, usage, width, height, 1);
    images.add(image);
    return image;
  }

  /** Destroys an image that no submission uses any longer. */
  public void destroy(DeviceImage image) {
    images.remove(image);
    image.destroy();
  }

  private synchronized PipelineLayout layout(int reads, int writes) {
    PipelineLayout layout = layouts.get(reads << 16 | writes);
    if (layout == null) {
      layout = new PipelineLayout(handle, dialect(), setLayout, reads, writes);
      layouts.put(reads << 16 | writes, layout);
    }
    return layout;
  }

  /** Fills the noise texture, if that has not been done. Most runs never need it. */
  public void needTexture() {
    if (!textureFilled) {
      texture.upload(newSlot());
      textureFilled = true;
    }
  }

  /** Compiles a kernel that reads and writes so many images. Threads may do this at once. */
  public Pipeline createPipeline(byte[] spirv, int reads, int writes) {
    PipelineLayout layout = layout(reads, writes);
    ByteBuffer code = MemoryUtil.memAlloc(spirv.length).put(spirv).flip();
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      var source = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
      check(vkCreateShaderModule(handle, source, null, created), "load a shader");
      long module = created.get(0);
      var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default();
      info.layout(layout.handle)
          .stage()
          .sType$Default()
          .stage(VK_SHADER_STAGE_COMPUTE_BIT)
          .module(module)
          .pName(stack.UTF8("main"));
      int result = vkCreateComputePipelines(handle, VK_NULL_HANDLE, info, null, created);
      vkDestroyShaderModule(handle, module, null);
      check(result, "compile a shader");
      Pipeline pipeline = new Pipeline(created.get(0), layout);
      pipelines.add(pipeline);
      return pipeline;
    } finally {
      MemoryUtil.memFree(code);
    }
  }

  /** Destroys a pipeline that no submission uses any longer. */
  public void destroy(Pipeline pipeline) {
    pipelines.remove(pipeline);
    vkDestroyPipeline(handle, pipeline.handle, null);
  }

  long allocate(VkMemoryRequirements needs, boolean mapped) {
    try (MemoryStack stack = stackPush()) {
      var properties = VkPhysicalDeviceMemoryProperties.malloc(stack);
      vkGetPhysicalDeviceMemoryProperties(adapter.handle(), properties);
      IntBuffer preferences =
          mapped
              ? stack.ints(HOST | VK_MEMORY_PROPERTY_HOST_CACHED_BIT, HOST)
              : stack.ints(VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0);
      while (preferences.hasRemaining()) {
        int preferred = preferences.get();
        for (int type = 0; type < properties.memoryTypeCount(); type++) {
          if ((needs.memoryTypeBits() >>> type & 1) != 0
              && (properties.memoryTypes(type).propertyFlags() & preferred) == preferred) {
            var info = VkMemoryAllocateInfo.calloc(stack).sType$Default();
            info.allocationSize(needs.size()).memoryTypeIndex(type);
            LongBuffer memory = stack.mallocLong(1);
            Results.checkAllocation(vkAllocateMemory(handle, info, null, memory), needs.size());
            return memory.get(0);
          }
        }
      }
      throw new IllegalStateException("Vulkan guarantees a memory type for the last preference");
    }
  }

  @Override
  public void close() {
    // A lost device returns an error here, and may be destroyed all the same.
    vkDeviceWaitIdle(handle);
    for (Slot slot : slots) {
      slot.destroy();
    }
    for (Pipeline pipeline : pipelines) {
      vkDestroyPipeline(handle, pipeline.handle, null);
    }
    texture.close();
    for (DeviceImage image : images) {
      image.destroy();
    }
    for (PipelineLayout layout : layouts.values()) {
      layout.destroy();
    }
    vkDestroyDescriptorSetLayout(handle, setLayout, null);
    logical.close();
  }
}
