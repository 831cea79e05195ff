package org.noisebake.filter;

/** The texels of a raster along x (axis 0) and y (axis 1), and which of the two wrap. */
public record Extent(int width, int height, boolean wrapsX, boolean wrapsY) {
  /** The largest side of a plane that every device has. */
  public static final int MOST_SIDE = 16_384;

  public int size(int axis) {
    return axis == 0 ? width : height;
  }

  public boolean wraps(int axis) {
    return axis == 0 ? wrapsX : wrapsY;
  }

  public Extent withSize(int axis, int size) {
    return new Extent(axis == 0 ? size : width, axis == 0 ? height : size, wrapsX, wrapsY);
  }

  /** With x and y swapped. */
  public Extent transposed() {
    return new Extent(height, width, wrapsY, wrapsX);
  }

  /** How many runs of {@code length} texels cover an axis. */
  public int runs(int axis, int length) {
    return (size(axis) + length - 1) / length;
  }
}
