package org.noisebake.submit;

import java.util.HashMap;
import java.util.Map;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.KernelBuilder;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.spirv.ShaderCompiler;
import org.noisebake.vulkan.Device;
import org.noisebake.vulkan.Pipeline;

/** The device's pipelines, one for each distinct source. */
public final class PipelineCache {
  private static final int MOST = 256;

  public final Device device;
  private final DeviceGuard gate;
  private final Map<String, Pipeline> bySource = new HashMap<>();
  private final Map<String, Kernel> reducers = new HashMap<>();

  public PipelineCache(Device device, DeviceGuard gate) {
    this.device = device;
    this.gate = gate;
  }

  public Pipeline of(Kernel kernel) {
    if (kernel.findings().usesTexture()) {
      gate.run(device::needTexture);
    }
    return of(kernel.source());
  }

  /** The kernel in a file of {@code shaders/encode/}. */
  public Pipeline encoder(String name) {
    return of(ShaderCompiler.including("encode/" + name + ".comp"));
  }

  public Kernel reducer(SampleFormat target) {
    return reducers.computeIfAbsent(target.key(), key -> KernelBuilder.reduce(target));
  }

  private Pipeline of(String source) {
    Pipeline pipeline = bySource.get(source);
    if (pipeline == null) {
      byte[] spirv = ShaderCompiler.spirv(source, device.dialect());
      pipeline = gate.get(() -> device.createPipeline(spirv));
      bySource.put(source, pipeline);
    }
    return pipeline;
  }

  /** Keeps a process that sees recipe after recipe from growing. */
  public void trim(SubmissionRing ring) {
    if (bySource.size() > MOST) {
      ring.drain();
      gate.run(() -> bySource.values().forEach(device::destroy));
      bySource.clear();
    }
  }
}
