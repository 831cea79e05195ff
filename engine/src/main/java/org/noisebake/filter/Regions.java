package org.noisebake.filter;

import java.util.List;

/** {@code regions}: the islands of a mask, by union and find over runs of texels. */
public final class Regions implements FilterProgram {
  /** The texels in a word of bits. */
  private static final int WORD = 32;

  /** In place of an axis, for {@code paint.comp}. */
  private static final int AREA = -1;

  @Override
  public List<Plane> run(FilterContext context) {
    Extent canvas = context.canvas();
    Plane mask = context.input("mask").get(0);
    Plane bits = context.newPlane(canvas.runs(0, WORD), canvas.height());
    Plane parents = context.newPlane(canvas);
    context.run(overWords("regions/pack", canvas).reads(mask).writes(bits, parents));
    for (int flattens = 0; flattens < 2; flattens++) {
      context.run(overWords("regions/join", canvas).reads(bits).writes(parents).ints(flattens));
    }
    return switch (context.choice("feature")) {
      case "area" -> List.of(measure(context, bits, parents, AREA));
      case "center" ->
          List.of(measure(context, bits, parents, 0), measure(context, bits, parents, 1));
      default -> List.of(paint(context, 0, bits, parents));
    };
  }

  private static Plane measure(FilterContext context, Plane bits, Plane parents, int axis) {
    Plane[] tallies = new Plane[4];
    for (int i = 0; i < tallies.length; i++) {
      tallies[i] = context.newPlane(context.canvas());
    }
    for (int stage = 0; stage < (axis == AREA ? 2 : 3); stage++) {
      context.run(
          overWords("regions/tally", context.canvas())
              .reads(bits, parents)
              .writes(tallies)
              .ints(Math.max(axis, 0), stage));
    }
    Plane result =
        paint(context, axis, bits, parents, tallies[0], tallies[1], tallies[2], tallies[3]);
    context.release(tallies);
    return result;
  }

  private static Plane paint(FilterContext context, int axis, Plane... planes) {
    Extent canvas = context.canvas();
    Plane result = context.newPlane(canvas);
    FilterPass pass = new FilterPass("regions/paint", canvas).reads(planes).writes(result);
    pass.ints((int) context.seed(), axis).touching(planes.length + 2);
    context.run(
        axis == AREA
            ? pass.floats(0, 1.0 / canvas.width() / canvas.height())
            : pass.floats(context.firstPosition(axis), 1 / context.texelsPerWidth(axis)));
    return result;
  }

  private static FilterPass overWords(String shader, Extent canvas) {
    return new FilterPass(shader, canvas)
        .invocations(canvas.runs(0, WORD), canvas.height())
        .touching(4 * WORD);
  }
}
