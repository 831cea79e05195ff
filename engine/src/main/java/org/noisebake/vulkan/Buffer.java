package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.noisebake.vulkan.driver.Results;

/** A buffer, its memory and its views. */
final class Buffer implements AutoCloseable {
  private static final int USAGE =
      VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
          | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
          | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT
          | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
          | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
          | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

  final long handle;
  final int bytes;
  private final VkDevice device;
  private final List<Long> views = new ArrayList<>();
  private long memory;
  private long address;

  Buffer(Device owner, int bytes, boolean mapped) {
    this.device = owner.handle;
    this.bytes = bytes;
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      var info = VkBufferCreateInfo.calloc(stack).sType$Default().size(bytes).usage(USAGE);
      Results.checkAllocation(vkCreateBuffer(device, info, null, created), bytes);
      handle = created.get(0);
      try {
        VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
        vkGetBufferMemoryRequirements(device, handle, needs);
        memory = owner.allocate(needs, mapped);
        Results.checkAllocation(vkBindBufferMemory(device, handle, memory, 0), bytes);
        if (mapped) {
          PointerBuffer pointer = stack.mallocPointer(1);
          Results.checkAllocation(vkMapMemory(device, memory, 0, bytes, 0, pointer), bytes);
          address = pointer.get(0);
        }
      } catch (RuntimeException e) {
        close();
        throw e;
      }
    }
  }

  ByteBuffer slice(int offset, int length) {
    return MemoryUtil.memByteBuffer(address + offset, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  long createView(int format) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      var info = VkBufferViewCreateInfo.calloc(stack).sType$Default();
      info.buffer(handle).format(format).range(bytes);
      check(vkCreateBufferView(device, info, null, created), "make a buffer view");
      views.add(created.get(0));
      return created.get(0);
    }
  }

  @Override
  public void close() {
    for (long view : views) {
      vkDestroyBufferView(device, view, null);
    }
    vkDestroyBuffer(device, handle, null);
    vkFreeMemory(device, memory, null);
  }
}
