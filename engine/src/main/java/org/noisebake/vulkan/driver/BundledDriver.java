package org.noisebake.vulkan.driver;

import static org.lwjgl.system.APIUtil.apiCreateLibrary;

import java.io.File;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.vulkan.VK;
import org.noisebake.error.DeviceException;

/**
 * The lavapipe and the Vulkan loader that the Linux archive carries, in a folder that its launcher
 * names. Lavapipe is called directly, not through a loader, so it costs nothing until it is used.
 *
 * <p>LWJGL has one Vulkan library for the whole process, and this class switches it. That suits the
 * command line, which opens one device at a time; an application that embeds the engine has no such
 * folder, and its LWJGL is left alone.
 */
public final class BundledDriver {
  private static final @Nullable String FOLDER = System.getProperty("noisebake.driver");
  private static final String LOADER = "libvulkan.so.1";
  private static final String EGL = "libEGL.so.1";

  private static @Nullable SharedLibrary lavapipe;

  private BundledDriver() {}

  public static boolean isPresent() {
    return FOLDER != null;
  }

  /** Makes new instances see the machine's drivers, even if it has no loader to find them with. */
  public static void useMachinesDrivers() {
    SharedLibrary loader;
    try {
      loader = apiCreateLibrary(Configuration.VULKAN_LIBRARY_NAME.get(LOADER));
    } catch (UnsatisfiedLinkError absent) {
      loader = load(LOADER);
      supplyEgl();
    }
    use(loader.getFunctionAddress("vkGetInstanceProcAddr"));
  }

  /** Makes new instances see only the bundled lavapipe. */
  public static synchronized void useLavapipe() {
    if (lavapipe == null) {
      lavapipe = load("libvulkan_lvp.so");
    }
    use(lavapipe.getFunctionAddress("vk_icdGetInstanceProcAddr"));
  }

  /** Lavapipe reads its settings only as it is loaded. No instance of it may be open. */
  static synchronized void unloadLavapipe() {
    if (lavapipe != null) {
      lavapipe.free();
      lavapipe = null;
    }
  }

  /** NVIDIA's driver offers no device without libEGL, which a bare container lacks as well. */
  private static void supplyEgl() {
    try {
      apiCreateLibrary(EGL);
    } catch (UnsatisfiedLinkError absent) {
      load(EGL);
    }
  }

  private static SharedLibrary load(String name) {
    try {
      return apiCreateLibrary(new File(FOLDER, name).getAbsolutePath());
    } catch (UnsatisfiedLinkError e) {
      throw new DeviceException(
          "the bundled CPU driver could not be loaded ("
              + e.getMessage()
              + "). It needs a C library as new as that of the system that made the archive;"
              + " install this system's lavapipe instead.",
          e);
    }
  }

  private static synchronized void use(long getInstanceProcAddr) {
    Configuration.VULKAN_EXPLICIT_INIT.set(true);
    VK.destroy();
    VK.create(new EntryPoint(getInstanceProcAddr));
  }

  /** LWJGL asks for this one function, and finds all others through it. It unloads nothing. */
  private record EntryPoint(long getInstanceProcAddr) implements FunctionProvider {
    @Override
    public long getFunctionAddress(ByteBuffer name) {
      return getInstanceProcAddr;
    }
  }
}
