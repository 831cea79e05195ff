package org.noisebake.function.table;

import static org.noisebake.function.Parameter.any;
import static org.noisebake.function.table.Declarations.A;
import static org.noisebake.function.table.Declarations.B;
import static org.noisebake.function.table.Declarations.X;

import org.noisebake.function.Binding.Geometry;
import org.noisebake.function.Binding.Operation;
import org.noisebake.function.Binding.Pointwise;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The usual functions of numbers and vectors. */
final class MathsFunctions {

  private MathsFunctions() {}

  static void declare(Declarations table) {
    table.group("Maths");
    Parameter more =
        Parameter.taking(Parameter.Takes.MANY, "more", "Any further values.").optional();
    Parameter angle = any("x", "In radians.");
    table.add(
        "abs(u - 0.5)",
        "x without its sign.",
        Result.EACH,
        Pointwise.of("exact", "Abs", Operation.ABS),
        X);
    table.add("sign(u - 0.5)", "-1, 0 or 1.", Result.EACH, Pointwise.of("exact", "Sign"), X);
    table.add(
        "floor(4 * u)",
        "The whole number at or below x.",
        Result.EACH,
        Pointwise.of("exact", "Floor", Operation.FLOOR),
        X);
    table.add(
        "ceil(4 * u)",
        "The whole number at or above x.",
        Result.EACH,
        Pointwise.of("exact", "Ceil", Operation.CEIL),
        X);
    table.write("round(4 * u)", "The nearest whole number; a half goes up.", "floor(x + 0.5)", X);
    table.add(
        "fract(4 * u)",
        "x - floor(x), always below 1.",
        Result.EACH,
        Pointwise.of("exact", "Fract", Operation.UNIT),
        X);
    table.add(
        "mod(u, 0.3)",
        "x - y * floor(x / y), which has the sign of y; 0 if y is 0.",
        Result.EACH,
        Pointwise.of("exact", "Mod"),
        X,
        any("y", "The divisor."));
    table.add(
        "min(u, v)",
        "The least.",
        Result.EACH,
        Pointwise.of("exact", "Min", Operation.MIN),
        A,
        B,
        more);
    table.add(
        "max(u, v)",
        "The greatest.",
        Result.EACH,
        Pointwise.of("exact", "Max", Operation.MAX),
        A,
        B,
        more);
    table.add(
        "sqrt(u)",
        "The square root; 0 below 0.",
        Result.EACH,
        Pointwise.of("exact", "Sqrt", Operation.SQRT),
        X);
    table.add(
        "pow(u, 2.2)",
        "x to the power y; 0 if x is negative and y is not whole.",
        Result.EACH,
        Pointwise.of("exponential", "Pow", Operation.POWER),
        X,
        any("y", "The exponent."));
    table.add(
        "exp(-4 * u)", "e to the power x.", Result.EACH, Pointwise.of("exponential", "Exp"), X);
    table.add(
        "log(1 + u)",
        "The natural logarithm; 0 below 0.",
        Result.EACH,
        Pointwise.of("exponential", "Log"),
        X);
    table.add("sin(pi * u)", "The sine.", Result.EACH, Pointwise.of("trigonometry", "Sin"), angle);
    table.add(
        "cos(pi * u)", "The cosine.", Result.EACH, Pointwise.of("trigonometry", "Cos"), angle);
    table.add("tan(u)", "The tangent.", Result.EACH, Pointwise.of("trigonometry", "Tan"), angle);
    table.add(
        "asin(u)",
        "The angle with this sine; x is clamped to -1..1.",
        Result.EACH,
        Pointwise.of("trigonometry", "Asin"),
        X);
    table.add(
        "acos(u)",
        "The angle with this cosine; x is clamped to -1..1.",
        Result.EACH,
        Pointwise.of("trigonometry", "Acos"),
        X);
    table.add(
        "atan2(v - 0.5, u - 0.5)",
        "The angle of the vector (x, y), in -pi..pi.",
        Result.EACH,
        Pointwise.of("trigonometry", "Atan2"),
        any("y", "The second component."),
        any("x", "The first component."));
    table.add("length(uv - 0.5)", "A vector's length.", Result.MEASURE, Geometry.LENGTH, X);
    table.add(
        "distance(uv, vec2(0.5, 0.5))", "length(a - b).", Result.MEASURE, Geometry.DISTANCE, A, B);
    table.add(
        "dot(uv, vec2(0.3, 0.7))",
        "The sum of the components' products.",
        Result.MEASURE,
        Geometry.DOT,
        A,
        B);
    table.add(
        "cross(vec3(uv, 1), vec3(0, 0, 1))",
        "The cross product of two 3D vectors.",
        Result.CROSS,
        Geometry.CROSS,
        A,
        B);
    table.add(
        "normalize(uv)",
        "x at length 1; a zero vector stays zero.",
        Result.SAME,
        Geometry.NORMALIZE,
        X);
  }
}
