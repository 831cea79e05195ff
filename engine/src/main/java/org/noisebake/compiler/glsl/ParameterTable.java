package org.noisebake.compiler.glsl;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.SeedPaths;

/**
 * A kernel's numbers, in rows of four words: literals, params, scales and lattices. They are data,
 * so one pipeline serves every size, seed and number in a recipe.
 */
public final class ParameterTable {
  public static final int ROW_BYTES = 16;

  private final int first;
  private final List<Row> rows = new ArrayList<>();

  /** The row that single numbers are being added to. */
  private List<Double> looseNumbers = List.of();

  private int looseRow;

  /** One row. */
  public sealed interface Row {
    void put(ByteBuffer bytes, long seed);
  }

  /** Up to four floats. */
  public record Numbers(List<Double> numbers) implements Row {
    @Override
    public void put(ByteBuffer bytes, long seed) {
      for (int i = 0; i < 4; i++) {
        bytes.putFloat(i < numbers.size() ? tame(numbers.get(i)) : 0);
      }
    }
  }

  /**
   * One axis of a lattice, as {@code axisOf} in {@code lattice.glsl} takes it.
   *
   * @param phase where the first cell starts, or NaN to let the seed choose
   * @param path tells this axis from every other under the same seed
   */
  public record LatticeAxis(double frequency, double phase, double period, long path)
      implements Row {
    @Override
    public void put(ByteBuffer bytes, long seed) {
      long key = SeedPaths.extend(path, seed);
      bytes.putFloat(tame(frequency));
      bytes.putFloat(Double.isNaN(phase) ? (key >>> 44) * 0x1p-20f : (float) phase);
      bytes.putFloat((float) period).putInt((int) key);
    }
  }

  /** The rows before {@code first} are the header's. */
  public ParameterTable(int first) {
    this.first = first;
  }

  /** The float that the device takes for a number: +0, or a magnitude in 2^-60..2^60. */
  public static float tame(double number) {
    return Math.abs(number) < 0x1p-60 ? 0f : (float) Math.max(-0x1p60, Math.min(0x1p60, number));
  }

  /** The index of the next row. */
  public int size() {
    return first + rows.size();
  }

  public void add(Row row) {
    rows.add(row);
  }

  /** Adds a row that the host fills for each dispatch, and returns its index. */
  public int addBlankRow() {
    add(new Numbers(List.of()));
    return size() - 1;
  }

  /** Adds a number to a row that has room, and returns its place, counted in words. */
  public int addNumber(double number) {
    if (looseNumbers.isEmpty() || looseNumbers.size() == 4) {
      looseNumbers = new ArrayList<>(4);
      looseRow = size();
      add(new Numbers(looseNumbers));
    }
    looseNumbers.add(number);
    return 4 * looseRow + looseNumbers.size() - 1;
  }

  /** The size of the header and the rows. */
  public int bytes() {
    return size() * ROW_BYTES;
  }

  /** Writes the rows for a seed, after the header. */
  public void fill(ByteBuffer table, long seed) {
    table.position(first * ROW_BYTES);
    long mixed = SeedPaths.extend(0, seed);
    for (Row row : rows) {
      row.put(table, mixed);
    }
  }
}
