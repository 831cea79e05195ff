package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.POINT;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.FIELD;

import org.noisebake.function.Binding;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** Shapes as signed distances, and what turns them into masks. Most are of the prelude. */
final class ShapeFunctions {

  private ShapeFunctions() {}

  static void declare(Declarations table) {
    table.group("Shapes");
    Parameter center =
        taking(POINT, "center", "In image widths, like p; the image's centre if left out.")
            .optional();
    table.write(
        "circle(0.3)",
        "The signed distance to a circle, negative inside. In a volume it is a ball.",
        """
        center: image_center()
        length(p - center) - radius
        """,
        taking(SCALAR, "radius", "In image widths."),
        center);
    table.write(
        "box(vec2(0.6, 0.4), round=0.05)",
        "The signed distance to a box, negative inside.",
        """
        center: image_center()
        corner: clamp(round, 0, -greatest(-0.5 * size))
        beyond: abs(p - center) - (0.5 * size - corner)
        length(max(beyond, 0)) + min(greatest(beyond), 0) - corner
        """,
        taking(POINT, "size", "Its whole width, or one length an axis, in image widths."),
        taking(SCALAR, "round", "The radius of its corners.").or("0"),
        center);
    table.write(
        "polygon(6, 0.4)",
        "The signed distance to a regular polygon that stands on a side, negative inside.",
        """
        center: image_center()
        from: (p - center).xy
        half: pi / sides
        turn: abs(mod(atan2(from.x, from.y) + half, 2 * half) - half)
        out: length(from) * cos(turn) - radius * cos(half)
        past: max(length(from) * sin(turn) - radius * sin(half), 0)
        select(out < 0, out, length(vec2(out, past)))
        """,
        taking(SCALAR, "sides", "3 or more.").within(3, Double.MAX_VALUE),
        taking(SCALAR, "radius", "From the centre to a corner, in image widths."),
        center);
    table.write(
        "segment(vec2(0.2, 0.2), vec2(0.8, 0.6))",
        "The distance to a straight line between two points. Subtract half a width to draw it.",
        """
        along: b - a + 0 * image_center()
        length(p - a - along * clamp(dot(p - a, along) / dot(along, along)))
        """,
        taking(POINT, "a", "One end, in image widths, like p."),
        taking(POINT, "b", "The other end."));
    table.write(
        "fill(circle(0.3))",
        "1 where a distance is below 0 and 0 where it is above, with a smooth edge.",
        "smoothstep(0, 1, 0.5 - d / soft)",
        Parameter.any("d", "A signed distance."),
        taking(SCALAR, "soft", "The width of the edge.").or("texel()"));
    table.addWithin(
        "texel",
        "fill(circle(0.3), soft=8 * texel())",
        "A texel's width in the units of p, also under scale and in a stamp.",
        Result.SCALAR,
        Binding.Ambient.TEXEL);
    table.write(
        "polar(perlin(8))",
        "f around a point of a flat image. u is the angle, one turn clockwise from x, and its"
            + " lattices wrap there; v is the distance in image widths.",
        """
        center: image_center()
        from: p - center
        turn: fract(atan2(from.y, from.x) / tau)
        at(periodic(f, vec2(1, 0)), 2 * image_center() * vec2(turn, length(from)))
        """,
        FIELD,
        center);
  }
}
