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

  /** The row that locates the band that a kernel fills or, if it makes samples, takes. */
  public static final int OWN_BAND = 8;

  private static final int OWN_MEANS = 9;
  private static final int PADDING = 10;
  private static final int STEPS = 11;

  // The rows of each format.
  static final int SAMPLES = 0;
  static final int QUANTILES = 1;

  private final ByteBuffer table;

  /** {@code table} is little-endian, and zeroed. */
  public KernelHeader(ByteBuffer table) {
    this.table = table;
  }

  static int formatRow(int format) {
    return STEPS + 1 + 2 * format;
  }

  /** Where the box starts in its picture. Layer n is slice n % slices of frame n / slices. */
  public void corner(int x, int y, int layer, int slices) {
    row(0, x, y, layer, slices);
  }

  /** The picture shows {@code layers} cells of this size, in rows of {@code columns}. */
  public void atlas(int columns, int width, int height, int layers) {
    row(1, columns, width, height, layers);
  }

  /** So many texels on each side of a cell wrap with a period, or repeat the edge if that is 0. */
  public void padding(int texels, int periodX, int periodY) {
    row(PADDING, periodX, periodY, texels, 0);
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
    put(STEPS, axis, (int) steps);
  }

  /** Where a band's numbers are, in words, from the one for the corner of the box on. */
  public void band(int row, int start, int rowPitch, int layerPitch, int stride) {
    row(row, start, rowPitch, layerPitch, stride);
  }

  /**
   * Where the means of the box go: in a ring of so many rows that starts at a texel of the rasters,
   * from one of its rows on.
   */
  public void means(int start, int ringRows, int firstRow) {
    put(OWN_MEANS, 0, start);
    put(OWN_MEANS, 1, ringRows);
    put(OWN_MEANS, 2, firstRow);
  }

  /** For a mip level: the size of the level above, and the ring that has its means. */
  public void above(int width, int height, int slices, int start, int ringRows) {
    row(1, width, height, slices, 0);
    row(2, start, ringRows, 0, 0);
  }

  /** For a mip level: the arguments of {@code covering} in {@code render/coverage.glsl}. */
  public void coverage(int cut, double gainBelow, double gainAbove, float failing, float passing) {
    put(3, 0, cut);
    double[] curve = {gainBelow, gainAbove, failing, passing};
    for (int i = 0; i < curve.length; i++) {
      number(4, i, curve[i]);
    }
  }

  /** The box's first rows belong to the strip above, so their clamped texels do not count. */
  public void skipRows(int rows) {
    put(OWN_MEANS, 3, rows);
  }

  /** Where a format's samples go, in bytes, and the counter of those that are clamped. */
  public void samples(int format, int start, int rowPitch, int layerPitch, int counter) {
    row(formatRow(format) + SAMPLES, start / 16, rowPitch / 16, layerPitch / 16, counter);
  }

  /** The word of the input at which the quantiles of a component of the first format start. */
  public void quantiles(int component, int word) {
    put(formatRow(0) + QUANTILES, component, word);
  }

  private void put(int row, int column, int word) {
    table.putInt(row * ParameterTable.ROW_BYTES + Integer.BYTES * column, word);
  }

  private void number(int row, int column, double number) {
    table.putFloat(row * ParameterTable.ROW_BYTES + 4 * column, ParameterTable.tame(number));
  }

  private void row(int row, int x, int y, int z, int w) {
    table.position(row * ParameterTable.ROW_BYTES).putInt(x).putInt(y).putInt(z).putInt(w);
  }
}
