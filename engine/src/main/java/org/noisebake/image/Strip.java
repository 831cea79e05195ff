package org.noisebake.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A step in a walk through a shape's plain samples: some rows of one flat picture. Shapes that
 * differ only in channels and depth take the same steps.
 *
 * @param picture counts the slices of all faces of all frames of the level
 */
public record Strip(Shape shape, int level, long picture, int y) {
  private static final int BLOCKS = 1 << 16;

  public static Strip first(Shape shape) {
    return new Strip(shape, 0, 0, 0);
  }

  /** A little-endian buffer that holds any strip of a shape. */
  public static ByteBuffer buffer(Shape shape) {
    long most = Math.max(BLOCKS * shape.blockBytes(), shape.rowBytes());
    long bytes = Math.min(shape.bytesOfRows(shape.height()), most);
    return ByteBuffer.allocate((int) bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  public @Nullable Strip next() {
    Shape mip = shape.level(level);
    if (y + rows() < mip.height()) {
      return new Strip(shape, level, picture, y + rows());
    } else if (picture + 1 < (long) mip.slices() * mip.faces() * mip.frames()) {
      return new Strip(shape, level, picture + 1, 0);
    }
    return level + 1 < shape.levels() ? new Strip(shape, level + 1, 0, 0) : null;
  }

  public int width() {
    return shape.level(level).width();
  }

  public int rows() {
    int blockRows = Math.max(1, BLOCKS / shape.compression().blocks(width()));
    return Math.min(blockRows * shape.compression().side, shape.level(level).height() - y);
  }

  public int bytes() {
    return (int) shape.level(level).bytesOfRows(rows());
  }
}
