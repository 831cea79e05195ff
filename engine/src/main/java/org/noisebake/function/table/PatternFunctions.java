package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.AXES;
import static org.noisebake.function.Parameter.Takes.NUMBER;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.Takes.WHOLE;
import static org.noisebake.function.Parameter.any;
import static org.noisebake.function.Parameter.choice;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.SEED;
import static org.noisebake.function.table.SourceFunctions.CELLS;

import org.noisebake.function.Binding.Ambient;
import org.noisebake.function.Binding.Pattern;
import org.noisebake.function.Function.Result;

/** Pavings and scatters. */
final class PatternFunctions {

  private PatternFunctions() {}

  static void declare(Declarations table) {
    table.group("Patterns");
    table.add(
        "tiles(16, layout=herringbone)",
        "A paving. Where it wraps, its counts are rounded to the layout's period.",
        Result.FEATURE,
        Pattern.TILES,
        CELLS,
        choice("layout", "How the tiles lie.", "grid", "brick", "herringbone", "hex"),
        choice(
            "feature",
            "A random number a tile; the position in the tile, 0..1 with u along its long side; the"
                + " distance to the nearest joint, in image widths; or the tile's centre, like p.",
            "id",
            "uv",
            "border",
            "center"),
        taking(SCALAR, "shift", "How far every second row of bricks is moved, in bricks.")
            .or("0.5"),
        taking(WHOLE, "length", "The cells in a herringbone plank, which is one cell wide.")
            .or("4")
            .within(1, 1024),
        SEED);
    table.add(
        "scatter(fill(circle(0.4)), 8, scale=0.4 + 0.6 * instance())",
        "Stamps of f at random places, overlapping their neighbours.",
        Result.STAMPED,
        Pattern.SCATTER,
        any("f", "What a stamp shows. It sees uv and p run from 0 to 1 across the stamp."),
        CELLS,
        taking(SCALAR, "by", "A stamp is there where this is above 0, and the greatest is on top.")
            .or("f"),
        taking(WHOLE, "count", "Stamps in a cell.").or("1").within(1, 1024),
        taking(AXES, "size", "A square stamp's width in cells or, as a pair, its width and height.")
            .or("1")
            .within(0x1p-20, 1024),
        taking(SCALAR, "scale", "The share of size that a stamp has, 0..1; read at its centre.")
            .or("1")
            .within(0, 1),
        taking(SCALAR, "angle", "Its turn in degrees clockwise; read at its centre.").or("0"),
        taking(NUMBER, "jitter", "How much of its cell a stamp's centre may use, 0..1.")
            .or("1")
            .within(0, 1),
        taking(SCALAR, "density", "The chance that a stamp is there; read at its centre.").or("1"),
        choice("blend", "The top stamp shows, or all are added to the background.", "top", "add"),
        any("background", "What shows where there is no stamp.").or("0"),
        SEED);
    table.addWithin(
        "instance",
        "scatter(instance(), 8, by=-circle(0.5))",
        "A number in 0..1 for each stamp of the innermost scatter.",
        Result.SCALAR,
        Ambient.INSTANCE);
  }
}
