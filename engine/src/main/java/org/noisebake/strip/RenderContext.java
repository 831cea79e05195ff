package org.noisebake.strip;

import org.noisebake.compiler.SampleKernels;
import org.noisebake.submit.DeviceGuard;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.submit.memory.RasterPool;

/** All that plans work for one open device. One thread uses it. */
public record RenderContext(
    SubmissionRing ring,
    PipelineCache pipelines,
    RasterPool rasters,
    Continuations continuations,
    SampleKernels sampleKernels,
    KernelDispatcher dispatcher,
    StripRenderer strips) {

  /** {@code tileSize} is 0 for tiles as large as the limit on work allows. */
  public static RenderContext of(
      SubmissionRing ring, PipelineCache pipelines, DeviceGuard guard, int tileSize) {
    KernelDispatcher dispatcher = new KernelDispatcher(pipelines, ring, tileSize);
    return new RenderContext(
        ring,
        pipelines,
        new RasterPool(pipelines.device(), guard, ring),
        new Continuations(ring),
        new SampleKernels(),
        dispatcher,
        new StripRenderer(ring, dispatcher));
  }
}
