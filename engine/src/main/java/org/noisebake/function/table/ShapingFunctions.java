package org.noisebake.function.table;

import static org.noisebake.function.Parameter.any;
import static org.noisebake.function.table.Declarations.A;
import static org.noisebake.function.table.Declarations.B;
import static org.noisebake.function.table.Declarations.X;

import org.noisebake.function.Binding.Operation;
import org.noisebake.function.Binding.Pointwise;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The curves and blends that shape a value. */
final class ShapingFunctions {

  private ShapingFunctions() {}

  static void declare(Declarations table) {
    table.group("Shaping");
    Parameter from = any("edge0", "Where the result leaves 0.");
    Parameter to = any("edge1", "Where it reaches 1; it may be below edge0.");
    Parameter width = any("k", "How near a and b must be to blend.").or("0.1");
    table.add(
        "mix(u, v, perlin(4))",
        "a where amount is 0, b where it is 1, and a straight line through both.",
        Result.BLEND,
        Pointwise.of("shaping", "Mix", Operation.MIX),
        A,
        B,
        any("amount", "The share of b."));
    table.add(
        "clamp(2 * u - 0.5)",
        "x kept between low and high.",
        Result.EACH,
        Pointwise.of("shaping", "Clamp", Operation.CLAMP),
        X,
        any("low", "The least result.").or("0"),
        any("high", "The greatest result.").or("1"));
    table.add(
        "remap(u, -1, 2)",
        "The line that takes a to c and b to d. It does not clamp.",
        Result.EACH,
        Pointwise.of("shaping", "Remap"),
        X,
        any("a", "An input."),
        any("b", "Another input."),
        any("c", "The result at a.").or("0"),
        any("d", "The result at b.").or("1"));
    table.add(
        "step(0.5, perlin(4))",
        "0 where x is below edge, else 1.",
        Result.EACH,
        Pointwise.of("shaping", "Step", Operation.UNIT),
        any("edge", "The threshold."),
        X);
    table.add(
        "smoothstep(0.4, 0.6, perlin(4))",
        "A cubic rise from 0 to 1.",
        Result.EACH,
        Pointwise.of("shaping", "Smoothstep", Operation.UNIT),
        from,
        to,
        X);
    table.add(
        "smootherstep(0.4, 0.6, perlin(4))",
        "A quintic rise from 0 to 1, whose slope has no kink.",
        Result.EACH,
        Pointwise.of("shaping", "Smootherstep", Operation.UNIT),
        from,
        to,
        X);
    table.add(
        "inverse_smoothstep(perlin(4))",
        "Undoes smoothstep(0, 1, x).",
        Result.EACH,
        Pointwise.of("trigonometry", "InverseSmoothstep", Operation.UNIT),
        X);
    table.add(
        "terrace(perlin(4), 6, 0.3)",
        "x in flat steps.",
        Result.EACH,
        Pointwise.of("shaping", "Terrace"),
        X,
        any("count", "Steps from 0 to 1.").or("4"),
        any("smoothness", "The share of each step that rises to the next, 0..1.").or("0"));
    table.add(
        "pingpong(5 * perlin(4))",
        "x folded back and forth between 0 and span.",
        Result.EACH,
        Pointwise.of("shaping", "Pingpong"),
        X,
        any("span", "Where it turns.").or("1"));
    table.add(
        "smin(u, v, 0.2)",
        "min with its crease rounded off.",
        Result.EACH,
        Pointwise.of("shaping", "Smin"),
        A,
        B,
        width);
    table.add(
        "smax(u, v, 0.2)",
        "max with its crease rounded off.",
        Result.EACH,
        Pointwise.of("shaping", "Smax"),
        A,
        B,
        width);
    table.add(
        "select(u < 0.5, v, perlin(4))",
        "a where condition is not 0, else b.",
        Result.BLEND,
        Pointwise.of("exact", "Select", Operation.SELECT),
        any("condition", "Usually a comparison."),
        A,
        B);
  }
}
