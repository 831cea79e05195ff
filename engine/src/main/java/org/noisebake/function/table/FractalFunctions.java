package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.NUMBER;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.FIELD;
import static org.noisebake.function.table.Declarations.SCALAR_FIELD;

import org.noisebake.function.Binding.Fractal;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The sums of octaves. */
final class FractalFunctions {

  private FractalFunctions() {}

  static void declare(Declarations table) {
    table.group("Fractals");
    Parameter octaves =
        taking(NUMBER, "octaves", "How many copies are added up. A fraction fades the last one in.")
            .or("5")
            .within(1, 24);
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
        new Fractal(null),
        FIELD,
        octaves,
        lacunarity,
        gain);
    table.add(
        "ridged(simplex(4))",
        "A fractal with sharp crests where f crosses its middle.",
        Result.SCALAR,
        new Fractal("ridgedFold"),
        SCALAR_FIELD,
        octaves,
        lacunarity,
        gain);
    table.add(
        "billow(perlin(4))",
        "A fractal with sharp creases where f crosses its middle.",
        Result.SCALAR,
        new Fractal("billowFold"),
        SCALAR_FIELD,
        octaves,
        lacunarity,
        gain);
    table.add(
        "hybrid(simplex(4))",
        "Musgrave's fractal, in which low ground stays smooth.",
        Result.SCALAR,
        new Fractal("hybridFold"),
        SCALAR_FIELD,
        octaves,
        lacunarity,
        gain);
  }
}
