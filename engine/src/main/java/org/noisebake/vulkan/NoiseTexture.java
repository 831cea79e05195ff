package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.noisebake.vulkan.Results.check;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/**
 * The 64³ RGBA8 texture of PCG bytes, with its repeat samplers. R is a lattice point's byte; G, B
 * and A are those of its neighbours at x + 1, at y + 1 and at both.
 */
final class NoiseTexture implements AutoCloseable {
  private static final int SIDE = 64;
  private static final int TEXELS = SIDE * SIDE * SIDE;

  private final VkDevice device;
  private final long image;
  private final long memory;
  private final long view;
  private final long nearest;
  private final long linear;

  NoiseTexture(Device owner) {
    device = owner.handle;
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      VkImageCreateInfo info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(VK_IMAGE_TYPE_3D)
              .format(VK_FORMAT_R8G8B8A8_UNORM)
              .mipLevels(1)
              .arrayLayers(1)
              .samples(VK_SAMPLE_COUNT_1_BIT)
              .usage(VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
      info.extent().set(SIDE, SIDE, SIDE);
      check(vkCreateImage(device, info, null, created), "make the noise texture");
      image = created.get(0);
      VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
      vkGetImageMemoryRequirements(device, image, needs);
      memory = owner.allocate(needs, false);
      check(vkBindImageMemory(device, image, memory, 0), "make the noise texture");
      var viewInfo = VkImageViewCreateInfo.calloc(stack).sType$Default().image(image);
      viewInfo.viewType(VK_IMAGE_VIEW_TYPE_3D).format(info.format()).subresourceRange(all(stack));
      check(vkCreateImageView(device, viewInfo, null, created), "make the noise texture");
      view = created.get(0);
      // Zeroed, a sampler repeats on every axis and takes the nearest texel.
      var sampler = VkSamplerCreateInfo.calloc(stack).sType$Default();
      check(vkCreateSampler(device, sampler, null, created), "make a sampler");
      nearest = created.get(0);
      sampler.magFilter(VK_FILTER_LINEAR).minFilter(VK_FILTER_LINEAR);
      check(vkCreateSampler(device, sampler, null, created), "make a sampler");
      linear = created.get(0);
    }
  }

  /** PCG's output function (Jarzynski and Olano, "Hash Functions for GPU Rendering"). */
  private static int pcg(int input) {
    int state = input * 747796405 + (int) 2891336453L;
    int word = (state >>> (4 + (state >>> 28)) ^ state) * 277803737;
    return word >>> 22 ^ word;
  }

  private static int[] texels() {
    int[] texels = new int[TEXELS];
    for (int row = 0; row < TEXELS; row += SIDE) {
      fillRow(texels, row, row / SIDE % SIDE == SIDE - 1 ? row - (SIDE - 1) * SIDE : row + SIDE);
    }
    return texels;
  }

  private static void fillRow(int[] texels, int row, int below) {
    int right = pcg(row) >>> 24 | pcg(below) >>> 24 << 16;
    for (int x = SIDE - 1; x >= 0; x--) {
      int left = pcg(row + x) >>> 24 | pcg(below + x) >>> 24 << 16;
      texels[row + x] = left | right << 8;
      right = left;
    }
  }

  void upload(Slot slot) {
    slot.resize(BufferRole.STAGING, 4 * TEXELS);
    slot.bytes(BufferRole.STAGING, 0, 4 * TEXELS).asIntBuffer().put(texels());
    CommandRecorder commands = slot.begin();
    int receiving = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    transition(commands.buffer, VK_IMAGE_LAYOUT_UNDEFINED, receiving);
    try (MemoryStack stack = stackPush()) {
      VkBufferImageCopy.Buffer copy = VkBufferImageCopy.calloc(1, stack);
      copy.imageSubresource().aspectMask(VK_IMAGE_ASPECT_COLOR_BIT).layerCount(1);
      copy.imageExtent().set(SIDE, SIDE, SIDE);
      vkCmdCopyBufferToImage(
          commands.buffer, slot.buffer(BufferRole.STAGING).handle, image, receiving, copy);
    }
    transition(commands.buffer, receiving, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    commands.submit();
    slot.await();
  }

  private void transition(VkCommandBuffer commands, int from, int to) {
    try (MemoryStack stack = stackPush()) {
      VkImageMemoryBarrier.Buffer barrier =
          VkImageMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
              .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT)
              .oldLayout(from)
              .newLayout(to)
              .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
              .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
              .image(image)
              .subresourceRange(all(stack));
      int stages = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
      vkCmdPipelineBarrier(commands, stages, stages, 0, null, null, barrier);
    }
  }

  private static VkImageSubresourceRange all(MemoryStack stack) {
    return VkImageSubresourceRange.calloc(stack).set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
  }

  void bindTo(Bindings bindings) {
    bindings.bindImage(Bindings.NEAREST, view, nearest);
    bindings.bindImage(Bindings.LINEAR, view, linear);
  }

  @Override
  public void close() {
    vkDestroySampler(device, linear, null);
    vkDestroySampler(device, nearest, null);
    vkDestroyImageView(device, view, null);
    vkDestroyImage(device, image, null);
    vkFreeMemory(device, memory, null);
  }
}
