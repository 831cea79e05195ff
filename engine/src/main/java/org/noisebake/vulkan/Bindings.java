package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A slot's descriptor set. Every kernel shares its layout, which {@code buffers.glsl} mirrors. */
final class Bindings implements AutoCloseable {
  static final int TABLE = 5;
  static final int PLAIN_QUADS = 6;
  static final int WORK_WORDS = 7;
  static final int WORK_QUADS = 8;
  static final int BAND_WORDS = 9;
  static final int BAND_QUADS = 10;
  static final int INPUT_QUADS = 11;
  static final int NEAREST = 12;
  static final int LINEAR = 13;

  private final VkDevice device;
  private final Dialect dialect;
  private final long pool;
  final long set;

  Bindings(VkDevice device, Dialect dialect, long layout) {
    this.device = device;
    this.dialect = dialect;
    try (MemoryStack stack = stackPush()) {
      VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(LINEAR + 1, stack);
      for (int binding = 0; binding <= LINEAR; binding++) {
        sizes.get(binding).type(type(binding, dialect)).descriptorCount(1);
      }
      LongBuffer created = stack.mallocLong(1);
      var info = VkDescriptorPoolCreateInfo.calloc(stack).sType$Default();
      check(
          vkCreateDescriptorPool(device, info.maxSets(1).pPoolSizes(sizes), null, created),
          "make a descriptor pool");
      pool = created.get(0);
      var request = VkDescriptorSetAllocateInfo.calloc(stack).sType$Default();
      request.descriptorPool(pool).pSetLayouts(stack.longs(layout));
      check(vkAllocateDescriptorSets(device, request, created), "make a descriptor set");
      set = created.get(0);
    }
  }

  static long createLayout(VkDevice device, Dialect dialect) {
    try (MemoryStack stack = stackPush()) {
      var bindings = VkDescriptorSetLayoutBinding.calloc(LINEAR + 1, stack);
      for (int binding = 0; binding <= LINEAR; binding++) {
        bindings
            .get(binding)
            .binding(binding)
            .descriptorType(type(binding, dialect))
            .descriptorCount(1)
            .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT);
      }
      LongBuffer created = stack.mallocLong(1);
      var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
      check(vkCreateDescriptorSetLayout(device, info, null, created), "make a descriptor layout");
      return created.get(0);
    }
  }

  private static int type(int binding, Dialect dialect) {
    if (binding < TABLE) {
      return VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    } else if (binding == TABLE) {
      return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
    } else if (binding == PLAIN_QUADS && dialect.fetches()) {
      return VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER;
    }
    return binding < NEAREST
        ? VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER
        : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
  }

  void bindBuffer(int binding, long buffer, long bytes) {
    try (MemoryStack stack = stackPush()) {
      var info = VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(bytes);
      vkUpdateDescriptorSets(device, write(binding, stack).pBufferInfo(info), null);
    }
  }

  void bindView(int binding, long view) {
    try (MemoryStack stack = stackPush()) {
      vkUpdateDescriptorSets(
          device, write(binding, stack).pTexelBufferView(stack.longs(view)), null);
    }
  }

  void bindImage(int binding, long view, long sampler) {
    try (MemoryStack stack = stackPush()) {
      var info = VkDescriptorImageInfo.calloc(1, stack).imageView(view).sampler(sampler);
      info.imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
      vkUpdateDescriptorSets(device, write(binding, stack).pImageInfo(info), null);
    }
  }

  private VkWriteDescriptorSet.Buffer write(int binding, MemoryStack stack) {
    return VkWriteDescriptorSet.calloc(1, stack)
        .sType$Default()
        .dstSet(set)
        .dstBinding(binding)
        .descriptorCount(1)
        .descriptorType(type(binding, dialect));
  }

  @Override
  public void close() {
    vkDestroyDescriptorPool(device, pool, null);
  }
}
