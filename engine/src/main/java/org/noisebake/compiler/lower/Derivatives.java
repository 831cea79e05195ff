package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.Space;
import org.noisebake.analysis.Taps;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.schedule.Scheduler;

/**
 * Central differences of a field, which are right at the edges of tiles and of images. On a sphere
 * or a cube map they are taken along the picture's tangents, so the poles are like any other place.
 */
final class Derivatives {
  private final Emitter emitter;
  private final GlslBuilder code;
  private final Arithmetic arithmetic;

  Derivatives(Emitter emitter) {
    this.emitter = emitter;
    this.code = emitter.code;
    this.arithmetic = emitter.arithmetic;
  }

  List<Value> emit(Field.Call call, Binding.Derivative derivative, EvalContext context) {
    return switch (derivative) {
      case GRADIENT -> slopes(call, context);
      case CURL -> curl(slopes(call, context));
      case NORMAL -> normal(emitter.scalar(call, "height", context), slopes(call, context));
    };
  }

  private List<Value> normal(Value height, List<Value> slopes) {
    Value down = code.scalar("exactNegate($)", height);
    return arithmetic.normalize(
        List.of(
            arithmetic.multiply(down, slopes.get(0)),
            arithmetic.multiply(down, slopes.get(1)),
            code.number(1)));
  }

  private List<Value> curl(List<Value> slopes) {
    if (slopes.size() == 2) {
      return List.of(slopes.get(1), code.scalar("exactNegate($)", slopes.get(0)));
    }
    List<Value> curl = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      int j = (i + 1) % 3;
      int k = (i + 2) % 3;
      curl.add(arithmetic.subtract(slopes.get(3 * j + k), slopes.get(3 * k + j)));
    }
    return curl;
  }

  /** The slope of each component along x, then of each along y, and so on; per width. */
  private List<Value> slopes(Field.Call call, EvalContext context) {
    Space space = emitter.space;
    double step = Taps.step(call, space);
    Value steps =
        emitter.numbers(
            context,
            "step " + step,
            copy ->
                List.of(
                    step / copy.widths(space, 0),
                    step / copy.widths(space, 1),
                    step / copy.widths(space, 2),
                    0.5 / step));
    Field f = call.get("f");
    List<Value> differences =
        Scheduler.readsNeighbours(call, space) && emitter.bands.hasNeighbours(f, context)
            ? List.of(storedDifference(f, 1, 0), storedDifference(f, 0, 1))
            : evaluatedDifferences(f, Taps.axes(call), steps, context);
    List<Value> slopes = new ArrayList<>();
    for (Value difference : differences) {
      slopes.add(code.scalar("tame($ * $)", difference, steps.component(3)));
    }
    return slopes;
  }

  private Value storedDifference(Field scalar, int columns, int rows) {
    return code.scalar(
        "$ - $",
        emitter.bands.read(scalar, columns, rows).get(0),
        emitter.bands.read(scalar, -columns, -rows).get(0));
  }

  /** Each turn of the loop evaluates one tap, and adds it to or takes it from its axis's sum. */
  private List<Value> evaluatedDifferences(Field f, int axes, Value steps, EvalContext context) {
    int size = f.type().size();
    Space space = emitter.space;
    List<Value> tangents =
        space.isPlane() ? List.of() : emitter.positions.tangents(space, context.position());
    return Loops.repeat(
        code,
        2 * axes,
        Loops.zeros(code, axes * size),
        (counter, sums) -> {
          List<Value> signs = new ArrayList<>();
          for (int axis = 0; axis < axes; axis++) {
            String template = "float($ == " + 2 * axis + "u) - float($ == " + (2 * axis + 1) + "u)";
            signs.add(code.scalar(template, counter, counter));
          }
          List<Value> way = tangents.isEmpty() ? signs : along(tangents, signs);
          List<Value> position = new ArrayList<>(context.position());
          for (int axis = 0; axis < way.size(); axis++) {
            position.set(
                axis,
                code.scalar(
                    "tame($ + $ * $)", position.get(axis), way.get(axis), steps.component(axis)));
          }
          List<Value> tap = emitter.emit(f, context.at(position));
          List<Value> next = new ArrayList<>();
          for (int i = 0; i < sums.size(); i++) {
            next.add(code.scalar("$ + $ * $", sums.get(i), signs.get(i / size), tap.get(i % size)));
          }
          return next;
        });
  }

  /** The tangent whose sign is not 0, times that sign. */
  private List<Value> along(List<Value> tangents, List<Value> signs) {
    Value way =
        code.let(
            "vec3", "$ * $ + $ * $", signs.get(0), tangents.get(0), signs.get(1), tangents.get(1));
    return Arithmetic.components(way, 3);
  }
}
