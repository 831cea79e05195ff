package org.noisebake.filter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@code smear}: a blend along the lines of a direction field. Each stage follows them four times
 * as far as the one before, so the cost grows only with the logarithm of the canvas.
 */
public final class Smear implements FilterProgram {
  /** A stage walks a way of up to so many texels, and takes a longer one from the stage before. */
  private static final int LONGEST_WALK = 12;

  /** No texel is skipped on a way of up to this many times the canvas's longer side. */
  private static final int LONGEST_WAY = 2;

  @Override
  public List<Plane> run(FilterContext context) {
    List<Plane> along = context.input("along");
    List<Plane> smeared = new ArrayList<>();
    for (Plane plane : context.input("f")) {
      smeared.add(smear(context, plane, along.get(0), along.get(along.size() - 1)));
    }
    return smeared;
  }

  private static Plane smear(FilterContext context, Plane value, Plane x, Plane y) {
    Extent canvas = context.canvas();
    boolean fades = context.choice("blend").equals("max");
    double firstSpan = 1;
    while (firstSpan * LONGEST_WAY * Math.max(canvas.width(), canvas.height()) > LONGEST_WALK) {
      firstSpan /= 4;
    }
    // The first stage walks every way, and so reads nothing from these.
    Plane[] before = new Plane[fades ? 4 : 3];
    Arrays.fill(before, value);
    for (double span = firstSpan; span <= 1; span *= 4) {
      Plane[] stage = new Plane[before.length];
      for (int i = 0; i < stage.length; i++) {
        stage[i] = context.newPlane(canvas);
      }
      FilterPass pass = new FilterPass("smear", canvas).reads(value, x, y).reads(before);
      if (fades) {
        pass.define("FADES");
      }
      context.run(
          pass.writes(stage)
              .floats(context.texelsPerWidth(0), context.texelsPerWidth(1), span)
              .floats(span == firstSpan ? Double.MAX_VALUE : LONGEST_WALK)
              .touching(10 * LONGEST_WALK));
      if (span > firstSpan) {
        context.release(before);
      }
      before = stage;
    }
    context.release(before[0], before[1]);
    return before[2];
  }
}
