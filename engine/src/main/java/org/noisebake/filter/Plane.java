package org.noisebake.filter;

/** A device image of one 32-bit number a texel: one component of a raster. */
public interface Plane {
  int width();

  int height();

  default long bytes() {
    return (long) Integer.BYTES * width() * height();
  }
}
