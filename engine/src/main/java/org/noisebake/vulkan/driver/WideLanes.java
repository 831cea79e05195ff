package org.noisebake.vulkan.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.cache.Cache;

/**
 * Gives lavapipe 16 lanes on a CPU with AVX-512, where it would take 8. It reads the width from the
 * environment as it is loaded, and Mesa does not test 16, so only releases on which the conformance
 * suite has passed get them. A release is known only once it is loaded. The first guess is
 * therefore what the last run found, and after a wrong guess the driver is loaded again.
 *
 * <p>Only the launcher allows this: the environment of an application that embeds the engine is not
 * ours to change. Nor is a width that the user has set.
 */
final class WideLanes {
  private static final List<String> PROVEN_RELEASES =
      List.of("22.3", "25.0", "25.1", "25.2", "25.3", "26.1", "26.2");

  private static final String WIDTH = "LP_NATIVE_VECTOR_WIDTH";
  private static final String MESA_CACHE = "MESA_SHADER_CACHE_DIR";
  private static final String LAST_RUN = "whether lavapipe last took 16 lanes";

  /** The folder for Mesa's cache, which the launcher has put in the environment too. */
  private static final @Nullable String FOLDER =
      System.getenv(WIDTH) == null ? System.getProperty("noisebake.mesaCache") : null;

  private static boolean wide;
  private static boolean corrected;

  private WideLanes() {}

  /** Call it before drivers are loaded. */
  static synchronized void guess() {
    if (FOLDER != null && !wide && Cache.get(LAST_RUN).orElse(new byte[0]).length > 0) {
      setWide(FOLDER, hasAvx512());
    }
  }

  /** Whether the guess was wrong for this device, so that its driver must be loaded again. */
  static synchronized boolean correctFor(@Nullable DeviceInfo device) {
    if (FOLDER == null || device == null || !device.driver().startsWith("llvmpipe ")) {
      return false;
    }
    // A loader that never unloads a driver leaves it narrow, and it must not fill the wide cache.
    boolean possible = wide ? device.name().contains("512 bits") : !corrected && hasAvx512();
    boolean wanted = possible && isProven(device.driver());
    if (wanted == wide) {
      return false;
    }
    corrected = true;
    Cache.put(LAST_RUN, new byte[wanted ? 1 : 0]);
    setWide(FOLDER, wanted);
    return true;
  }

  private static boolean isProven(String driver) {
    for (String release : PROVEN_RELEASES) {
      if (driver.startsWith("llvmpipe Mesa " + release + ".")) {
        return true;
      }
    }
    return false;
  }

  /** Each width has its own cache, since Mesa 22 would run the code for one at the other. */
  private static void setWide(String folder, boolean wanted) {
    if (wanted != wide) {
      File cache = wanted ? new File(folder, "mesa_16_lanes") : new File(folder);
      cache.mkdirs();
      Libc.setEnvironment(MESA_CACHE, cache.getPath());
      Libc.setEnvironment(WIDTH, wanted ? "512" : "256");
      wide = wanted;
    }
  }

  /** The first processor's flags are within the first few kilobytes. */
  private static boolean hasAvx512() {
    try (InputStream cpus = new FileInputStream("/proc/cpuinfo")) {
      return new String(cpus.readNBytes(4096), ISO_8859_1).contains(" avx512vl");
    } catch (IOException notLinux) {
      return false;
    }
  }
}
