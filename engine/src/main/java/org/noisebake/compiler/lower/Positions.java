package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.recipe.Canvas;

/** The code that finds where and when a texel is, through {@code render/position.glsl}. */
public final class Positions {
  private final GlslBuilder code;

  /** The texel's index along x, y, slices and frames. */
  private final List<Value> indices;

  /** Whether the texel is in a cell of the atlas that no layer fills. */
  private final @Nullable Value empty;

  /** {@code x} and {@code first} count from the corner of the box. */
  public Positions(GlslBuilder code, Value x, Value first, boolean atlas) {
    this.code = code;
    code.use("render/position.glsl");
    Value corner = code.let("uvec4", "CORNER");
    Value column = code.let("uint", "$ + $.x", x, corner);
    Value row = code.let("uint", "$.y + $.y", first, corner);
    Value layer = code.let("uint", "$.z + $.z", first, corner);
    if (atlas) {
      Value cells = code.let("uvec4", "ATLAS");
      Value shown =
          code.let(
              "uvec3", "inAtlas($, $, $, $)", column, row, cells, code.let("uvec4", "PADDING"));
      column = shown.component(0);
      row = shown.component(1);
      layer = code.let("uint", "$ + $.z", layer, shown);
      empty = code.let("bool", "$.z >= $.w", shown, cells);
    } else {
      empty = null;
    }
    indices =
        List.of(
            column,
            row,
            code.let("uint", "$ % $.w", layer, corner),
            code.let("uint", "$ / $.w", layer, corner));
  }

  public Value time() {
    return coordinate(Space.TIME, header("FRACTION", Space.TIME));
  }

  public List<Value> ofTexel(Space space) {
    return projected(
        space, coordinate(0, header("FRACTION", 0)), coordinate(1, header("FRACTION", 1)));
  }

  /** {@code sample} counts a texel's samples row by row. */
  public List<Value> ofSample(Space space, Value sample) {
    int side = space.canvas().samples();
    List<Value> uv = new ArrayList<>();
    for (int axis = 0; axis < 2; axis++) {
      Value index = code.let("uint", "$ " + (axis == 0 ? "%" : "/") + " " + side + "u", sample);
      uv.add(
          coordinate(
              axis,
              code.scalar(
                  "$ + (float(int($)) - $) * $",
                  header("FRACTION", axis),
                  index,
                  code.number((side - 1) / 2.0),
                  header("SAMPLE_STEP", axis))));
    }
    return projected(space, uv.get(0), uv.get(1));
  }

  /** The texel's column, row and slice in its whole image, as a {@code uvec3}, for dithering. */
  public Value placeInImage() {
    code.use("render/dither.glsl");
    Value index = code.call("uvec3", "uvec3", indices.subList(0, 3));
    return code.let(
        "uvec3",
        "placeInImage($, $, $)",
        index,
        code.let("vec4", "FIRST_INDEX"),
        code.let("uvec4", "STEPS"));
  }

  public List<Value> blankWhereEmpty(List<Value> value) {
    List<Value> shown = new ArrayList<>();
    for (Value component : value) {
      shown.add(empty == null ? component : code.scalar("pick($, 0.0, $)", empty, component));
    }
    return shown;
  }

  private List<Value> projected(Space space, Value u, Value v) {
    if (space.isPlane()) {
      return space.dimensions() == 2
          ? List.of(u, v)
          : List.of(u, v, coordinate(2, header("FRACTION", 2)));
    }
    Value point =
        space.canvas().projection() == Canvas.Projection.SPHERE
            ? code.let("vec3", "onSphere(sphereDirection($, $))", u, v)
            : code.let("vec3", "onSphere(cubeDirection($, $, $))", u, v, face());
    return Arithmetic.components(point, 3);
  }

  /** Off the plane, the picture's x and y at a position, each a unit {@code vec3}. */
  List<Value> tangents(Space space, List<Value> position) {
    code.use("render/tangents.glsl");
    Value up = code.let("vec3", "upAt($)", code.call("vec3", "vec3", position));
    Value across =
        space.canvas().projection() == Canvas.Projection.SPHERE
            ? code.let("vec3", "eastAt($, $)", up, coordinate(0, header("FRACTION", 0)))
            : code.let("vec3", "alongFace($, $)", up, face());
    return List.of(across, code.let("vec3", "downThePicture($, $)", across, up));
  }

  private Value face() {
    return code.let("uint", "$ + uint($)", indices.get(2), header("FIRST_INDEX", 2));
  }

  private Value coordinate(int axis, Value fraction) {
    return code.call(
        "float",
        "coordinate",
        List.of(
            indices.get(axis),
            header("FIRST_INDEX", axis),
            header("STEP_HIGH", axis),
            header("STEP_LOW", axis),
            header("WHOLE", axis),
            fraction));
  }

  private Value header(String row, int axis) {
    return code.let("vec4", row).component(axis);
  }
}
