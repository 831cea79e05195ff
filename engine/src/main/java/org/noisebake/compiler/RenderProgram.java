package org.noisebake.compiler;

import java.util.List;
import org.noisebake.schedule.FieldPass;

/**
 * The kernels that render a strip of some outputs, one for each pass. The last pass stores the
 * outputs: as samples, as floats in its band, or in rasters.
 *
 * @param formats one for each output; none if it stores rasters
 * @param rastersMove whether it reads a raster that changes with time
 */
public record RenderProgram(
    List<FieldPass> passes,
    List<Kernel> kernels,
    List<SampleFormat> formats,
    RenderProgram.Storage storage,
    boolean atlas,
    boolean rastersMove) {
  /** What the last pass stores. */
  public enum Storage {
    SAMPLES,
    /** Floats, which further passes measure or make samples of. */
    BAND,
    RASTERS,
    /** Values in the form in which they are averaged. */
    RASTERS_OF_MEANS
  }

  public boolean storesSamples() {
    return storage == Storage.SAMPLES;
  }

  public FieldPass lastPass() {
    return passes.get(passes.size() - 1);
  }

  /** The passes that store a band. */
  public List<FieldPass> bandPasses() {
    return storage == Storage.BAND ? passes : passes.subList(0, passes.size() - 1);
  }
}
