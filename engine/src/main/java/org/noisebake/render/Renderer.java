package org.noisebake.render;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.concurrent.Futures;
import org.noisebake.submit.CompletionQueue;
import org.noisebake.submit.DeviceGuard;
import org.noisebake.submit.RenderResult;
import org.noisebake.vulkan.Device;

/**
 * One device, its pipelines, the ring of submissions and the writer threads. One thread plans the
 * work, and blocks only while the ring is full; any thread may close.
 */
public final class Renderer implements AutoCloseable {
  private final DeviceGuard guard = new DeviceGuard();
  private final AtomicLong texelsDone = new AtomicLong();
  private final CompletableFuture<JobPlanner> opening;
  private volatile @Nullable JobPlanner opened;

  /** It stays until it has passed, so a wrong device is refused at every use. */
  private volatile @Nullable KnownAnswer unfinishedCheck;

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
            () -> openPlanner(settings), task -> CompletionQueue.daemon(task, "device").start());
  }

  /** Returns at once. If the device cannot be opened, the first use throws. */
  public static Renderer open(Settings settings) {
    return new Renderer(settings);
  }

  private JobPlanner openPlanner(Settings settings) {
    JobPlanner planner =
        guard.get(
            () -> {
              opened = new JobPlanner(Device.open(settings.device()), guard, settings, texelsDone);
              return opened;
            });
    unfinishedCheck = KnownAnswer.startIfDue(planner);
    return planner;
  }

  /** The planner of a device that has given the known answer. */
  JobPlanner planner() {
    JobPlanner planner = uncheckedPlanner();
    KnownAnswer check = unfinishedCheck;
    if (check != null) {
      check.finish();
      unfinishedCheck = null;
      texelsDone.set(0);
    }
    return planner;
  }

  private JobPlanner uncheckedPlanner() {
    guard.checkOpen();
    return Futures.join(opening);
  }

  /**
   * The same as {@link #planner}, but a job's kernels compile while the device is being checked.
   */
  private JobPlanner plannerFor(RenderJob job, List<OutputSpec> outputs) {
    JobPlanner planner = uncheckedPlanner();
    if (unfinishedCheck != null) {
      planner.prepare(job, outputs);
    }
    return planner();
  }

  /** How many texels of requests have been rendered so far. Any thread may ask. */
  public long texelsDone() {
    return texelsDone.get();
  }

  /** Fails with an {@code InputException} that gives the reason if there is a seam or a jump. */
  public CompletableFuture<Void> testSeams(RenderJob job, List<OutputSpec> outputs) {
    return plannerFor(job, outputs).testSeams(job, outputs);
  }

  /** Starts to compile the kernels for a job's outputs, on all cores, ahead of their need. */
  public void prepare(RenderJob job, List<OutputSpec> outputs) {
    uncheckedPlanner().prepare(job, outputs);
  }

  /**
   * Queues requests, which share work where that pays. Each future completes after the last write
   * to its request's sinks, as a rule on a writer thread. A sink that throws fails its own request
   * only.
   */
  public List<CompletableFuture<RenderResult>> render(RenderJob job, List<OutputRequest> requests) {
    return plannerFor(job, JobPlanner.specs(requests)).render(job, requests);
  }

  /**
   * Submits what is queued, waiting for any measurement that it needs. Call it before waiting for a
   * future.
   */
  public void flush() {
    planner().flush();
  }

  /** Abandons what is unfinished and destroys the device. */
  @Override
  public void close() {
    guard.close(
        () -> {
          JobPlanner planner = opened;
          if (planner != null) {
            planner.close();
          }
        });
  }
}
