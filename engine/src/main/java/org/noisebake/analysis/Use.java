package org.noisebake.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.field.Field;

/**
 * A field that another is made from, and where it is evaluated.
 *
 * @param steps lead from the user's own place to that of the field, outermost first; empty if the
 *     field is evaluated just where its user is
 */
public record Use(Field field, List<Use.Step> steps) {
  /** How the turns of a step are compiled. */
  public enum Repetition {
    /** There is one turn. */
    ONCE,
    LOOP,
    OCTAVES,
    WARP,
    /** A loop over the stamps near a position, most of which are passed over. */
    STAMPS,
    /** The field is rendered into a raster, by kernels of its own. */
    RASTER
  }

  /**
   * A change of place.
   *
   * @param variation how the copy changes, if it does
   * @param mover the call that changes the position, if one does
   */
  public record Step(
      Repetition repetition, int turns, @Nullable Variation variation, Field.@Nullable Call mover) {
    @SuppressWarnings("ReferenceEquality") // There is one such variation.
    public boolean entersAStamp() {
      return variation == Variation.STAMP;
    }

    public boolean isUnrolled(Unrolling unrolling, FieldGraph graph, Field field) {
      return switch (repetition) {
        case ONCE, RASTER -> true;
        case LOOP, STAMPS -> false;
        case OCTAVES -> unrolling.unrollsOctavesOf(field, graph);
        case WARP -> unrolling.unrollsWarpsBy(field, graph);
      };
    }
  }

  public boolean isLocal() {
    return steps.isEmpty();
  }

  public boolean isRaster() {
    return !isLocal() && steps.get(0).repetition() == Repetition.RASTER;
  }

  /** Whether the field has its user's scale, periods and seed, though perhaps another position. */
  public boolean keepsTheCopy() {
    for (Step step : steps) {
      if (step.variation() != null) {
        return false;
      }
    }
    return !isForAStamp();
  }

  /** Whether the field is evaluated for a stamp, and so has that stamp's {@code instance()}. */
  boolean isForAStamp() {
    return !isLocal()
        && (steps.get(0).repetition() == Repetition.STAMPS || steps.get(0).entersAStamp());
  }

  /** How many times the field is evaluated for one value of its user. */
  public int turns() {
    int turns = 1;
    for (Step step : steps) {
      turns *= step.turns();
    }
    return turns;
  }
}
