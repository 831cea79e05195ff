package org.noisebake.compiler;

import java.nio.ByteBuffer;
import org.noisebake.compiler.glsl.ParameterTable;

/**
 * The first rows of a kernel's table, which say where its box lies and where its samples go. The
 * files in {@code shaders/render/} name the rows.
 */
public final class KernelHeader {
  /** An equalising curve has one more quantile than this. A stretch has the two ends only. */
  public static final int QUANTILE_STEPS = 1024;

  // A target's rows.
  static final int SAMPLES = 0;
  static final int MEANS = 1;
  static final int QUANTILES = 2;

  private final ByteBuffer table;

  /** {@code table} is little-endian, and zeroed. */
  public KernelHeader(ByteBuffer table) {
    this.table = table;
  }

  static int targetRow(int target) {
    return 8 + 3 * target;
  }

  /** Where the box starts in its picture. Layer n is slice n % slices of frame n / slices. */
  public void corner(int x, int y, int layer, int slices) {
    row(0, x, y, layer, slices);
  }

  /** The picture shows {@code layers} cells of this size, in rows of {@code columns}. */
  public void atlas(int columns, int width, int height, int layers) {
    row(1, columns, width, height, layers);
  }

  /**
   * Index i along x, y, slices or frames lies at {@code origin + (first + i) / steps} images.
   *
   * @param steps infinite to stand still
   * @param sampleStep from one of a texel's samples to the next
   */
  public void axis(int axis, double first, double steps, double origin, double sampleStep) {
    // Five bits of significand, so that the product with an index and its half is exact.
    float high = Float.intBitsToFloat(Float.floatToRawIntBits((float) (1 / steps)) & 0xFFF80000);
    double whole = Math.floor(origin);
    double[] numbers = {first, high, 1 / steps - high, whole, origin - whole, sampleStep};
    for (int i = 0; i < numbers.length; i++) {
      number(2 + i, axis, numbers[i]);
    }
  }

  /** For a mip level: the size of the level above, and the first texel of it that is at hand. */
  public void above(int width, int height, int slices, int firstRow, int firstSlice) {
    row(1, width, height, slices, 0);
    row(2, 0, firstRow, firstSlice, 0);
  }

  /** For a mip level: where the means of the level above are. All count bytes. */
  public void held(int start, int rowPitch, int layerPitch) {
    row(3, start / 16, rowPitch / 16, layerPitch / 16, 0);
  }

  /** Where a target's samples go, and the word of the input that counts those that are clamped. */
  public void samples(int target, int start, int rowPitch, int layerPitch, int counter) {
    row(targetRow(target) + SAMPLES, start / 16, rowPitch / 16, layerPitch / 16, counter / 4);
  }

  /** Where a target's means go. */
  public void means(int target, int start, int rowPitch, int layerPitch) {
    row(targetRow(target) + MEANS, start / 16, rowPitch / 16, layerPitch / 16, 0);
  }

  /** The box's first rows belong to the strip above, so their clamped texels do not count. */
  public void skipRows(int target, int rows) {
    table.putInt((targetRow(target) + MEANS) * ParameterTable.ROW_BYTES + 12, rows);
  }

  /** Where in the input a component's quantiles are. */
  public void quantiles(int target, int component, int start) {
    table.putInt(
        (targetRow(target) + QUANTILES) * ParameterTable.ROW_BYTES + 4 * component, start / 4);
  }

  private void number(int row, int column, double number) {
    table.putFloat(row * ParameterTable.ROW_BYTES + 4 * column, ParameterTable.tame(number));
  }

  private void row(int row, int x, int y, int z, int w) {
    table.position(row * ParameterTable.ROW_BYTES).putInt(x).putInt(y).putInt(z).putInt(w);
  }
}
