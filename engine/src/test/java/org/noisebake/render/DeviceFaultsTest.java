package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.concurrent.Futures;
import org.noisebake.error.DeviceException;
import org.noisebake.error.FileException;
import org.noisebake.file.Sink;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Normalization;
import org.noisebake.submit.RenderResult;
import org.noisebake.testing.Driver;
import org.noisebake.vulkan.Device;
import org.noisebake.vulkan.Faults;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeviceFaultsTest {
  private static final String LARGE = TestRenderer.recipe("size: 3001x2500", "perlin(9)");

  private final TestRenderer rig = new TestRenderer(Driver.LAVAPIPE, 0);
  private final Device device = rig.renderer.planner().device;

  @AfterEach
  void close() {
    rig.close();
  }

  private void assertBakeFails(String message) {
    assertThatThrownBy(() -> rig.file(LARGE, Format.PNG, Depth.U16))
        .isInstanceOf(DeviceException.class)
        .hasMessageContaining(message);
  }

  @Test
  void afterAFailedAllocationSmallerStripsGiveTheSameBytes() {
    AtomicInteger refusals = new AtomicInteger();
    Faults.refuseAllocations(device, bytes -> bytes > 6 << 20 && refusals.incrementAndGet() > 0);

    try (TestRenderer roomy = new TestRenderer(Driver.LAVAPIPE, 0)) {
      for (OutputSpec texture :
          List.of(
              TestRenderer.texture(Format.PNG, Depth.U16, false),
              TestRenderer.texture(Format.KTX2, Depth.U8, true))) {
        assertThat(rig.file(LARGE, texture)).isEqualTo(roomy.file(LARGE, texture));
      }
    }
    assertThat(refusals).hasPositiveValue();
  }

  @Test
  void aSlotThatCannotBeMadeFailsEveryTryAndHangsNone() {
    Faults.refuseFences(device);

    for (int tries = 0; tries < 8; tries++) {
      assertBakeFails("out of memory");
    }
  }

  @Test
  void resultsThatAreCopiedBackAsOnAGpuAreTheSame() {
    Faults.copyResultsBack(device);
    String recipe = TestRenderer.recipe("size: 1501x1100", "vec3(perlin(9), u, v)");

    try (TestRenderer mapped = new TestRenderer(Driver.LAVAPIPE, 0)) {
      for (OutputSpec spec :
          List.of(
              TestRenderer.texture(Format.RAW, Depth.U8, false),
              TestRenderer.texture(Format.KTX2, Depth.HALF, true),
              TestRenderer.texture(Format.RAW, Depth.U16, false)
                  .withLevels(Normalization.EQUALIZE))) {
        assertThat(rig.file(recipe, spec)).isEqualTo(mapped.file(recipe, spec));
      }
    }
  }

  @Test
  void withNoMemoryAtAllTheErrorSaysSo() {
    Faults.refuseAllocations(device, bytes -> true);

    assertBakeFails("no room");
  }

  @Test
  void aFilterThatCannotFitIsRefusedBeforeAnyOfItsRastersIsMade() {
    AtomicInteger allocations = new AtomicInteger();
    Faults.limitMemory(device, 2000L << 20);
    Faults.refuseAllocations(device, bytes -> allocations.incrementAndGet() < 0);

    assertThatThrownBy(() -> rig.floats(TestRenderer.recipe("size: 8192", "erode(u)")))
        .isInstanceOf(DeviceException.class)
        .hasMessageMatching("erode on 8192x8192 texels needs 2\\d{3} MiB .* has 2000 MiB.*");
    assertThat(allocations).hasValue(0);
  }

  @Test
  void aRasterThatTheDriverRefusesFailsOnlyItsOwnJob() {
    Faults.refuseAllocations(device, bytes -> bytes > 30 << 20);

    assertThatThrownBy(() -> rig.floats(TestRenderer.recipe("size: 4096", "blur(u, 0.1)")))
        .isInstanceOf(DeviceException.class)
        .hasMessageContaining("no room");
    assertThat(rig.floats(TestRenderer.recipe("size: 1", "blur(u, 0.1)"))).containsExactly(0.5f);
  }

  @Test
  void aDeviceLostWhileRunningFailsTheOrder() {
    Faults.loseWhileRunning(device);

    assertBakeFails("the device was lost");
  }

  @Test
  void aDeviceLostWhileSubmittingFailsTheOrder() {
    Faults.loseWhileSubmitting(device);

    assertBakeFails("the device was lost");
    assertBakeFails("the device was lost");
  }

  @Test
  void aDeviceThatGetsTheKnownAnswerWrongIsRefused() {
    new KnownAnswer(rig.renderer.planner()).finish();
    rig.file(TestRenderer.recipe("size: 64", "white()"), Format.PNG, Depth.U16);
    Faults.skipDispatches(device);

    assertThatThrownBy(() -> new KnownAnswer(rig.renderer.planner()).finish())
        .isInstanceOf(DeviceException.class)
        .hasMessageContaining("wrongly");
  }

  @Test
  void aSinkThatThrowsFailsOnlyItsOwnOrder() {
    OutputSpec texture = TestRenderer.texture(Format.PNG, Depth.U8, false);
    Subresource part = new Subresource(0, 0, 0, 0);
    Sink full =
        (position, bytes) -> {
          throw new FileException("full");
        };
    List<CompletableFuture<RenderResult>> both =
        rig.renderer.render(
            TestRenderer.take(LARGE),
            List.of(
                new OutputRequest(texture, part, full, null),
                new OutputRequest(texture, part, new TestRenderer.Memory(), null)));
    rig.renderer.flush();

    assertThatThrownBy(() -> Futures.join(both.get(0))).hasMessage("full");
    assertThat(Futures.join(both.get(1)).texels()).isEqualTo(3001 * 2500);
  }
}
