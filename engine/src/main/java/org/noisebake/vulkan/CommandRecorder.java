package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** Records a slot's work and submits it. */
public final class CommandRecorder {
  private static final int STAGES =
      VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
  private static final int WRITES = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
  private static final int READS =
      VK_ACCESS_SHADER_READ_BIT
          | VK_ACCESS_UNIFORM_READ_BIT
          | VK_ACCESS_TRANSFER_READ_BIT
          | VK_ACCESS_HOST_READ_BIT;

  private final Device device;
  private final Slot slot;
  private final VkQueue queue;
  private final VkQueue orderedQueue;
  private final long fence;
  private final long pool;
  final VkCommandBuffer buffer;
  private final ImageSets imageSets;
  private long boundPipeline;
  private int boundTable;
  private boolean usesImages;

  CommandRecorder(Device device, Slot slot, VkQueue queue, long fence) {
    this.device = device;
    this.slot = slot;
    this.queue = queue;
    this.fence = fence;
    this.orderedQueue = device.queue(0);
    this.imageSets = new ImageSets(device.handle);
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      var info = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
      info.queueFamilyIndex(device.adapter.family());
      check(vkCreateCommandPool(device.handle, info, null, created), "make a command pool");
      pool = created.get(0);
      PointerBuffer allocated = stack.mallocPointer(1);
      var request = VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
      request.commandPool(pool).commandBufferCount(1);
      check(vkAllocateCommandBuffers(device.handle, request, allocated), "make a command buffer");
      buffer = new VkCommandBuffer(allocated.get(0), device.handle);
    }
  }

  void begin() {
    check(vkResetCommandPool(device.handle, pool, 0), "reset a command pool");
    try (MemoryStack stack = stackPush()) {
      var info = VkCommandBufferBeginInfo.calloc(stack).sType$Default();
      info.flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
      check(vkBeginCommandBuffer(buffer, info), "record commands");
    }
    imageSets.reset();
    usesImages = false;
    boundPipeline = VK_NULL_HANDLE;
    boundTable = -1;
  }

  /**
   * Runs a kernel over x by y by z workgroups.
   *
   * @param table where in the input the kernel's uniform buffer starts
   * @param arguments the push constants
   */
  public void dispatch(Pipeline pipeline, int table, int[] arguments, int x, int y, int z) {
    long layout = pipeline.layout.handle;
    if (pipeline.handle != boundPipeline) {
      vkCmdBindPipeline(buffer, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline.handle);
      boundPipeline = pipeline.handle;
    }
    try (MemoryStack stack = stackPush()) {
      if (table != boundTable) {
        LongBuffer set = stack.longs(slot.bindings.set);
        vkCmdBindDescriptorSets(
            buffer, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, set, stack.ints(table));
        boundTable = table;
      }
      vkCmdPushConstants(buffer, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, stack.ints(arguments));
    }
    vkCmdDispatch(buffer, x, y, z);
  }

  /** Gives the next dispatch its images, as many as its pipeline was made for. */
  public void bindImages(Pipeline pipeline, List<DeviceImage> reads, List<DeviceImage> writes) {
    usesImages = true;
    for (List<DeviceImage> images : List.of(reads, writes)) {
      for (DeviceImage image : images) {
        if (image.layout != VK_IMAGE_LAYOUT_GENERAL) {
          image.transition(buffer, VK_IMAGE_LAYOUT_GENERAL);
        }
      }
    }
    try (MemoryStack stack = stackPush()) {
      LongBuffer set = stack.longs(imageSets.describe(pipeline.layout, reads, writes));
      vkCmdBindDescriptorSets(
          buffer, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline.layout.handle, 1, set, null);
    }
  }

  public void zero(BufferRole role, int offset, int bytes) {
    vkCmdFillBuffer(buffer, slot.buffer(role).handle, offset, bytes, 0);
  }

  public void copy(BufferRole from, int fromOffset, BufferRole to, int toOffset, int bytes) {
    try (MemoryStack stack = stackPush()) {
      var range = VkBufferCopy.calloc(1, stack);
      range.srcOffset(fromOffset).dstOffset(toOffset).size(bytes);
      vkCmdCopyBuffer(buffer, slot.buffer(from).handle, slot.buffer(to).handle, range);
    }
  }

  /** Later commands, and the host after the fence, see all that earlier commands wrote. */
  public void barrier() {
    try (MemoryStack stack = stackPush()) {
      var barrier = VkMemoryBarrier.calloc(1, stack).sType$Default();
      barrier.srcAccessMask(WRITES).dstAccessMask(READS | WRITES);
      vkCmdPipelineBarrier(
          buffer, STAGES, STAGES | VK_PIPELINE_STAGE_HOST_BIT, 0, barrier, null, null);
    }
  }

  /**
   * The slot's fence signals when the commands have run. Images outlive a submission, so all that
   * use any go to one queue, where a barrier orders them after the submissions before.
   */
  public void submit() {
    check(vkEndCommandBuffer(buffer), "record commands");
    try (MemoryStack stack = stackPush()) {
      var info = VkSubmitInfo.calloc(stack).sType$Default();
      info.pCommandBuffers(stack.pointers(buffer));
      check(vkQueueSubmit(usesImages ? orderedQueue : queue, info, fence), "submit work");
    }
  }

  void destroy() {
    imageSets.destroy();
    vkDestroyCommandPool(device.handle, pool, null);
  }
}
