package org.noisebake.vulkan.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.file.Resources;

class ExtensionsTest {
  private static final String MOLTEN_VK = "MoltenVK 1.4.2, instance";

  private static List<String> listedBy(String driver) {
    String list =
        Stream.of(Resources.text(ExtensionsTest.class, "extensions.txt").split("\n\n", -1))
            .filter(paragraph -> paragraph.startsWith(driver + "\n"))
            .findFirst()
            .orElseThrow();
    return Stream.of(list.substring(driver.length()).strip().split("\\s", -1))
        .map(name -> "VK_" + name)
        .toList();
  }

  @Test
  void moltenVkLoadedDirectlyIsNotAskedForTheLoadersExtension() {
    assertThat(Extensions.forInstance(listedBy(MOLTEN_VK)))
        .containsExactly("VK_EXT_layer_settings");
  }

  @Test
  void aLoaderIsAskedToShowMoltenVk() {
    List<String> listed = new ArrayList<>(listedBy(MOLTEN_VK));
    listed.add("VK_KHR_portability_enumeration");

    assertThat(Extensions.forInstance(listed))
        .containsExactlyInAnyOrder("VK_EXT_layer_settings", "VK_KHR_portability_enumeration");
  }

  @Test
  void anInstanceThatListsNeitherIsAskedForNothing() {
    assertThat(Extensions.forInstance(List.of("VK_KHR_surface", "VK_EXT_debug_utils"))).isEmpty();
  }

  @Test
  void aPortabilityDeviceGetsTheExtensionThatItRequires() {
    assertThat(Extensions.forDevice(listedBy("Apple M1, MoltenVK")))
        .containsExactly("VK_KHR_portability_subset");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Apple M1, Mesa on macOS",
        "AMD RX 5700, Windows",
        "AMD RX 570, Mesa",
        "Intel UHD 750, Windows",
        "Intel HD 620, Mesa"
      })
  void aConformantDeviceIsAskedForNothing(String driver) {
    assertThat(Extensions.forDevice(listedBy(driver))).isEmpty();
  }
}
