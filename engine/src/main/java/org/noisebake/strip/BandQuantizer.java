package org.noisebake.strip;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.strip.KernelDispatcher.KernelRun;
import org.noisebake.submit.Pass;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Raster;
import org.noisebake.vulkan.BufferRole;

/**
 * Plans the pass that makes one output's samples from its floats.
 *
 * @param quantiles for each component, those that its levels call for; none if they are fixed
 * @param noise blue noise of {@link #DITHER_SIDE}, if the format dithers
 */
public record BandQuantizer(
    KernelDispatcher dispatcher,
    Kernel kernel,
    SampleFormat format,
    SampleGrid grid,
    List<float[]> quantiles,
    @Nullable Raster noise) {
  /** As in {@code render/dither.glsl}. */
  public static final int DITHER_SIDE = 128;

  /** Plans the pass, for the band's box and for so many rows above it. */
  public Quantized plan(Submission submission, Band floats, int overlap) {
    Band rendered = floats.part(floats.box().withRowsAbove(overlap));
    KernelRun run = begin(submission, rendered);
    run.header.skipRows(overlap);
    Quantized samples = run.storeSamples(0, format, rendered.box());
    run.addWhole(rendered.box());
    return samples.below(overlap);
  }

  /** Starts the pass, and leaves it to the caller to say where its results go. */
  public KernelRun begin(Submission submission, Band floats) {
    List<Allocation> uploaded = new ArrayList<>();
    for (float[] numbers : quantiles) {
      Allocation memory = submission.allocate(BufferRole.INPUT, Float.BYTES * numbers.length);
      submission.input(memory, Float.BYTES * numbers.length).asFloatBuffer().put(numbers);
      uploaded.add(memory);
    }
    KernelRun run = dispatcher.begin(submission, kernel, 0);
    for (int component = 0; component < uploaded.size(); component++) {
      run.header.quantiles(component, uploaded.get(component).word());
    }
    grid.describe(run.header, floats.box(), 0);
    run.locate(KernelHeader.OWN_BAND, floats, 0);
    run.pass.reads(floats.memory());
    addNoise(run.pass);
    return run;
  }

  /**
   * Gives the noise to a pass that makes this output's samples, as the last raster that it reads.
   */
  public void addNoise(Pass pass) {
    if (noise != null) {
      pass.reads(noise);
    }
  }
}
