package org.noisebake.function;

import static org.noisebake.function.Declarations.COMPILED;
import static org.noisebake.function.Parameter.Takes.ANY;
import static org.noisebake.function.Parameter.Takes.LIST;
import static org.noisebake.function.Parameter.Takes.MANY;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.choice;
import static org.noisebake.function.Parameter.taking;

import java.util.List;
import org.noisebake.function.Function.Pointwise;
import org.noisebake.function.Function.Result;

/** The functions and operators that make a value from values at the same place. */
final class ValueFunctions {
  private static final Parameter X = any("x", "The value.");
  private static final Parameter A = any("a", "The first value.");
  private static final Parameter B = any("b", "The second value.");

  private ValueFunctions() {}

  static List<Function> all() {
    Declarations table = new Declarations();
    shaping(table);
    maths(table);
    values(table);
    return table.functions();
  }

  static List<Function> operators() {
    Declarations table = new Declarations();
    table.add("+()", "", Result.SUM, in("exact", "Add"), A, B);
    table.add("-()", "", Result.SUM, in("exact", "Subtract"), A, B);
    table.add("*()", "", Result.PRODUCT, in("exact", "Multiply"), A, B);
    table.add("/()", "", Result.PRODUCT, in("exact", "Divide"), A, B);
    table.add("negate()", "", Result.SAME, in("exact", "Negate"), X);
    table.add("not()", "", Result.EACH, in("exact", "Not"), X);
    String[] tests = {
      "<", "Less", "<=", "AtMost", ">", "Greater", ">=", "AtLeast", "==", "Equal", "!=", "Unequal",
      "and", "And", "or", "Or"
    };
    for (int i = 0; i < tests.length; i += 2) {
      table.add(tests[i] + "()", "", Result.EACH, in("exact", tests[i + 1]), A, B);
    }
    return table.functions();
  }

  private static Parameter any(String name, String help) {
    return taking(ANY, name, help);
  }

  private static Pointwise in(String file, String name) {
    return new Pointwise("math/" + file + ".glsl", "exact" + name);
  }

  private static void shaping(Declarations table) {
    table.group("Shaping");
    Parameter from = any("edge0", "Where the result leaves 0.");
    Parameter to = any("edge1", "Where it reaches 1; it may be below edge0.");
    Parameter width = any("k", "How near a and b must be to blend.").or("0.1");
    table.add(
        "mix(u, v, perlin(4))",
        "a where amount is 0, b where it is 1, and a straight line through both.",
        Result.BLEND,
        in("shaping", "Mix"),
        A,
        B,
        any("amount", "The share of b."));
    table.add(
        "clamp(2 * u - 0.5)",
        "x kept between low and high.",
        Result.EACH,
        in("shaping", "Clamp"),
        X,
        any("low", "The least result.").or("0"),
        any("high", "The greatest result.").or("1"));
    table.add(
        "remap(u, -1, 2)",
        "The line that takes a to c and b to d. It does not clamp.",
        Result.EACH,
        in("shaping", "Remap"),
        X,
        any("a", "An input."),
        any("b", "Another input."),
        any("c", "The result at a.").or("0"),
        any("d", "The result at b.").or("1"));
    table.add(
        "step(0.5, perlin(4))",
        "0 where x is below edge, else 1.",
        Result.EACH,
        in("shaping", "Step"),
        any("edge", "The threshold."),
        X);
    table.add(
        "smoothstep(0.4, 0.6, perlin(4))",
        "A cubic rise from 0 to 1.",
        Result.EACH,
        in("shaping", "Smoothstep"),
        from,
        to,
        X);
    table.add(
        "smootherstep(0.4, 0.6, perlin(4))",
        "A quintic rise from 0 to 1, whose slope has no kink.",
        Result.EACH,
        in("shaping", "Smootherstep"),
        from,
        to,
        X);
    table.add(
        "inverse_smoothstep(perlin(4))",
        "Undoes smoothstep(0, 1, x).",
        Result.EACH,
        in("trigonometry", "InverseSmoothstep"),
        X);
    table.add(
        "terrace(perlin(4), 6, 0.3)",
        "x in flat steps.",
        Result.EACH,
        in("shaping", "Terrace"),
        X,
        any("count", "Steps from 0 to 1.").or("4"),
        any("smoothness", "The share of each step that rises to the next, 0..1.").or("0"));
    table.add(
        "pingpong(5 * perlin(4))",
        "x folded back and forth between 0 and span.",
        Result.EACH,
        in("shaping", "Pingpong"),
        X,
        any("span", "Where it turns.").or("1"));
    table.add(
        "smin(u, v, 0.2)",
        "min with its crease rounded off.",
        Result.EACH,
        in("shaping", "Smin"),
        A,
        B,
        width);
    table.add(
        "smax(u, v, 0.2)",
        "max with its crease rounded off.",
        Result.EACH,
        in("shaping", "Smax"),
        A,
        B,
        width);
    table.add(
        "select(u < 0.5, v, perlin(4))",
        "a where condition is not 0, else b.",
        Result.BLEND,
        in("exact", "Select"),
        any("condition", "Usually a comparison."),
        A,
        B);
  }

