package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.ANY;
import static org.noisebake.function.Parameter.Takes.NUMBER;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.SCALAR_FIELD;

import org.noisebake.function.Binding.Derivative;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The functions that take the slope of a field. */
final class DerivativeFunctions {

  private DerivativeFunctions() {}

  static void declare(Declarations table) {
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
        Derivative.GRADIENT,
        SCALAR_FIELD,
        step);
    table.add(
        "curl(perlin(1))",
        "A flow with no sources or sinks: around the contours of a scalar, or the 3D curl of a vec3.",
        Result.CURL,
        Derivative.CURL,
        taking(ANY, "f", "A scalar or, in a volume, a vec3."),
        step);
    table.add(
        "normal(perlin(8), height=0.1)",
        "The unit normal of the surface height * f.",
        Result.NORMAL,
        Derivative.NORMAL,
        SCALAR_FIELD,
        taking(SCALAR, "height", "How high f = 1 stands, in image widths.").or("0.05"),
        step);
  }
}
