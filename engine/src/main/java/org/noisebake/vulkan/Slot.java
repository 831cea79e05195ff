package org.noisebake.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.noisebake.vulkan.driver.OutOfDeviceMemory;

/**
 * One place in the ring: buffers, commands and a fence.
 *
 * <p>A slot is refilled only after its fence has signalled and the writers have let go of its
 * bytes. {@link #await} and {@link #bytes} may be called from any thread.
 */
public final class Slot {
  /** The largest binding that Vulkan guarantees. */
  public static final int MAX_BUFFER_BYTES = 128 << 20;

  /** How much of the input a dispatch sees as a uniform buffer, which Vulkan guarantees too. */
  public static final int TABLE_BYTES = 16 << 10;

  /** A table starts at a multiple of this. */
  public static final int TABLE_ALIGNMENT = 256;

  private final Device device;
  private final Map<BufferRole, Buffer> buffers = new EnumMap<>(BufferRole.class);
  private final CommandRecorder commands;
  private final long fence;
  final Bindings bindings;

  Slot(Device device, VkQueue queue) {
    this.device = device;
    this.bindings = new Bindings(device.handle, device.dialect(), device.setLayout);
    // Lavapipe reads every descriptor of a set, used or not.
    device.texture.bindTo(bindings);
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      var info = VkFenceCreateInfo.calloc(stack).sType$Default();
      check(vkCreateFence(device.handle, info, null, created), "make a fence");
      fence = created.get(0);
    }
    this.commands = new CommandRecorder(device, this, queue, fence);
  }

  /** The size of a buffer so far. */
  public int capacity(BufferRole role) {
    Buffer buffer = buffers.get(role);
    return buffer == null ? 0 : buffer.bytes;
  }

  /**
   * Replaces a buffer with one of at least this size, a multiple of 16. Its contents are lost.
   *
   * @throws OutOfDeviceMemory leaving the buffer as it was
   */
  public void resize(BufferRole role, int least) {
    int bytes = device.dialect().fetches() ? alikeToLavapipe(least) : least;
    if (bytes > MAX_BUFFER_BYTES) {
      throw new OutOfDeviceMemory("a buffer has no room for " + bytes + " bytes");
    }
    Buffer buffer = new Buffer(device, bytes, isMapped(role));
    Buffer old = buffers.put(role, buffer);
    if (role != BufferRole.STAGING) {
      bindings.bindBuffer(role.ordinal(), buffer.handle, bytes);
    }
    if (role == BufferRole.INPUT) {
      bindings.bindBuffer(Bindings.TABLE, buffer.handle, TABLE_BYTES);
    }
    if (role == BufferRole.INPUT && device.dialect().fetches()) {
      bindings.bindView(Bindings.INPUT_QUADS, buffer.createView(VK_FORMAT_R32G32B32A32_UINT));
    } else if (role == BufferRole.PLAIN && device.dialect().fetches()) {
      bindings.bindView(Bindings.PLAIN_QUADS, buffer.createView(VK_FORMAT_R32G32B32A32_UINT));
    } else if (role == BufferRole.WORK && device.dialect().fetches()) {
      bindings.bindView(Bindings.WORK_WORDS, buffer.createView(VK_FORMAT_R32_UINT));
      bindings.bindView(Bindings.WORK_QUADS, buffer.createView(VK_FORMAT_R32G32B32A32_UINT));
    } else if (role == BufferRole.BANDS && device.dialect().fetches()) {
      bindings.bindView(Bindings.BAND_WORDS, buffer.createView(VK_FORMAT_R32_UINT));
      bindings.bindView(Bindings.BAND_QUADS, buffer.createView(VK_FORMAT_R32G32B32A32_UINT));
    }
    if (old != null) {
      old.close();
    }
  }

  /**
   * Lavapipe compiles a kernel again when a texel buffer's size becomes a power of two, or changes
   * in its second byte, which it mistakes for a count of mip levels. No size from here does either.
   */
  private static int alikeToLavapipe(int bytes) {
    return ((bytes + 0xFFFF) & ~0xFFFF) | 0x30000;
  }

  /** Whether {@link #bytes} can show this buffer. On a CPU it can show them all. */
  public boolean isMapped(BufferRole role) {
    return role == BufferRole.OUTPUT || role == BufferRole.STAGING || device.mapsAllBuffers;
  }

  /** A little-endian window on a mapped buffer. */
  public ByteBuffer bytes(BufferRole role, int offset, int length) {
    return buffer(role).slice(offset, length);
  }

  Buffer buffer(BufferRole role) {
    return Objects.requireNonNull(buffers.get(role), "the buffer has no size yet");
  }

  /** Starts to record the slot's next submission. */
  public CommandRecorder begin() {
    check(vkResetFences(device.handle, fence), "reset a fence");
    commands.begin();
    return commands;
  }

  /** Waits until all that was submitted has run. */
  public void await() {
    check(vkWaitForFences(device.handle, fence, true, -1L), "finish rendering");
  }

  void destroy() {
    commands.destroy();
    vkDestroyFence(device.handle, fence, null);
    bindings.close();
    for (Buffer buffer : buffers.values()) {
      buffer.close();
    }
  }
}
