package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/**
 * The 64³ RGBA8 texture of PCG bytes, with its repeat samplers. R is a lattice point's byte; G, B
 * and A are those of its neighbours at x + 1, at y + 1 and at both.
 */
final class NoiseTexture implements AutoCloseable {
  private static final int SIDE = 64;
  private static final int TEXELS = SIDE * SIDE * SIDE;

  private final VkDevice device;
  private final DeviceImage image;
  private long nearest;
  private long linear;

  NoiseTexture(Device owner) {
    device = owner.handle;
    int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    image = new DeviceImage(owner, VK_FORMAT_R8G8B8A8_UNORM, usage, SIDE, SIDE, SIDE);
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      // Zeroed, a sampler repeats on every axis and takes the nearest texel.
      var sampler = VkSamplerCreateInfo.calloc(stack).sType$Default();
      check(vkCreateSampler(device, sampler, null, created), "make a sampler");
      nearest = created.get(0);
      sampler.magFilter(VK_FILTER_LINEAR).minFilter(VK_FILTER_LINEAR);
      check(vkCreateSampler(device, sampler, null, created), "make a sampler");
      linear = created.get(0);
    } catch (RuntimeException e) {
      close();
      throw e;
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
    image.transition(commands.buffer, receiving);
    try (MemoryStack stack = stackPush()) {
      VkBufferImageCopy.Buffer copy = VkBufferImageCopy.calloc(1, stack);
      copy.imageSubresource().aspectMask(VK_IMAGE_ASPECT_COLOR_BIT).layerCount(1);
      copy.imageExtent().set(SIDE, SIDE, SIDE);
      vkCmdCopyBufferToImage(
          commands.buffer, slot.buffer(BufferRole.STAGING).handle, image.handle, receiving, copy);
    }
    image.transition(commands.buffer, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    commands.submit();
    slot.await();
  }

  void bindTo(Bindings bindings) {
    bindings.bindImage(Bindings.NEAREST, image.view, nearest);
    bindings.bindImage(Bindings.LINEAR, image.view, linear);
  }

  @Override
  public void close() {
    vkDestroySampler(device, linear, null);
    vkDestroySampler(device, nearest, null);
    image.destroy();
  }
}
