package org.noisebake.submit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.noisebake.spirv.Shader;
import org.noisebake.spirv.ShaderCompiler;
import org.noisebake.vulkan.Device;
import org.noisebake.vulkan.Pipeline;

/**
 * The device's pipelines, one for each distinct shader. They compile on all cores while planning
 * goes on, and are waited for only when their submission is recorded.
 */
public final class PipelineCache implements AutoCloseable {
  private static final int MOST = 512;

  /** Drivers' compilers recurse deeply on a large shader. */
  private static final long STACK_BYTES = 16 << 20;

  private final Device device;
  private final DeviceGuard guard;
  private final Map<String, CompletableFuture<Pipeline>> bySource = new HashMap<>();
  private final ExecutorService compilers =
      Executors.newFixedThreadPool(
          Runtime.getRuntime().availableProcessors(),
          task -> {
            Thread thread = new Thread(null, task, "noisebake-shaders", STACK_BYTES);
            thread.setDaemon(true);
            return thread;
          });

  public PipelineCache(Device device, DeviceGuard guard) {
    this.device = device;
    this.guard = guard;
  }

  public Device device() {
    return device;
  }

  public CompletableFuture<Pipeline> of(Shader shader) {
    CompletableFuture<Pipeline> pipeline = bySource.get(shader.source());
    if (pipeline == null) {
      if (shader.readsNoiseTexture()) {
        guard.run(device::needTexture);
      }
      pipeline = guard.get(() -> CompletableFuture.supplyAsync(() -> compile(shader), compilers));
      bySource.put(shader.source(), pipeline);
    }
    return pipeline;
  }

  /** The kernel in a file under {@code shaders/}, if it uses no rasters. */
  public CompletableFuture<Pipeline> of(String file) {
    return of(Shader.ofFile(file, List.of(), 0, 0));
  }

  private Pipeline compile(Shader shader) {
    guard.checkOpen();
    byte[] spirv = ShaderCompiler.spirv(shader.source(), device.dialect());
    return guard.get(() -> device.createPipeline(spirv, shader.reads(), shader.writes()));
  }

  /** Keeps a process that sees recipe after recipe from growing. */
  public void trim(SubmissionRing ring) {
    if (bySource.size() <= MOST) {
      return;
    }
    ring.drain();
    for (CompletableFuture<Pipeline> compiled : bySource.values()) {
      Pipeline pipeline = compiled.exceptionally(failure -> null).join();
      if (pipeline != null) {
        guard.run(() -> device.destroy(pipeline));
      }
    }
    bySource.clear();
  }

  @Override
  public void close() {
    compilers.shutdown();
  }
}
