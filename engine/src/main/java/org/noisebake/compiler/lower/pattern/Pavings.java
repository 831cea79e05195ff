package org.noisebake.compiler.lower.pattern;

import java.util.List;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.LatticeCounts;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Arithmetic;
import org.noisebake.compiler.lower.Emitter;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.field.Field;

/** The code of {@code tiles}. All features of one paving share the search for the tile. */
public final class Pavings {
  private Pavings() {}

  public static List<Value> emit(Emitter emitter, Field.Call call, EvalContext context) {
    GlslBuilder code = emitter.code;
    code.use("pattern/tiles.glsl");
    String layout = call.choice("layout");
    String label = "tiles " + layout + call.constant("cells").numbers() + call.whole("length");
    List<Value> axes = emitter.sources.patternAxes(call, label, context);
    Value x = axes.get(0);
    Value y = axes.get(1);
    Value cell = emitter.numbers(context, label + " cell", copy -> cell(call, emitter.space, copy));
    Value tile =
        switch (layout) {
          case "grid" -> code.let("Tile", "gridTile($, $, $)", x, y, cell);
          case "brick" ->
              code.let(
                  "Tile",
                  "brickTile($, $, $, $)",
                  x,
                  y,
                  cell,
                  emitter.scalar(call, "shift", context));
          case "herringbone" -> code.let("Tile", "herringboneTile($, $, $)", x, y, cell);
          default -> code.let("Tile", "hexTile($, $, $)", x, y, cell);
        };
    return switch (call.choice("feature")) {
      case "id" -> List.of(code.scalar("tileId($, $, $)", tile, x, y));
      case "uv" -> Arithmetic.components(code.let("vec2", "tileUv($)", tile), 2);
      case "border" -> List.of(code.scalar("tame(max($.border, 0.0))", tile));
      default ->
          Arithmetic.components(code.let("vec2", "tileCenter($, $, $, $)", tile, x, y, cell), 2);
    };
  }

  /** The numbers that {@code tiles.glsl} calls its cell. */
  private static List<Double> cell(Field.Call call, Space space, Copy copy) {
    LatticeCounts counts = new LatticeCounts(call, space, copy);
    double width = copy.widths(space, 0) / counts.frequency(0);
    double height = copy.widths(space, 1) / counts.frequency(1);
    // Square tiles that were stretched a little in order to wrap keep u along x.
    boolean upright =
        copy.widths(space, 1) / counts.asked(1)
            > 1.000001 * copy.widths(space, 0) / counts.asked(0);
    double particular =
        switch (call.choice("layout")) {
          case "herringbone" -> call.whole("length");
          case "hex" -> 1 / StrictMath.hypot(2 / (3 * width), 1 / height);
          default -> upright ? 1 : 0;
        };
    return List.of(width, height, particular);
  }
}
