package org.noisebake.analysis;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/**
 * How a function changes the copy under which it evaluates a field, at each of its turns.
 *
 * @param label equal for variations that do the same, so that their work can be shared
 */
public record Variation(String label, Variation.Rule rule) {
  /** The copy for one turn. */
  public interface Rule {
    Copy of(Copy outer, int turn);
  }

  /** Each stage of a warp displaces by unrelated noise. */
  public static final Variation STAGES =
      new Variation("stage", (copy, stage) -> copy.reseeded("stage", stage));

  /** So does each axis of a displacement. */
  public static final Variation AXES =
      new Variation("axis", (copy, axis) -> copy.reseeded("axis", axis));

  /** Into the stamps of a scatter. */
  public static final Variation STAMP = new Variation("stamp", (copy, turn) -> copy.stamped());

  public Copy of(Copy outer, int turn) {
    return rule.of(outer, turn);
  }

  /** Each octave of a fractal is finer in space and in time, and has its own seed. */
  public static Variation octaves(Field.Call fractal) {
    double lacunarity = fractal.constant("lacunarity").number(0);
    return new Variation(
        "octave " + lacunarity,
        (copy, octave) -> {
          double scale = StrictMath.pow(lacunarity, octave);
          return copy.scaled(scale, scale, scale, scale).reseeded("octave", octave);
        });
  }

  public static Variation scale(Field.Call call, Space space) {
    Field.Constant by = call.constant("by");
    for (double factor : by.numbers()) {
      if (factor == 0) {
        throw call.span().error("scale's 'by' must not be 0; to hold a coordinate still, use at");
      }
    }
    double z = space.dimensions() == 3 ? by.number(2) : 1;
    return new Variation(
        "scale" + by.numbers(), (copy, turn) -> copy.scaled(by.number(0), by.number(1), z, 1));
  }

  /** Whether a reseed's {@code n} is known only on the device, so that no copy tells of it. */
  public static boolean reseedsByAField(Field.Call call) {
    return call.function().binding() == Binding.Domain.RESEED
        && !(call.get("n") instanceof Field.Constant);
  }

  /** A reseed by a constant. One by a whole number is the same as {@code seed=} on a source. */
  public static Variation reseed(Field.Call call) {
    List<Double> numbers = call.constant("n").numbers();
    double first = numbers.get(0);
    boolean whole = numbers.size() == 1 && first == Math.rint(first) && Math.abs(first) <= 0x1p53;
    return new Variation(
        "seed " + numbers,
        (copy, turn) -> {
          Copy reseeded = copy;
          for (double n : numbers) {
            reseeded =
                whole
                    ? reseeded.reseeded("seed", (long) n)
                    : reseeded.reseeded("value", Double.doubleToLongBits(n + 0.0));
          }
          return reseeded;
        });
  }

  public static Variation periodic(Field.Call call, Space space) {
    Field.Constant period = call.constant("period");
    return new Variation(
        "period" + period.numbers(),
        (copy, turn) -> {
          List<Double> periods = new ArrayList<>(copy.periods());
          for (int axis = 0; axis < space.dimensions(); axis++) {
            if (period.number(axis) != 0) {
              periods.set(axis, Math.abs(period.number(axis) / copy.widths(space, axis)));
            }
          }
          return new Copy(copy.scales(), periods, copy.path(), copy.inStamp());
        });
  }
}
