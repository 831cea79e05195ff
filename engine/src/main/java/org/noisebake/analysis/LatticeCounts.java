package org.noisebake.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.syntax.Values;

/** How many cells one copy of a source has along x, y, z and time, rounded where it wraps. */
public final class LatticeCounts {
  /** Past this, float32 no longer tells a cell's index. */
  public static final int MOST_CELLS = 1 << 22;

  private static final int TEXTURE_CELLS = 64;

  private final Field.Call call;
  private final boolean inStamp;
  private final double[] asked = new double[Space.TIME + 1];
  private final double[] frequencies = new double[Space.TIME + 1];
  private final double[] periods = new double[Space.TIME + 1];

  public LatticeCounts(Field.Call call, Binding.Source source, Space space, Copy copy) {
    Binding.Lattice lattice = source.lattice();
    this.call = call;
    this.inStamp = copy.inStamp();
    int dimensions = space.dimensions();
    double evolve = call.constant("evolve").number(0);
    boolean triangles = hasTriangles(call, lattice, space);
    for (int axis = 0; axis < dimensions; axis++) {
      int step = lattice == Binding.Lattice.SIMPLEX && !(triangles && axis == 0) ? 2 : 1;
      round(axis, cells(space, copy, axis), copy, step, step);
    }
    if (evolve != 0) {
      round(Space.TIME, evolve, copy, 1, 2);
    }
    for (int axis = 0; axis <= Space.TIME && isHardwareFiltered(call, source); axis++) {
      if (periods[axis] % TEXTURE_CELLS != 0) {
        throw call.span()
            .error(
                "filter=hardware wraps only at multiples of 64 cells; use filter=exact ("
                    + this
                    + ")");
      }
    }
  }

  /** The lattice of a paving or a scatter, which has only x and y. */
  public LatticeCounts(Field.Call pattern, Space space, Copy copy) {
    this.call = pattern;
    this.inStamp = copy.inStamp();
    boolean hex = pattern.chooses("hex");
    int weave = pattern.chooses("herringbone") ? 2 * pattern.whole("length") : 1;
    int rowPeriod = hex || pattern.chooses("brick") ? 2 : weave;
    // Rows of regular hexagons are closer than their columns.
    double rows = hex && pattern.constant("cells").type().size() == 1 ? 2 / Math.sqrt(3) : 1;
    round(0, cells(space, copy, 0), copy, weave, weave);
    round(1, rows * cells(space, copy, 1), copy, rowPeriod, rowPeriod);
  }

  /** Whether a call leaves filtering to the hardware, whose results differ between devices. */
  public static boolean isHardwareFiltered(Field.Call call, Binding.Source source) {
    return source.filteredChoice() != null && call.chooses(source.filteredChoice());
  }

  public Field source() {
    return call;
  }

  /** A warning if wrapping moved a count by more than half of it; else null. */
  public @Nullable String surprise() {
    for (int axis = 0; axis <= Space.TIME; axis++) {
      if (Math.abs(frequencies[axis] - asked[axis]) > 0.5 * Math.abs(asked[axis])) {
        boolean time = axis == Space.TIME;
        String message =
            (time ? "to loop, " : "to wrap, ")
                + call.function().name()
                + (time ? " evolves by " : " has ")
                + shown(frequencies[axis])
                + (time ? " cells" : " cells along " + "xyz".charAt(axis))
                + " in place of "
                + shown(asked[axis])
                + "; ask for that many"
                + (time ? ", or add frames to slow it" : "");
        return call.span().error(message).getMessage();
      }
    }
    return null;
  }

  public static boolean hasTriangles(Field.Call call, Binding.Lattice lattice, Space space) {
    return lattice == Binding.Lattice.SIMPLEX
        && space.dimensions() == 2
        && call.constant("evolve").number(0) == 0
        && call.type().size() == 1;
  }

  private double cells(Space space, Copy copy, int axis) {
    if (!call.has("cells")) {
      return space.steps(space.isPlane() && !copy.inStamp() ? axis : 0);
    }
    Field.Constant cells = call.constant("cells");
    return cells.number(axis) * (cells.type().size() == 1 ? copy.extent(space, axis) : 1);
  }

  private void round(int axis, double cells, Copy copy, int step, int least) {
    asked[axis] = cells * copy.scales().get(axis);
    frequencies[axis] = asked[axis];
    double period = copy.periods().get(axis);
    if (period != 0) {
      periods[axis] =
          Math.max(least, step * Math.floor(Math.abs(asked[axis]) * period / step + 0.5));
      frequencies[axis] = Math.copySign(periods[axis] / period, asked[axis]);
    }
    requireCells(axis, Math.max(1, period));
  }

  /** Refuses a lattice that has too many cells so many images out. No stamp is ever far out. */
  public void requireWithin(int axis, double images) {
    if (!inStamp || axis >= 2) {
      requireCells(axis, images);
    }
  }

  private void requireCells(int axis, double images) {
    double cells = Math.abs(frequencies[axis]) * images;
    if (cells > MOST_CELLS) {
      throw call.span()
          .error(
              "this lattice reaches "
                  + Values.show(Math.rint(cells))
                  + " cells along "
                  + "xyzt".charAt(axis)
                  + ", past the limit of "
                  + MOST_CELLS
                  + "; use fewer cells or octaves");
    }
  }

  /** Cells in one image, before they were rounded. */
  public double asked(int axis) {
    return asked[axis];
  }

  /** Cells in one image. */
  public double frequency(int axis) {
    return frequencies[axis];
  }

  /** Cells before the axis repeats; 0 for never. */
  public double period(int axis) {
    return periods[axis];
  }

  public boolean wraps() {
    return periods[0] + periods[1] + periods[2] + periods[Space.TIME] > 0;
  }

  /** As in {@code simplex: x 17 (from 17.36, repeats after 17), y 18 (...)}. */
  @Override
  public String toString() {
    List<String> axes = new ArrayList<>();
    for (int axis = 0; axis <= Space.TIME; axis++) {
      if (frequencies[axis] != 0) {
        String cells = shown(frequencies[axis]);
        String from = cells.equals(shown(asked[axis])) ? "" : "from " + shown(asked[axis]) + ", ";
        String repeats =
            periods[axis] == Math.abs(frequencies[axis])
                ? "wraps"
                : "repeats after " + shown(periods[axis]);
        axes.add(
            "xyzt".charAt(axis)
                + " "
                + cells
                + (periods[axis] == 0 ? "" : " (" + from + repeats + ")"));
      }
    }
    return call.function().name() + ": " + String.join(", ", axes);
  }

  private static String shown(double cells) {
    return Values.show(Math.rint(cells * 1000) / 1000);
  }
}
