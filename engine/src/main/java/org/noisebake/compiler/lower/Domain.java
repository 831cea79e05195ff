package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.schedule.Copy;
import org.noisebake.schedule.Space;

/** The functions that evaluate a field at another place. Time is never displaced. */
final class Domain {
  private final Emitter emitter;
  private final GlslBuilder code;
  private final Arithmetic arithmetic;
  private final Space space;

  Domain(Emitter emitter) {
    this.emitter = emitter;
    this.code = emitter.code;
    this.arithmetic = emitter.arithmetic;
    this.space = emitter.space;
  }

  List<Value> emit(Field.Call call, EvalContext place) {
    String name = call.function().name();
    if (name.equals("displacement")) {
      return displacement(
          call,
          call.get("f"),
          emitter.scalar(call, "strength", place),
          place,
          place.copies().at("stage", Domain::stage, 0));
    }
    EvalContext other =
        switch (name) {
          case "offset" -> moved(place, emitter.emit(call.get("by"), place));
          case "scale" -> scaled(call, place);
          case "rotate" -> atPoint(call, place, rotated(call, place));
          case "at" -> atPoint(call, place, emitter.emit(call.get("position"), place));
          case "reseed" -> reseeded((long) call.constant("n").number(0), place);
          case "periodic" -> periodic(call, place);
          case "warp" -> warped(call, place);
          case "advect" -> traced(call, place);
          default -> throw new IllegalArgumentException(name);
        };
    return emitter.emit(call.get("f"), other);
  }

  /** The place moved by a vector in widths. */
  private EvalContext moved(EvalContext place, List<Value> by) {
    Value images = emitter.widths(place, -1);
    List<Value> position = new ArrayList<>();
    for (int axis = 0; axis < space.dimensions(); axis++) {
      position.add(
          code.scalar(
              "tame($ + $ * $)",
              place.position().get(axis),
              Arithmetic.pick(by, axis),
              images.component(axis)));
    }
    return place.at(position);
  }

  private EvalContext atPoint(Field.Call call, EvalContext place, List<Value> point) {
    emitter.findings.spaceMayNotWrap(call);
    return moved(place.at(Loops.zeros(code, space.dimensions())), point);
  }

  private EvalContext scaled(Field.Call call, EvalContext place) {
    Field.Constant by = call.constant("by");
    for (double factor : by.numbers()) {
      if (factor == 0) {
        throw call.span().error("scale's 'by' must not be 0; to hold a coordinate still, use at");
      }
    }
    double z = space.dimensions() == 3 ? by.number(2) : 1;
    return place.with(
        place
            .copies()
            .at(
                "scale" + by.numbers(),
                (copy, turn) -> copy.scaled(by.number(0), by.number(1), z, 1),
                0));
  }

  private static EvalContext reseeded(long n, EvalContext place) {
    return place.with(place.copies().at("seed " + n, (copy, turn) -> copy.reseeded("seed", n), 0));
  }

  private EvalContext periodic(Field.Call call, EvalContext place) {
    emitter.findings.spaceMayNotWrap(call);
    Field.Constant period = call.constant("period");
    Copies.Variation wrap =
        (copy, turn) -> {
          List<Double> periods = new ArrayList<>(copy.periods());
          for (int axis = 0; axis < space.dimensions(); axis++) {
            if (period.number(axis) != 0) {
              periods.set(axis, Math.abs(period.number(axis) / copy.widths(space, axis)));
            }
          }
          return new Copy(copy.scales(), periods, copy.path());
        };
    return place.with(place.copies().at("period" + period.numbers(), wrap, 0));
  }

  /** The picture turns clockwise, so the point that it is read at turns the other way. */
  private List<Value> rotated(Field.Call call, EvalContext place) {
    code.use("math/trigonometry.glsl");
    Value turns = arithmetic.divide(emitter.scalar(call, "degrees", place), code.number(360));
    Value cos = code.scalar("tame(cosineOfTurns($))", turns);
    Value sin = code.scalar("tame(sineOfTurns($))", turns);
    Value centre =
        emitter.numbers(place, "centre", copy -> List.of(space.extent(0) / 2, space.extent(1) / 2));
    List<Value> point = new ArrayList<>(emitter.point(place));
    Value x = arithmetic.subtract(point.get(0), centre.component(0));
    Value y = arithmetic.subtract(point.get(1), centre.component(1));
    point.set(0, code.scalar("tame($ + ($ * $ + $ * $))", centre.component(0), cos, x, sin, y));
    point.set(1, code.scalar("tame($ + ($ * $ - $ * $))", centre.component(1), cos, y, sin, x));
    return point;
  }

  private static Copy stage(Copy copy, int stage) {
    return copy.reseeded("stage", stage);
  }

  private boolean unrolls() {
    return emitter.budget.unrolling() == Budget.Unrolling.ALL;
  }

  private List<Value> displacement(
      Field.Call call, Field by, Value strength, EvalContext place, Copies stage) {
    int axes = space.dimensions();
    List<Value> copies =
        new Loops.OverCopies("axis", axes, (copy, axis) -> copy.reseeded("axis", axis), unrolls())
            .repeat(
                emitter,
                call.span(),
                place.with(stage),
                Loops.zeros(code, axes),
                (counter, inner, earlier) -> {
                  // Each turn pushes its value in at the end.
                  List<Value> next = new ArrayList<>(earlier.subList(1, axes));
                  next.add(emitter.emit(by, inner).get(0));
                  return next;
                });
    List<Value> displacement = new ArrayList<>();
    for (Value value : copies) {
      displacement.add(code.scalar("tame($ * ($ - 0.5))", strength, value));
    }
    return displacement;
  }

  private EvalContext warped(Field.Call call, EvalContext place) {
    Value strength = emitter.scalar(call, "strength", place);
    return place.at(
        new Loops.OverCopies("stage", call.whole("stages"), Domain::stage, unrolls())
            .repeat(
                emitter,
                call.span(),
                place,
                place.position(),
                (counter, inner, pointedTo) ->
                    moved(
                            place,
                            displacement(
                                call,
                                call.get("by"),
                                strength,
                                place.at(pointedTo),
                                inner.copies()))
                        .position()));
  }

  /** Even turns go half a step back to the midpoint; odd ones take the whole step from its flow. */
  private EvalContext traced(Field.Call call, EvalContext place) {
    int steps = call.whole("steps");
    int axes = space.dimensions();
    Value step = arithmetic.divide(emitter.scalar(call, "time", place), code.number(-steps));
    List<Value> initial = new ArrayList<>(place.position());
    initial.addAll(place.position());
    List<Value> end =
        Loops.repeat(
            code,
            emitter.budget,
            call.span(),
            2 * steps,
            initial,
            (counter, state) -> {
              Value whole = code.let("bool", "($ & 1u) == 1u", counter);
              Value stride = code.scalar("pick($, $, 0.5 * $)", whole, step, step);
              List<Value> by = new ArrayList<>();
              for (Value velocity :
                  emitter.emit(call.get("flow"), place.at(state.subList(axes, 2 * axes)))) {
                by.add(arithmetic.multiply(stride, velocity));
              }
              List<Value> reached = moved(place.at(state.subList(0, axes)), by).position();
              List<Value> next = new ArrayList<>();
              for (int axis = 0; axis < axes; axis++) {
                next.add(code.scalar("pick($, $, $)", whole, reached.get(axis), state.get(axis)));
              }
              next.addAll(reached);
              return next;
            });
    return place.at(end.subList(0, axes));
  }
}
