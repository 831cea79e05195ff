package org.noisebake.filter;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a shader under {@code shaders/filter/}, which includes {@code filter/pass.glsl}.
 * Unless told otherwise it has an invocation for each texel of its extent.
 */
public final class FilterPass {
  /** The workgroup that {@code pass.glsl} declares. */
  public static final int GROUP_WIDTH = 32;

  public static final int GROUP_HEIGHT = 4;

  /** The words of the struct {@code Pass}, with which the push constants start. */
  private static final int HEADER_WORDS = 8;

  private final String file;
  private final Extent extent;
  private final List<String> defines = new ArrayList<>();
  private final List<Plane> reads = new ArrayList<>();
  private final List<Plane> writes = new ArrayList<>();
  private int[] arguments = new int[HEADER_WORDS];
  private int columns;
  private int rows;
  private double loads = 4;
  private @Nullable ByteBuffer upload;

  /**
   * @param name the shader's path, without {@code filter/} and {@code .comp}
   * @param extent what the shader's {@code folded} keeps texels within
   */
  public FilterPass(String name, Extent extent) {
    this.file = "filter/" + name + ".comp";
    this.extent = extent;
    this.columns = extent.width();
    this.rows = extent.height();
  }

  /** {@code NAME} or {@code NAME VALUE}. Each distinct list of them is compiled anew. */
  public FilterPass define(String definition) {
    defines.add(definition);
    return this;
  }

  public FilterPass reads(Plane... planes) {
    reads.addAll(Arrays.asList(planes));
    return this;
  }

  /** At most four, as Vulkan guarantees no more. The shader may read them too. */
  public FilterPass writes(Plane... planes) {
    writes.addAll(Arrays.asList(planes));
    return this;
  }

  /** Appends integers to the push constants. */
  public FilterPass ints(int... values) {
    arguments = Arrays.copyOf(arguments, arguments.length + values.length);
    System.arraycopy(values, 0, arguments, arguments.length - values.length, values.length);
    return this;
  }

  /** Appends floats to the push constants, made tame. */
  public FilterPass floats(double... values) {
    for (double value : values) {
      double tame = Math.abs(value) < 0x1p-60 ? 0 : Math.max(-0x1p60, Math.min(0x1p60, value));
      ints(Float.floatToIntBits((float) tame));
    }
    return this;
  }

  /**
   * Puts bytes in the input buffer, from the word that the last push constant will give. They are
   * copied when the pass is planned.
   */
  public FilterPass uploads(ByteBuffer bytes) {
    upload = bytes;
    return this;
  }

  public FilterPass invocations(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    return this;
  }

  /** About how many texels an invocation reads and writes, which keeps submissions short. */
  public FilterPass touching(double texels) {
    loads = texels;
    return this;
  }

  public String file() {
    return file;
  }

  public List<String> defines() {
    return defines;
  }

  public List<Plane> readPlanes() {
    return reads;
  }

  public List<Plane> writtenPlanes() {
    return writes;
  }

  public @Nullable ByteBuffer upload() {
    return upload;
  }

  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  /** The work of one row of invocations, in simplex noises. Four texels count as one. */
  public long rowWork() {
    return 1 + (long) (columns * loads / 4);
  }

  /** The push constants of a dispatch over some of the rows. */
  public int[] pushConstants(int firstRow, int endRow, int uploadWord) {
    int[] words = Arrays.copyOf(arguments, arguments.length + 1);
    words[arguments.length] = uploadWord;
    for (int axis = 0; axis < 2; axis++) {
      words[axis] = extent.size(axis);
      words[2 + axis] = Float.floatToIntBits(extent.wraps(axis) ? 1f / extent.size(axis) : 0);
    }
    words[4] = columns;
    words[5] = endRow;
    words[7] = firstRow;
    return words;
  }
}
