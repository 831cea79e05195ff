package org.noisebake.vulkan.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** Carries lists of extension names from Vulkan and to it. */
public final class ExtensionNames {
  private ExtensionNames() {}

  /**
   * The list to choose {@link Extensions} from. Only macOS has drivers that need any, so elsewhere
   * start-up is spared the milliseconds that the loader takes to answer.
   */
  public static List<String> candidates(@Nullable VkPhysicalDevice device) {
    return Platform.get() == Platform.MACOSX ? listedBy(device) : List.of();
  }

  /**
   * What a device lists or, for null, what an instance may enable. A query that fails lists
   * nothing: the creation that follows it then reports the cause.
   */
  public static List<String> listedBy(@Nullable VkPhysicalDevice device) {
    List<String> names = new ArrayList<>();
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      if (enumerate(device, count, null) < 0 || count.get(0) == 0) {
        return names;
      }
      // Some drivers list hundreds, which would overflow LWJGL's stack.
      try (VkExtensionProperties.Buffer listed = VkExtensionProperties.malloc(count.get(0))) {
        if (enumerate(device, count, listed) >= 0) {
          for (int i = 0; i < count.get(0); i++) {
            names.add(listed.get(i).extensionNameString());
          }
        }
      }
    }
    return names;
  }

  private static int enumerate(
      @Nullable VkPhysicalDevice device,
      IntBuffer count,
      VkExtensionProperties.@Nullable Buffer listed) {
    ByteBuffer noLayer = null;
    return device == null
        ? vkEnumerateInstanceExtensionProperties(noLayer, count, listed)
        : vkEnumerateDeviceExtensionProperties(device, noLayer, count, listed);
  }

  public static PointerBuffer encode(List<String> names, MemoryStack stack) {
    PointerBuffer pointers = stack.mallocPointer(names.size());
    for (String name : names) {
      pointers.put(stack.UTF8(name));
    }
    return pointers.flip();
  }
}
