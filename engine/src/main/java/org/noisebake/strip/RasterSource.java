package org.noisebake.strip;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.lower.stored.CanvasReads.SharedRaster;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.submit.memory.Raster;

/** Gives a job's kernels the results of its filters and of its canvas passes. */
public interface RasterSource {
  /**
   * The planes of a result at one instant, each with one more reader. It plans the passes that make
   * them if it must, so do not call it from within {@code SubmissionRing.add}.
   */
  List<Raster> acquire(RasterInput input, SampleGrid.Ruler instant);

  /** The same for one raster of a canvas pass, which covers the columns and rows of a grid. */
  Raster acquire(SharedRaster raster, SampleGrid grid, SampleGrid.Ruler instant);

  /** Holds the error, once the device has failed to make one of these rasters. */
  AtomicReference<@Nullable RuntimeException> failure();
}
