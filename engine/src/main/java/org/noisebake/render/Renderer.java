package org.noisebake.render;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.error.Futures;
import org.noisebake.submit.CompletionQueue;
import org.noisebake.submit.DeviceGuard;
import org.noisebake.submit.RenderResult;
import org.noisebake.vulkan.Device;

/**
 * One device, its pipelines, the ring of submissions and the writer threads. One thread plans the
 * work, and blocks only while the ring is full; any thread may close.
 */
public final class Renderer implements AutoCloseable {
  private final DeviceGuard gate = new DeviceGuard();
  private final AtomicLong texelsDone = new AtomicLong();
  private final CompletableFuture<RenderDevice> opening;
  private volatile @Nullable RenderDevice opened;

  /**
   * None of these changes a byte.
   *
   * @param device as {@code Devices.choose} takes it
   * @param tileSize the side of one dispatch, or 0 for as much as fits
   * @param threads how many write files, or 0 for one a core
   */
  public record Settings(@Nullable String device, int tileSize, int threads) {}

  private Renderer(Settings settings) {
    opening =
        CompletableFuture.supplyAsync(
            () -> openStudio(settings), task -> CompletionQueue.daemon(task, "device").start());
  }

  /** Returns at once. If the device cannot be opened, the first use throws. */
  public static Renderer open(Settings settings) {
    return new Renderer(settings);
  }

  private RenderDevice openStudio(Settings settings) {
    RenderDevice studio =
        gate.get(
            () -> {
              opened = new RenderDevice(Device.open(settings.device()), gate, settings, texelsDone);
              return opened;
            });
    KnownAnswer.checkOnce(studio);
    texelsDone.set(0);
    return studio;
  }

  RenderDevice studio() {
    gate.checkOpen();
    return Futures.join(opening);
  }

  /** How many texels of orders have been rendered so far. Any thread may ask. */
  public long texelsDone() {
    return texelsDone.get();
  }

  /** Fails with an {@code InputException} that gives the reason if there is a seam or a jump. */
  public CompletableFuture<Void> testSeams(RenderJob job, List<OutputSpec> outputs) {
    CompletableFuture<Void> all = CompletableFuture.allOf();
    for (OutputSpec output : outputs) {
      if (output.testsSeams() && job.scene().probed(output.output())) {
        CompletableFuture<Void> verdict = SeamProbe.start(studio().strips, job, output);
        all = all.thenCompose(passed -> verdict);
      }
    }
    return all;
  }

  /**
   * Queues orders, which share work where that pays. Each future completes after the last write to
   * its order's sinks, as a rule on a writer thread. A sink that throws fails its own order only.
   */
  public List<CompletableFuture<RenderResult>> render(RenderJob take, List<OutputRequest> orders) {
    return studio().render(take, orders);
  }

  /** Submits what is queued. Call it before waiting for a future. */
  public void flush() {
    studio().flush();
  }

  /** Abandons what is unfinished and destroys the device. */
  @Override
  public void close() {
    gate.close(
        () -> {
          RenderDevice studio = opened;
          if (studio != null) {
            studio.close();
          }
        });
  }
}
