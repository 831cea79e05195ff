package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.LIST;
import static org.noisebake.function.Parameter.Takes.MANY;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.any;
import static org.noisebake.function.Parameter.choice;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.SEED;
import static org.noisebake.function.table.Declarations.X;

import org.noisebake.function.Binding;
import org.noisebake.function.Binding.Constructor;
import org.noisebake.function.Binding.Pointwise;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The functions that make vectors, colours and random numbers. */
final class ValueFunctions {

  private ValueFunctions() {}

  static void declare(Declarations table) {
    table.group("Making values");
    Parameter parts =
        taking(MANY, "parts", "Scalars and vectors with that many numbers in all, or one scalar.");
    table.add(
        "vec2(u, perlin(4))", "A vector of two numbers.", Result.BUILT, Constructor.VEC2, parts);
    table.add(
        "vec3(uv, perlin(4))", "A vector of three numbers.", Result.BUILT, Constructor.VEC3, parts);
    table.add(
        "vec4(uv, perlin(4), 1)",
        "A vector of four numbers.",
        Result.BUILT,
        Constructor.VEC4,
        parts);
    table.add(
        "direction(uv - 0.5)",
        "A vector as a direction, which files hold signed.",
        Result.BUILT,
        Constructor.DIRECTION,
        any("vector", "Two or three numbers."));
    table.add(
        "random(floor(8 * uv))",
        "A number in 0..1 that depends only on key and the seed.",
        Result.SCALAR,
        new Binding.Random(),
        any("key", "Any value, such as a brick's index or a cell's id."),
        SEED);
    table.add(
        "rgb(u, v, 0.5)",
        "A colour from three sRGB-encoded numbers.",
        Result.BUILT,
        Constructor.RGB,
        parts);
    table.add(
        "rgba(1, 1, 1, perlin(4))",
        "A colour with straight alpha, from four numbers.",
        Result.BUILT,
        Constructor.RGBA,
        parts);
    table.add(
        "to_linear(u)",
        "sRGB-encoded numbers as linear light. The type stays as it is.",
        Result.EACH,
        Pointwise.of("colour", "ToLinear"),
        X);
    table.add(
        "to_srgb(u)",
        "Linear light as sRGB-encoded numbers. The type stays as it is.",
        Result.EACH,
        Pointwise.of("colour", "ToSrgb"),
        X);
    table.add(
        "ramp(perlin(4), \"#10243e\", \"#f2efe6\")",
        "The blend of the stops on either side of x.",
        Result.BLEND,
        new Binding.Ramp(),
        taking(SCALAR, "x", "The place on the ramp."),
        taking(MANY, "stops", "Two or more colours, scalars or vectors."),
        taking(LIST, "at", "Each stop's place, in rising order; evenly over 0..1 if left out.")
            .optional(),
        choice("space", "Where colours are blended.", "srgb", "linear", "oklab"),
        choice(
            "blend",
            "A cubic passes smoothly through the stops, and never overshoots one.",
            "linear",
            "cubic"));
  }
}
