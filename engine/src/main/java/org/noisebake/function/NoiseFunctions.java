package org.noisebake.function;

import static org.noisebake.function.Declarations.COMPILED;
import static org.noisebake.function.Parameter.Takes.ANY;
import static org.noisebake.function.Parameter.Takes.AXES;
import static org.noisebake.function.Parameter.Takes.NUMBER;
import static org.noisebake.function.Parameter.Takes.POINT;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.Takes.WHOLE;
import static org.noisebake.function.Parameter.choice;
import static org.noisebake.function.Parameter.taking;

import java.util.List;
import org.noisebake.function.Function.Lattice;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Function.Source;

/** The sources, and the functions that take fields to other places. */
final class NoiseFunctions {
  static final Parameter SEED =
      taking(WHOLE, "seed", "Any whole number makes an unrelated copy.")
          .optional()
          .within(-0x1p53, 0x1p53);

  private static final Parameter CELLS =
      taking(AXES, "cells", "Cells across the width or, as a vector, across each axis.")
          .within(0x1p-20, Double.MAX_VALUE);
  private static final Parameter EVOLVE =
      taking(NUMBER, "evolve", "Cells moved along an extra axis while t goes from 0 to 1.")
          .or("0")
          .within(0, Double.MAX_VALUE);
  private static final Parameter FADE =
      choice("fade", "The curve that blends neighbouring points.", "quintic", "cubic", "linear");
  private static final Parameter FIELD = taking(ANY, "f", "Any field.");
  private static final Parameter HEIGHT = taking(SCALAR, "f", "A scalar field.");

  private NoiseFunctions() {}

  static List<Function> all() {
    Declarations table = new Declarations();
    sources(table);
    fractals(table);
    domain(table);
    derivatives(table);
    return table.functions();
  }

  private static Source source(String name, Lattice lattice, int cost, int loops2d, int loops3d) {
    return new Source(
        "noise/" + name + ".glsl", name + "Noise", lattice, cost, List.of(loops2d, loops3d));
  }

  private static void sources(Declarations table) {
    table.group("Sources");
    table.add(
        "value(8)",
        "A random number at each lattice point, blended smoothly.",
        Result.SCALAR,
        source("value", Lattice.PHASED, 1, 0, 0),
        CELLS,
        FADE,
        SEED,
        EVOLVE);
    table.add(
        "perlin(8)",
        "A random slope at each point of a square lattice.",
        Result.SCALAR,
        source("perlin", Lattice.PHASED, 1, 0, 0),
        CELLS,
        FADE,
        SEED,
        EVOLVE);
    table.add(
        "simplex(8)",
        "Random slopes on a lattice of triangles, with no favoured direction.",
        Result.SCALAR,
        source("simplex", Lattice.SIMPLEX, 1, 5, 6),
        CELLS,
        SEED,
        EVOLVE);
    table.add(
        "texture_noise(8)",
        "Value noise read from a 64x64x64 texture. It repeats after 64 cells.",
        Result.SCALAR,
        source("texture", Lattice.PHASED, 1, 0, 0),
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
        "worley(8, feature=border)",
        "Cells around scattered points, one in each lattice cell.",
        Result.FEATURE,
        source("worley", Lattice.ALIGNED, 4, 60, 246),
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
        source("gabor", Lattice.PHASED, 30, 62, 190),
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
        source("white", Lattice.ALIGNED, 1, 0, 0),
        CELLS.optional(),
        SEED,
        EVOLVE);
    table.add(
        "bitangent(4)",
        "A 3D flow with no sources or sinks. A flat image is a slice of it, which has both: there use curl.",
        Result.DIRECTION_3D,
        source("bitangent", Lattice.SIMPLEX, 3, 6, 6),
        CELLS,
        SEED,
        EVOLVE);
  }

