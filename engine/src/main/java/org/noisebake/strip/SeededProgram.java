package org.noisebake.strip;

import java.util.List;
import org.noisebake.compiler.RenderProgram;
import org.noisebake.submit.memory.Raster;

/**
 * A program, with all that it needs of a job.
 *
 * @param targets the planes that its last pass fills, if it stores rasters
 */
public record SeededProgram(
    RenderProgram program, long seed, RasterSource rasters, List<Raster> targets) {
  public SeededProgram(RenderProgram program, long seed, RasterSource rasters) {
    this(program, seed, rasters, List.of());
  }
}
