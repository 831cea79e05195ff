package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.schedule.Space;

/** Central differences of a field, which are right at the edges of tiles and of images. */
final class Derivatives {
  private final Emitter emitter;
  private final GlslBuilder code;
  private final Arithmetic arithmetic;

  Derivatives(Emitter emitter) {
    this.emitter = emitter;
    this.code = emitter.code;
    this.arithmetic = emitter.arithmetic;
  }

  List<Value> emit(Field.Call call, EvalContext place) {
    if (call.function().name().equals("normal")) {
      Value down = code.scalar("exactNegate($)", emitter.scalar(call, "height", place));
      List<Value> slopes = slopes(call, place, 2);
      return arithmetic.normalize(
          List.of(
              arithmetic.multiply(down, slopes.get(0)),
              arithmetic.multiply(down, slopes.get(1)),
              code.number(1)));
    }
    List<Value> slopes = slopes(call, place, call.type().size());
    if (call.function().name().equals("gradient")) {
      return slopes;
    } else if (slopes.size() == 2) {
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
  private List<Value> slopes(Field.Call call, EvalContext place, int axes) {
    Space space = emitter.space;
    Field f = call.get("f");
    int size = f.type().size();
    double step = call.has("step") ? call.constant("step").number(0) : 1.0 / space.steps(0);
    Value steps =
        emitter.numbers(
            place,
            "step " + step,
            copy ->
                List.of(
                    step / copy.widths(space, 0),
                    step / copy.widths(space, 1),
                    step / copy.widths(space, 2),
                    0.5 / step));
    List<Value> differences =
        Loops.repeat(
            code,
            emitter.budget,
            call.span(),
            2 * axes,
            Loops.zeros(code, axes * size),
            (counter, state) -> {
              List<Value> position = new ArrayList<>(place.position());
              List<Value> signs = new ArrayList<>();
              for (int axis = 0; axis < axes; axis++) {
                Value sign =
                    code.scalar(
                        "float($ == " + 2 * axis + "u) - float($ == " + (2 * axis + 1) + "u)",
                        counter,
                        counter);
                signs.add(sign);
                position.set(
                    axis,
                    code.scalar(
                        "tame($ + $ * $)", position.get(axis), sign, steps.component(axis)));
              }
              List<Value> tap = emitter.emit(f, place.at(position));
              List<Value> next = new ArrayList<>();
              for (int i = 0; i < state.size(); i++) {
                next.add(
                    code.scalar("$ + $ * $", state.get(i), signs.get(i / size), tap.get(i % size)));
              }
              return next;
            });
    List<Value> slopes = new ArrayList<>();
    for (Value difference : differences) {
      slopes.add(code.scalar("tame($ * $)", difference, steps.component(3)));
    }
    return slopes;
  }
}
