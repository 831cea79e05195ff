package org.noisebake.vulkan.driver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Chooses the extensions to enable from those that are listed. Nothing can be assumed: MoltenVK
 * lists one set through the loader and another without it, and Mesa's driver for macOS a third.
 *
 * <p>The engine needs no extension and no optional feature. These only make MoltenVK behave.
 */
public final class Extensions {
  /** The loader's own. Without it, the loader hides MoltenVK. */
  public static final String PORTABILITY_ENUMERATION = "VK_KHR_portability_enumeration";

  /** Carries the setting that keeps MoltenVK from reordering arithmetic. */
  public static final String LAYER_SETTINGS = "VK_EXT_layer_settings";

  /** The specification requires this to be enabled on any device that lists it. */
  public static final String PORTABILITY_SUBSET = "VK_KHR_portability_subset";

  private Extensions() {}

  public static List<String> forInstance(Collection<String> listed) {
    return among(listed, PORTABILITY_ENUMERATION, LAYER_SETTINGS);
  }

  public static List<String> forDevice(Collection<String> listed) {
    return among(listed, PORTABILITY_SUBSET);
  }

  private static List<String> among(Collection<String> listed, String... wanted) {
    List<String> chosen = new ArrayList<>(List.of(wanted));
    chosen.retainAll(listed);
    return chosen;
  }
}
