package org.noisebake.submit.memory;

/** Full-width rows of some layers: what one kernel run renders. */
public record Box(int width, int y, int rows, int layer, int layers) {
  public long texels() {
    return (long) width * rows * layers;
  }

  /** How many pieces of {@code each} it takes to cover {@code items}. */
  public static int pieces(int items, int each) {
    return (items + each - 1) / each;
  }

  /** With so many rows above it as well. */
  public Box withRowsAbove(int count) {
    return new Box(width, y - count, rows + count, layer, layers);
  }
}
