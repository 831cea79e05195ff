package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.AXES;
import static org.noisebake.function.Parameter.Takes.NUMBER;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.choice;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.SEED;

import org.noisebake.function.Binding;
import org.noisebake.function.Binding.Lattice;
import org.noisebake.function.Binding.Source;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The noises. */
final class SourceFunctions {
  static final Parameter CELLS =
      taking(AXES, "cells", "Cells across the width or, as a vector, across each axis.")
          .within(0x1p-20, Double.MAX_VALUE);
  private static final Parameter EVOLVE =
      taking(NUMBER, "evolve", "Cells moved along an extra axis while t goes from 0 to 1.")
          .or("0")
          .within(0, Double.MAX_VALUE);
  private static final Parameter FADE =
      choice("fade", "The curve that blends neighbouring points.", "quintic", "cubic", "linear");

  private SourceFunctions() {}

  static void declare(Declarations table) {
    table.group("Sources");
    table.add(
        "value(8)",
        "A random number at each lattice point, blended smoothly.",
        Result.SCALAR,
        Source.of("value", Lattice.PHASED, 1, 0, 0),
        CELLS,
        FADE,
        SEED,
        EVOLVE);
    table.add(
        "perlin(8)",
        "A random slope at each point of a square lattice.",
        Result.SCALAR,
        Source.of("perlin", Lattice.PHASED, 1, 0, 0),
        CELLS,
        FADE,
        SEED,
        EVOLVE);
    table.add(
        "simplex(8)",
        "Random slopes on a lattice of triangles, with no favoured direction.",
        Result.SCALAR,
        Source.of("simplex", Lattice.SIMPLEX, 1, 5, 6),
        CELLS,
        SEED,
        EVOLVE);
    table.add(
        "texture_noise(8)",
        "Value noise read from a 64x64x64 texture. It repeats after 64 cells. In time the whole"
            + " image stalls at each slice and loses contrast between two; for animation use value.",
        Result.SCALAR,
        Source.of("texture", Lattice.PHASED, 1, 0, 0).readingTheTexture("hardware"),
        CELLS,
        FADE,
        choice(
            "filter",
            "With hardware, the pixels differ from device to device.",
            "exact",
            "hardware"),
        SEED,
        EVOLVE);
    table.add(
        "noise_texture()",
        "The texture that texture_noise reads, as a vec4, so a volume of 64x64x64 exports it. Its"
            + " channels are the bytes at (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1).",
        Result.VEC4,
        Binding.Ambient.NOISE_TEXTURE);
    table.add(
        "worley(8, feature=border)",
        "Cells around scattered points, one in each lattice cell.",
        Result.FEATURE,
        Source.of("worley", Lattice.ALIGNED, 4, 60, 246).searchingWiderFor("border", "manhattan"),
        CELLS,
        choice(
            "feature",
            "The distance to the nearest point, to the second, their difference, the distance to the"
                + " cell's wall, a soft f1, a random number a cell, or the point's position.",
            "f1",
            "f2",
            "f2_minus_f1",
            "border",
            "smooth",
            "id",
            "center"),
        choice("metric", "How distance is measured.", "euclidean", "manhattan", "chebyshev"),
        taking(SCALAR, "jitter", "How much of its cell a point may use, 0..1.")
            .or("1")
            .within(0, 1),
        SEED,
        EVOLVE);
    table.add(
        "gabor(8, frequency=3, angle=30, spread=10)",
        "Patches of waves, for grain and ripples.",
        Result.SCALAR,
        Source.of("gabor", Lattice.PHASED, 30, 62, 190),
        CELLS,
        taking(SCALAR, "frequency", "Waves in a cell.").or("2"),
        taking(SCALAR, "angle", "The direction in which they travel, in degrees clockwise from x.")
            .or("0"),
        taking(SCALAR, "spread", "How far a patch may turn from it, in degrees.")
            .or("0")
            .within(0, 180),
        SEED,
        EVOLVE);
    table.add(
        "white(64)",
        "One random number a cell or, without cells, a texel.",
        Result.SCALAR,
        Source.of("white", Lattice.ALIGNED, 1, 0, 0),
        CELLS.optional(),
        SEED,
        EVOLVE);
    table.add(
        "bitangent(4)",
        "A 3D flow with no sources or sinks. A flat image is a slice of it, which has both: there use curl.",
        Result.DIRECTION_3D,
        Source.of("bitangent", Lattice.SIMPLEX, 3, 6, 6),
        CELLS,
        SEED,
        EVOLVE);
  }
}
