package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.any;
import static org.noisebake.function.Parameter.taking;

/** The prelude's functions of colours and normals. */
final class ColourFunctions {

  private ColourFunctions() {}

  static void declare(Declarations table) {
    table.group("Colours and normals");
    table.write(
        "hsv(u, 1 - v, 1)",
        "A colour from its hue, saturation and value.",
        "rgb(v * mix(1, clamp(abs(mod(6 * h + vec3(0, 4, 2), 6) - 3) - 1), s))",
        taking(SCALAR, "h", "The hue: red at 0, green at 1/3, blue at 2/3. It repeats after 1."),
        taking(SCALAR, "s", "The saturation, 0..1."),
        taking(SCALAR, "v", "The value, 0..1."));
    table.write(
        "to_hsv(rgb(u, v, 0.5))",
        "A colour's hue, saturation and value, as a vec3 in 0..1. A grey has the hue 0.",
        """
        most: max(c.r, c.g, c.b)
        chroma: most - min(c.r, c.g, c.b)
        not_red: select(most == c.g, 2 + (c.b - c.r) / chroma, 4 + (c.r - c.g) / chroma)
        sixths: select(most == c.r, (c.g - c.b) / chroma, not_red)
        vec3(fract(sixths / 6), chroma / most, most)
        """,
        any("c", "A colour."));
    // Mixing towards a colour that has no alpha moves an alpha towards 1, and adds none.
    table.write(
        "over(rgba(1, 0.5, 0, u), \"#204060\")",
        "One colour laid over another by its alpha. The result has alpha if the bottom has.",
        """
        upper: mix(rgba(0, 0, 0, 1), top, 1)
        lower: bottom + rgb(0)
        covered: mix(mix(rgba(0, 0, 0, 1), lower, 1).a, 1, upper.a)
        tinted: mix(lower, 0 * lower + upper.rgb, upper.a / covered)
        mix(tinted, tinted.rgb, upper.a)
        """,
        any("top", "A colour with alpha."),
        any("bottom", "A colour, with alpha or without."));
    // Reoriented normal mapping (Barré-Brisebois and Hill, "Blending in Detail").
    table.write(
        "blend_normals(normal(perlin(4)), normal(perlin(32), height=0.005))",
        "A normal with b's detail on a's surface. If either is flat, the result is the other.",
        """
        base: normalize(vec3(a.x, a.y, a.z)) + vec3(0, 0, 1)
        detail: normalize(vec3(-b.x, -b.y, b.z))
        as_normal(normalize(base * dot(base, detail) - detail * base.z))
        """,
        any("a", "The normal of the surface."),
        any("b", "The normal of the detail."));
  }
}
