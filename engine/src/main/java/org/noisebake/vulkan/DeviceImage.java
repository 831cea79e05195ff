package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.vkBindImageMemory;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateImage;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImage;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;
import static org.lwjgl.vulkan.VK10.vkFreeMemory;
import static org.lwjgl.vulkan.VK10.vkGetImageMemoryRequirements;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.noisebake.vulkan.driver.Results;

/** An image in the device's memory, and its view. Its device owns it. */
public final class DeviceImage {
  private final VkDevice device;
  long handle;
  long view;
  private long memory;

  /** The layout that the commands recorded so far leave it in. */
  int layout = VK_IMAGE_LAYOUT_UNDEFINED;

  /** A volume if {@code depth} is above 1. */
  DeviceImage(Device owner, int format, int usage, int width, int height, int depth) {
    device = owner.handle;
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      VkImageCreateInfo info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(depth > 1 ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D)
              .format(format)
              .mipLevels(1)
              .arrayLayers(1)
              .samples(VK_SAMPLE_COUNT_1_BIT)
              .usage(usage);
      info.extent().set(width, height, depth);
      long bytes = (long) Integer.BYTES * width * height * depth;
      Results.checkAllocation(vkCreateImage(device, info, null, created), bytes);
      handle = created.get(0);
      VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
      vkGetImageMemoryRequirements(device, handle, needs);
      memory = owner.allocate(needs, false);
      Results.checkAllocation(vkBindImageMemory(device, handle, memory, 0), bytes);
      var viewInfo = VkImageViewCreateInfo.calloc(stack).sType$Default().image(handle);
      viewInfo.viewType(depth > 1 ? VK_IMAGE_VIEW_TYPE_3D : VK_IMAGE_VIEW_TYPE_2D);
      viewInfo.format(format).subresourceRange(whole(stack));
      check(vkCreateImageView(device, viewInfo, null, created), "make an image view");
      view = created.get(0);
    } catch (RuntimeException e) {
      destroy();
      throw e;
    }
  }

  /** Records a change of layout, which waits for all earlier commands. */
  void transition(VkCommandBuffer commands, int to) {
    try (MemoryStack stack = stackPush()) {
      VkImageMemoryBarrier.Buffer barrier =
          VkImageMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
              .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT)
              .oldLayout(layout)
              .newLayout(to)
              .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
              .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
              .image(handle)
              .subresourceRange(whole(stack));
      int stages = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
      vkCmdPipelineBarrier(commands, stages, stages, 0, null, null, barrier);
    }
    layout = to;
  }

  private static VkImageSubresourceRange whole(MemoryStack stack) {
    return VkImageSubresourceRange.calloc(stack).set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
  }

  void destroy() {
    vkDestroyImageView(device, view, null);
    vkDestroyImage(device, handle, null);
    vkFreeMemory(device, memory, null);
  }
}
