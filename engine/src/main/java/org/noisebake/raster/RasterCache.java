package org.noisebake.raster;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.strip.RasterSource;
import org.noisebake.strip.RenderContext;
import org.noisebake.submit.memory.Raster;
import org.noisebake.syntax.Grid;

/**
 * The rasters made lately, so that strips, outputs and filters that need the same one share it. The
 * cache is one of each raster's readers.
 */
public final class RasterCache {
  /** Past this, the rasters longest unused are let go, unless the strip at hand needs them. */
  private static final long MOST_BYTES = 256 << 20;

  /** In place of an instant, for a raster that the next job may want too, such as an image's. */
  static final Object ANY_JOB = "any job";

  private final RenderContext context;

  /** In the order of their last use. */
  private final Map<List<Object>, Cached> rasters = new LinkedHashMap<>(16, 0.75f, true);

  private long bytes;
  private @Nullable JobRasters latest;

  private static final class Cached {
    final List<Raster> planes;

    /** A filter's result is read strip after strip, and is kept for as long as its instant is. */
    @Nullable Object keptFor;

    Cached(List<Raster> planes) {
      this.planes = planes;
    }

    long bytes() {
      long bytes = 0;
      for (Raster plane : planes) {
        bytes += plane.bytes();
      }
      return bytes;
    }
  }

  public RasterCache(RenderContext context) {
    this.context = context;
  }

  /** The source of one job's rasters. Those of any other recipe, seed or grid are let go. */
  public RasterSource forJob(CompiledRecipe recipe, long seed, Grid tiles) {
    if (latest == null || !latest.isFor(recipe, seed, tiles)) {
      latest = new JobRasters(this, context, recipe, seed, tiles);
      endJob();
    }
    return latest;
  }

  /**
   * The planes under a key, each with one more reader.
   *
   * @param make gives planes of which the cache becomes the reader
   * @param keptFor for a result that kernels read, its instant; null for a filter's input
   */
  List<Raster> acquire(List<Object> key, @Nullable Object keptFor, Supplier<List<Raster>> make) {
    Cached cached = rasters.get(key);
    if (cached == null) {
      trim(keptFor);
      cached = new Cached(make.get());
      rasters.put(key, cached);
      bytes += cached.bytes();
    }
    cached.keptFor = keptFor;
    cached.planes.forEach(Raster::retain);
    return cached.planes;
  }

  /**
   * Drops every raster but the images and blue noise that this job used, which may then be evicted.
   */
  private void endJob() {
    for (Iterator<Cached> all = rasters.values().iterator(); all.hasNext(); ) {
      Cached cached = all.next();
      if (ANY_JOB.equals(cached.keptFor)) {
        cached.keptFor = null;
      } else {
        all.remove();
        letGo(cached);
      }
    }
  }

  void remove(List<Object> key) {
    Cached cached = rasters.remove(key);
    if (cached != null) {
      letGo(cached);
    }
  }

  private void letGo(Cached cached) {
    bytes -= cached.bytes();
    cached.planes.forEach(Raster::release);
  }

  /** Lets go of inputs first. Results go only when a result for another instant is wanted. */
  private void trim(@Nullable Object wanted) {
    for (Iterator<Cached> oldest = rasters.values().iterator();
        bytes > MOST_BYTES && oldest.hasNext(); ) {
      Cached cached = oldest.next();
      Object keptFor = cached.keptFor;
      if (keptFor == null || (isInstant(wanted) && isInstant(keptFor) && !keptFor.equals(wanted))) {
        oldest.remove();
        letGo(cached);
      }
    }
  }

  private static boolean isInstant(@Nullable Object keptFor) {
    return keptFor != null && !keptFor.equals(JobRasters.ALWAYS) && !keptFor.equals(ANY_JOB);
  }
}
