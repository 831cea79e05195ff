package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.AXES;
import static org.noisebake.function.Parameter.Takes.POINT;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.Takes.WHOLE;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.FIELD;
import static org.noisebake.function.table.Declarations.SCALAR_FIELD;

import org.noisebake.function.Binding.Domain;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The functions that evaluate a field at another position, scale or seed. */
final class DomainFunctions {

  private DomainFunctions() {}

  static void declare(Declarations table) {
    table.group("Domain");
    Parameter strength =
        taking(SCALAR, "strength", "The span of the displacement, in image widths.").or("0.25");
    table.add(
        "offset(perlin(4), 0.25 * t)",
        "f at p + by.",
        Result.SAME,
        Domain.OFFSET,
        FIELD,
        taking(POINT, "by", "A vector in image widths; a scalar moves along every axis."));
    table.add(
        "scale(perlin(4), 3)",
        "f at p * by, with that many times the distinct cells.",
        Result.SAME,
        Domain.SCALE,
        FIELD,
        taking(AXES, "by", "A factor, or one an axis; not 0.").within(-0x1p30, 0x1p30));
    table.add(
        "rotate(perlin(4), 30)",
        "f turned clockwise about the image's centre.",
        Result.SAME,
        Domain.ROTATE,
        FIELD,
        taking(SCALAR, "degrees", "The angle."));
    table.add(
        "at(perlin(4), worley(12, feature=center))",
        "f at another position.",
        Result.SAME,
        Domain.AT,
        FIELD,
        taking(POINT, "position", "In image widths, like p."));
    table.add(
        "reseed(perlin(4), 1)",
        "An unrelated copy of f.",
        Result.SAME,
        Domain.RESEED,
        FIELD,
        Parameter.any("n", "Each value gives another. It may be any field, such as a tile's id."));
    table.add(
        "periodic(perlin(8), 0.5)",
        "f with lattices that repeat.",
        Result.SAME,
        Domain.PERIODIC,
        FIELD,
        taking(AXES, "period", "In image widths; 0 leaves an axis as it is.").within(0, 0x1p30));
    table.add(
        "displacement(perlin(4))",
        "A direction: strength * (an unrelated copy of f for each axis - 0.5).",
        Result.DIRECTION,
        Domain.DISPLACEMENT,
        SCALAR_FIELD,
        strength);
    table.add(
        "warp(fbm(simplex(3), octaves=3), stages=2)",
        "offset(f, displacement(by, strength)).",
        Result.SAME,
        Domain.WARP,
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
        Domain.ADVECT,
        FIELD,
        taking(POINT, "flow", "A velocity, in image widths."),
        taking(SCALAR, "time", "How long it flows.").or("1"),
        taking(WHOLE, "steps", "Midpoint steps; each evaluates the flow twice.")
            .or("16")
            .within(1, 30_000));
  }
}
