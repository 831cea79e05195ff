package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkResetDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The descriptor sets for the images of one submission's dispatches, from pools that it keeps. */
final class ImageSets {
  private static final int DESCRIPTORS_A_POOL = 1024;

  private final VkDevice device;
  private final List<Long> pools = new ArrayList<>();

  /** How many pools have been drawn on, and how many descriptors the last has left of each type. */
  private int inUse;

  private int left;

  ImageSets(VkDevice device) {
    this.device = device;
  }

  /** Frees every set. The commands that use them must have run. */
  void reset() {
    for (long pool : pools.subList(0, inUse)) {
      check(vkResetDescriptorPool(device, pool, 0), "reset a descriptor pool");
    }
    inUse = 0;
    left = 0;
  }

  long describe(PipelineLayout layout, List<DeviceImage> reads, List<DeviceImage> writes) {
    try (MemoryStack stack = stackPush()) {
      var request = VkDescriptorSetAllocateInfo.calloc(stack).sType$Default();
      request.descriptorPool(poolWithRoomFor(reads.size() + writes.size()));
      request.pSetLayouts(stack.longs(layout.imageSet));
      LongBuffer set = stack.mallocLong(1);
      check(vkAllocateDescriptorSets(device, request, set), "make a descriptor set");
      write(set.get(0), layout, PipelineLayout.READ, reads, stack);
      write(set.get(0), layout, PipelineLayout.WRITTEN, writes, stack);
      return set.get(0);
    }
  }

  private void write(
      long set, PipelineLayout layout, int binding, List<DeviceImage> images, MemoryStack stack) {
    if (images.isEmpty()) {
      return;
    }
    var infos = VkDescriptorImageInfo.calloc(images.size(), stack);
    for (int i = 0; i < images.size(); i++) {
      infos.get(i).imageView(images.get(i).view).imageLayout(VK_IMAGE_LAYOUT_GENERAL);
    }
    var write = VkWriteDescriptorSet.calloc(1, stack).sType$Default();
    write.dstSet(set).dstBinding(binding).descriptorType(layout.type(binding));
    vkUpdateDescriptorSets(device, write.descriptorCount(images.size()).pImageInfo(infos), null);
  }

  private long poolWithRoomFor(int descriptors) {
    if (left < descriptors) {
      if (inUse == pools.size()) {
        pools.add(createPool());
      }
      inUse++;
      left = DESCRIPTORS_A_POOL;
    }
    left -= descriptors;
    return pools.get(inUse - 1);
  }

  private long createPool() {
    try (MemoryStack stack = stackPush()) {
      var sizes = VkDescriptorPoolSize.calloc(2, stack);
      sizes.get(0).type(VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE).descriptorCount(DESCRIPTORS_A_POOL);
      sizes.get(1).type(VK_DESCRIPTOR_TYPE_STORAGE_IMAGE).descriptorCount(DESCRIPTORS_A_POOL);
      var info = VkDescriptorPoolCreateInfo.calloc(stack).sType$Default();
      info.maxSets(DESCRIPTORS_A_POOL).pPoolSizes(sizes);
      LongBuffer created = stack.mallocLong(1);
      check(vkCreateDescriptorPool(device, info, null, created), "make a descriptor pool");
      return created.get(0);
    }
  }

  void destroy() {
    for (long pool : pools) {
      vkDestroyDescriptorPool(device, pool, null);
    }
  }
}
