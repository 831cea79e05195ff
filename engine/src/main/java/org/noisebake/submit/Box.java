package org.noisebake.submit;

/** Full-width rows of some layers: what one kernel run renders. */
public record Box(int width, int y, int rows, int layer, int layers) {
  public long texels() {
    return (long) width * rows * layers;
  }

  /** With so many rows above it as well. */
  public Box withRowsAbove(int count) {
    return new Box(width, y - count, rows + count, layer, layers);
  }
}
