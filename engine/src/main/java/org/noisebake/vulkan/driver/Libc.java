package org.noisebake.vulkan.driver;

import static org.lwjgl.system.APIUtil.apiCreateLibrary;
import static org.lwjgl.system.MemoryUtil.memAddress;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/** What drivers need from Linux's C library, and Java has no call for. */
public final class Libc {
  private Libc() {}

  static void setEnvironment(String name, String value) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      int overwrite = 1;
      JNI.invokePPI(
          memAddress(stack.UTF8(name)),
          memAddress(stack.UTF8(value)),
          overwrite,
          function("setenv"));
    }
  }

  /**
   * Makes the process end, when it does, with its own status but without the exit handlers of
   * drivers, which crash if a device is at work. The handler that is added last runs first, and is
   * given the status.
   *
   * @return false if this platform cannot
   */
  public static boolean skipExitHandlers() {
    return Platform.get() == Platform.LINUX
        && JNI.invokePPI(function("_exit"), 0L, function("on_exit")) == 0;
  }

  private static long function(String name) {
    return apiCreateLibrary("libc.so.6").getFunctionAddress(name);
  }
}
