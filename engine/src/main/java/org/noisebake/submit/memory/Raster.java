package org.noisebake.submit.memory;

import org.noisebake.filter.Plane;
import org.noisebake.vulkan.DeviceImage;

/**
 * A device image of one 32-bit number a texel, which outlives submissions. It counts its readers,
 * and goes back to its pool when the last has planned its passes and let go. Passes run in the
 * order in which they were planned, so the next owner cannot overwrite what those have yet to read.
 */
public final class Raster implements Resource, Plane {
  public final DeviceImage image;
  private final RasterPool pool;
  private final int width;
  private final int height;
  int readers;

  Raster(RasterPool pool, DeviceImage image, int width, int height) {
    this.pool = pool;
    this.image = image;
    this.width = width;
    this.height = height;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  /** Adds a reader. */
  public Raster retain() {
    readers++;
    return this;
  }

  public void release() {
    if (--readers == 0) {
      pool.takeBack(this);
    }
  }
}