  private static void fractals(Declarations table) {
    table.group("Fractals");
    Parameter octaves =
        taking(WHOLE, "octaves", "How many copies are added up.").or("5").within(1, 24);
    Parameter lacunarity =
        taking(NUMBER, "lacunarity", "How much finer each is than the last.")
            .or("2")
            .within(0x1p-10, 0x1p10);
    Parameter gain =
        taking(SCALAR, "gain", "How much each weighs against the last.")
            .or("0.5")
            .within(0, Double.MAX_VALUE);
    table.add(
        "fbm(simplex(4), octaves=6)",
        "The weighted mean of ever finer, unrelated copies of f.",
        Result.AVERAGE,
        COMPILED,
        FIELD,
        octaves,
        lacunarity,
        gain);
    table.add(
        "ridged(simplex(4))",
        "A fractal with sharp crests where f crosses its middle.",
        Result.SCALAR,
        COMPILED,
        HEIGHT,
        octaves,
        lacunarity,
        gain);
    table.add(
        "billow(perlin(4))",
        "A fractal with sharp creases where f crosses its middle.",
        Result.SCALAR,
        COMPILED,
        HEIGHT,
        octaves,
        lacunarity,
        gain);
    table.add(
        "hybrid(simplex(4))",
        "Musgrave's fractal, in which low ground stays smooth.",
        Result.SCALAR,
        COMPILED,
        HEIGHT,
        octaves,
        lacunarity,
        gain);
  }

  private static void domain(Declarations table) {
    table.group("Domain");
    Parameter strength =
        taking(SCALAR, "strength", "The span of the displacement, in image widths.").or("0.25");
    table.add(
        "offset(perlin(4), 0.25 * t)",
        "f at p + by.",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(POINT, "by", "A vector in image widths; a scalar moves along every axis."));
    table.add(
        "scale(perlin(4), 3)",
        "f at p * by, with that many times the distinct cells.",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(AXES, "by", "A factor, or one an axis; not 0.").within(-0x1p30, 0x1p30));
    table.add(
        "rotate(perlin(4), 30)",
        "f turned clockwise about the image's centre.",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(SCALAR, "degrees", "The angle."));
    table.add(
        "at(perlin(4), worley(12, feature=center))",
        "f at another position.",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(POINT, "position", "In image widths, like p."));
    table.add(
        "reseed(perlin(4), 1)",
        "An unrelated copy of f.",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(WHOLE, "n", "Each whole number gives another.").within(SEED.least(), SEED.most()));
    table.add(
        "periodic(perlin(8), 0.5)",
        "f with lattices that repeat.",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(AXES, "period", "In image widths; 0 leaves an axis as it is.").within(0, 0x1p30));
    table.add(
        "displacement(perlin(4))",
        "A direction: strength * (an unrelated copy of f for each axis - 0.5).",
        Result.DIRECTION,
        COMPILED,
        HEIGHT,
        strength);
    table.add(
        "warp(fbm(simplex(3), octaves=3), stages=2)",
        "offset(f, displacement(by, strength)).",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(SCALAR, "by", "The scalar field that displaces.").or("f"),
        strength,
        taking(WHOLE, "stages", "Each takes a fresh displacement where the last one points.")
            .or("1")
            .within(1, 24));
    table.add(
        "advect(perlin(8), 0.05 * curl(simplex(2)))",
        "f carried along a flow.",
        Result.SAME,
        COMPILED,
        FIELD,
        taking(POINT, "flow", "A velocity, in image widths."),
        taking(SCALAR, "time", "How long it flows.").or("1"),
        taking(WHOLE, "steps", "Midpoint steps; each evaluates the flow twice.")
            .or("16")
            .within(1, 30_000));
  }

  private static void derivatives(Declarations table) {
    table.group("Derivatives");
    Parameter step =
        taking(
                NUMBER,
                "step",
                "How far to look on each side, in image widths; one texel if left out.")
            .optional()
            .within(0x1p-24, 0x1p10);
    table.add(
        "gradient(perlin(1))",
        "The slope of f along each axis, per image width.",
        Result.DIRECTION,
        COMPILED,
        HEIGHT,
        step);
    table.add(
        "curl(perlin(1))",
        "A flow with no sources or sinks: around the contours of a scalar, or the 3D curl of a vec3.",
        Result.CURL,
        COMPILED,
        taking(ANY, "f", "A scalar or, in a volume, a vec3."),
        step);
    table.add(
        "normal(perlin(8), height=0.1)",
        "The unit normal of the surface height * f.",
        Result.NORMAL,
        COMPILED,
        HEIGHT,
        taking(SCALAR, "height", "How high f = 1 stands, in image widths.").or("0.05"),
        step);
  }
}
