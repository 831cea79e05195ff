package org.noisebake.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.DeviceException;
import org.noisebake.vulkan.driver.DeviceInfo;
import org.noisebake.vulkan.driver.Devices;
import org.noisebake.vulkan.driver.ExtensionNames;
import org.noisebake.vulkan.driver.LogicalDevice;

class DevicesTest {
  private static final List<DeviceInfo> DEVICES =
      List.of(
          new DeviceInfo(0, "SwiftShader Device", "CPU", "", false),
          new DeviceInfo(1, "llvmpipe (LLVM 15)", "CPU", "", false),
          new DeviceInfo(2, "Intel UHD 630", "integrated GPU", "", false),
          new DeviceInfo(3, "GeForce RTX 4090", "discrete GPU", "", false));

  @ParameterizedTest
  @CsvSource({",3", "gpu,3", "CPU,1", "0,0", "intel,2", "4090,3", "630,2", "lavapipe,1"})
  void theBestDeviceThatFitsIsChosen(@Nullable String selector, int index) {
    assertThat(Devices.choose(DEVICES, selector).index()).isEqualTo(index);
  }

  @Test
  void aDeviceThatCannotBeMadeReadyIsDestroyedAndReported() {
    LogicalDevice logical = LogicalDevice.open(null);
    AtomicInteger destroyed = new AtomicInteger();
    Faults.afterDestruction(logical.handle, destroyed::incrementAndGet);
    Faults.refuseAllocations(logical.handle, bytes -> true);
    assertThatThrownBy(() -> Device.adopt(logical))
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("could not open", "out of memory");
    assertThat(destroyed).hasValue(1);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, , true",
    "0, 0, gpu, true",
    "2, 4, , false",
    "2, 4, amd, false",
    "2, 4, cpu, true",
    "0, 1, , false",
    "0, 1, cpu, false",
    "0, 1, Lavapipe, true",
    "0, 4, lavapipe, false"
  })
  void theBundledDriverIsForAMachineWithNoDeviceOrNotTheCpuThatIsAskedFor(
      int from, int to, @Nullable String selector, boolean bundled) {
    assertThat(Devices.needLavapipe(DEVICES.subList(from, to), selector)).isEqualTo(bundled);
  }

  @Test
  void theListsOfExtensionsAreReadFromTheDriver() {
    try (LogicalDevice logical = LogicalDevice.open(null)) {
      assertThat(ExtensionNames.listedBy(null)).contains("VK_KHR_get_physical_device_properties2");
      assertThat(ExtensionNames.listedBy(logical.adapter.handle())).contains("VK_KHR_maintenance1");
    }
  }

  @Test
  void whenNoneFitsTheErrorListsThem() {
    assertThatThrownBy(() -> Devices.choose(DEVICES.subList(0, 2), "gpu"))
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("'gpu'", "1: llvmpipe");
  }
}
