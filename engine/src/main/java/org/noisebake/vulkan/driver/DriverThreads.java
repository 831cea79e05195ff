package org.noisebake.vulkan.driver;

import org.lwjgl.system.Platform;

/**
 * Gives lavapipe three threads a core. It deals each dispatch out to its threads in equal shares
 * and waits for the last, so with one a core, the others stand idle whenever one of them has to
 * share its core with a writer. Smaller shares let the system even that out.
 *
 * <p>As with {@link WideLanes}, only the launcher allows this, and the user's own choice stands.
 */
final class DriverThreads {
  private static final String THREADS = "LP_NUM_THREADS";

  private DriverThreads() {}

  /** Call it before drivers are loaded. Lavapipe has a limit of its own, which is 16 or 32. */
  static void choose() {
    if (Boolean.getBoolean("noisebake.launcher")
        && Platform.get() == Platform.LINUX
        && System.getenv(THREADS) == null) {
      Libc.setEnvironment(
          THREADS, Integer.toString(3 * Runtime.getRuntime().availableProcessors()));
    }
  }
}
