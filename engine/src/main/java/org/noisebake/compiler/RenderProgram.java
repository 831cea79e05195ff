package org.noisebake.compiler;

import java.util.List;
import org.noisebake.schedule.FieldPass;

/**
 * The kernels that render a strip of some outputs, one for each pass. The last pass stores the
 * outputs: as samples, or as floats in its band.
 *
 * @param formats one for each output
 * @param storesSamples false if the last pass stores floats, which further passes then take
 */
public record RenderProgram(
    List<FieldPass> passes,
    List<Kernel> kernels,
    List<SampleFormat> formats,
    boolean storesSamples,
    boolean atlas) {
  public FieldPass lastPass() {
    return passes.get(passes.size() - 1);
  }

  /** The passes that store a band. */
  public List<FieldPass> bandPasses() {
    return storesSamples ? passes.subList(0, passes.size() - 1) : passes;
  }

  /** The work for one texel, in simplex noises. */
  public long work() {
    long work = 0;
    for (Kernel kernel : kernels) {
      work += kernel.work();
    }
    return work;
  }
}
