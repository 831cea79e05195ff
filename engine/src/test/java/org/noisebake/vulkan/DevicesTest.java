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

class DevicesTest {
  private static final List<DeviceInfo> DEVICES =
      List.of(
          new DeviceInfo(0, "SwiftShader Device", "CPU", ""),
          new DeviceInfo(1, "llvmpipe (LLVM 15)", "CPU", ""),
          new DeviceInfo(2, "Intel UHD 630", "integrated GPU", ""),
          new DeviceInfo(3, "GeForce RTX 4090", "discrete GPU", ""));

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

  @Test
  void whenNoneFitsTheErrorListsThem() {
    assertThatThrownBy(() -> Devices.choose(DEVICES.subList(0, 2), "gpu"))
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("'gpu'", "1: llvmpipe");
  }
}