  private static void maths(Declarations table) {
    table.group("Maths");
    Parameter angle = any("x", "In radians.");
    table.add("abs(u - 0.5)", "x without its sign.", Result.EACH, in("exact", "Abs"), X);
    table.add("sign(u - 0.5)", "-1, 0 or 1.", Result.EACH, in("exact", "Sign"), X);
    table.add(
        "floor(4 * u)", "The whole number at or below x.", Result.EACH, in("exact", "Floor"), X);
    table.add(
        "ceil(4 * u)", "The whole number at or above x.", Result.EACH, in("exact", "Ceil"), X);
    table.add(
        "fract(4 * u)", "x - floor(x), always below 1.", Result.EACH, in("exact", "Fract"), X);
    table.add(
        "mod(u, 0.3)",
        "x - y * floor(x / y), which has the sign of y; 0 if y is 0.",
        Result.EACH,
        in("exact", "Mod"),
        X,
        any("y", "The divisor."));
    table.add("min(u, v)", "The lesser.", Result.EACH, in("exact", "Min"), A, B);
    table.add("max(u, v)", "The greater.", Result.EACH, in("exact", "Max"), A, B);
    table.add("sqrt(u)", "The square root; 0 below 0.", Result.EACH, in("exact", "Sqrt"), X);
    table.add(
        "pow(u, 2.2)",
        "x to the power y; 0 if x is negative and y is not whole.",
        Result.EACH,
        in("exponential", "Pow"),
        X,
        any("y", "The exponent."));
    table.add("exp(-4 * u)", "e to the power x.", Result.EACH, in("exponential", "Exp"), X);
    table.add(
        "log(1 + u)",
        "The natural logarithm; 0 below 0.",
        Result.EACH,
        in("exponential", "Log"),
        X);
    table.add("sin(pi * u)", "The sine.", Result.EACH, in("trigonometry", "Sin"), angle);
    table.add("cos(pi * u)", "The cosine.", Result.EACH, in("trigonometry", "Cos"), angle);
    table.add("tan(u)", "The tangent.", Result.EACH, in("trigonometry", "Tan"), angle);
    table.add(
        "asin(u)",
        "The angle with this sine; x is clamped to -1..1.",
        Result.EACH,
        in("trigonometry", "Asin"),
        X);
    table.add(
        "acos(u)",
        "The angle with this cosine; x is clamped to -1..1.",
        Result.EACH,
        in("trigonometry", "Acos"),
        X);
    table.add(
        "atan2(v - 0.5, u - 0.5)",
        "The angle of the vector (x, y), in -pi..pi.",
        Result.EACH,
        in("trigonometry", "Atan2"),
        any("y", "The second component."),
        any("x", "The first component."));
    table.add("length(uv - 0.5)", "A vector's length.", Result.MEASURE, COMPILED, X);
    table.add("distance(uv, vec2(0.5, 0.5))", "length(a - b).", Result.MEASURE, COMPILED, A, B);
    table.add(
        "dot(uv, vec2(0.3, 0.7))",
        "The sum of the components' products.",
        Result.MEASURE,
        COMPILED,
        A,
        B);
    table.add(
        "cross(vec3(uv, 1), vec3(0, 0, 1))",
        "The cross product of two 3D vectors.",
        Result.CROSS,
        COMPILED,
        A,
        B);
    table.add(
        "normalize(uv)", "x at length 1; a zero vector stays zero.", Result.SAME, COMPILED, X);
  }

  private static void values(Declarations table) {
    table.group("Making values");
    Parameter parts =
        taking(MANY, "parts", "Scalars and vectors with that many numbers in all, or one scalar.");
    table.add("vec2(u, perlin(4))", "A vector of two numbers.", Result.BUILT, COMPILED, parts);
    table.add("vec3(uv, perlin(4))", "A vector of three numbers.", Result.BUILT, COMPILED, parts);
    table.add("vec4(uv, perlin(4), 1)", "A vector of four numbers.", Result.BUILT, COMPILED, parts);
    table.add(
        "direction(uv - 0.5)",
        "A vector as a direction, which files hold signed.",
        Result.BUILT,
        COMPILED,
        any("vector", "Two or three numbers."));
    table.add(
        "random(floor(8 * uv))",
        "A number in 0..1 that depends only on key and the seed.",
        Result.SCALAR,
        COMPILED,
        any("key", "Any value, such as a brick's index or a cell's id."),
        NoiseFunctions.SEED);
    table.add(
        "rgb(u, v, 0.5)",
        "A colour from three sRGB-encoded numbers.",
        Result.BUILT,
        COMPILED,
        parts);
    table.add(
        "rgba(1, 1, 1, perlin(4))",
        "A colour with straight alpha, from four numbers.",
        Result.BUILT,
        COMPILED,
        parts);
    table.add(
        "to_linear(u)",
        "sRGB-encoded numbers as linear light. The type stays as it is.",
        Result.EACH,
        in("colour", "ToLinear"),
        X);
    table.add(
        "to_srgb(u)",
        "Linear light as sRGB-encoded numbers. The type stays as it is.",
        Result.EACH,
        in("colour", "ToSrgb"),
        X);
    table.add(
        "ramp(perlin(4), \"#10243e\", \"#f2efe6\")",
        "The blend of the stops on either side of x.",
        Result.BLEND,
        COMPILED,
        taking(SCALAR, "x", "The place on the ramp."),
        taking(MANY, "stops", "Two or more colours, scalars or vectors."),
        taking(LIST, "at", "Each stop's place, in rising order; evenly over 0..1 if left out.")
            .optional(),
        choice("space", "Where colours are blended.", "srgb", "linear", "oklab"));
  }
}
