package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/**
 * The layout of kernels that read and write so many images. Set 0 is a slot's {@link Bindings}. Set
 * 1, which {@code rasters.glsl} mirrors, has just these images: lavapipe reads every descriptor of
 * a set, used or not.
 */
final class PipelineLayout {
  static final int READ = 0;
  static final int WRITTEN = 1;

  /** As many as Vulkan guarantees. */
  private static final int PUSH_BYTES = 128;

  private final VkDevice device;
  private final boolean readsStorageImages;
  final long handle;
  long imageSet = VK_NULL_HANDLE;

  PipelineLayout(VkDevice device, Dialect dialect, long bufferSet, int reads, int writes) {
    this.device = device;
    readsStorageImages = dialect.readsStorageImages(reads + writes);
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      LongBuffer sets = stack.longs(bufferSet);
      if (reads + writes > 0) {
        var bindings = VkDescriptorSetLayoutBinding.calloc(2, stack);
        for (int binding = READ; binding <= WRITTEN; binding++) {
          int count = binding == READ ? reads : writes;
          if (count > 0) {
            bindings
                .get()
                .binding(binding)
                .descriptorType(type(binding))
                .descriptorCount(count)
                .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT);
          }
        }
        var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default();
        info.pBindings(bindings.flip());
        check(vkCreateDescriptorSetLayout(device, info, null, created), "make a descriptor layout");
        imageSet = created.get(0);
        sets = stack.longs(bufferSet, imageSet);
      }
      var push = VkPushConstantRange.calloc(1, stack);
      push.stageFlags(VK_SHADER_STAGE_COMPUTE_BIT).size(PUSH_BYTES);
      var layout = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
      layout.pSetLayouts(sets).pPushConstantRanges(push);
      check(vkCreatePipelineLayout(device, layout, null, created), "make a pipeline layout");
      handle = created.get(0);
    } catch (RuntimeException e) {
      vkDestroyDescriptorSetLayout(device, imageSet, null);
      throw e;
    }
  }

  int type(int binding) {
    return binding == READ && !readsStorageImages
        ? VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE
        : VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
  }

  void destroy() {
    vkDestroyPipelineLayout(device, handle, null);
    vkDestroyDescriptorSetLayout(device, imageSet, null);
  }
}
