package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.noisebake.analysis.Space;
import org.noisebake.analysis.Variation;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/**
 * The functions that evaluate a field at another position, scale or seed. Time is never displaced.
 */
final class Domains {
  private final Emitter emitter;
  private final GlslBuilder code;
  private final Arithmetic arithmetic;
  private final Space space;

  Domains(Emitter emitter) {
    this.emitter = emitter;
    this.code = emitter.code;
    this.arithmetic = emitter.arithmetic;
    this.space = emitter.space;
  }

  List<Value> emit(Field.Call call, Binding.Domain domain, EvalContext context) {
    Field f = call.get("f");
    return switch (domain) {
      case OFFSET -> emitter.emit(f, moved(context, emitter.emit(call.get("by"), context)));
      case SCALE -> emitter.emit(f, context.varied(Variation.scale(call, space), 0));
      case ROTATE -> emitter.emit(f, atPoint(context, rotated(call, context)));
      case AT -> emitter.emit(f, atPoint(context, emitter.emit(call.get("position"), context)));
      case RESEED -> emitter.emit(f, reseeded(call, context));
      case PERIODIC -> emitter.emit(f, context.varied(Variation.periodic(call, space), 0));
      case DISPLACEMENT ->
          displacement(
              f, emitter.scalar(call, "strength", context), context.varied(Variation.STAGES, 0));
      case WARP -> emitter.emit(f, warped(call, context));
      case ADVECT -> emitter.emit(f, traced(call, context));
    };
  }

  private EvalContext reseeded(Field.Call call, EvalContext context) {
    if (!Variation.reseedsByAField(call)) {
      return context.varied(Variation.reseed(call), 0);
    }
    code.use("noise/reseed.glsl");
    Value salt = Objects.requireNonNullElse(context.salt(), code.constant("0u"));
    for (Value number : emitter.emit(call.get("n"), context)) {
      salt = code.let("uint", "saltWith($, $)", salt, number);
    }
    return context.salted(salt);
  }

  /** The context moved by a vector in widths. */
  private EvalContext moved(EvalContext context, List<Value> by) {
    Value images = emitter.widths(context, -1);
    List<Value> position = new ArrayList<>();
    for (int axis = 0; axis < space.dimensions(); axis++) {
      position.add(
          code.scalar(
              "tame($ + $ * $)",
              context.position().get(axis),
              Arithmetic.pick(by, axis),
              images.component(axis)));
    }
    return context.at(position);
  }

  private EvalContext atPoint(EvalContext context, List<Value> point) {
    return moved(context.at(Loops.zeros(code, space.dimensions())), point);
  }

  /** The picture turns clockwise, so the point that it is read at turns the other way. */
  private List<Value> rotated(Field.Call call, EvalContext context) {
    code.use("math/trigonometry.glsl");
    Value turns = arithmetic.divide(emitter.scalar(call, "degrees", context), code.number(360));
    Value cos = code.scalar("tame(cosineOfTurns($))", turns);
    Value sin = code.scalar("tame(sineOfTurns($))", turns);
    Value centre = emitter.centre(context);
    List<Value> point = new ArrayList<>(emitter.point(context));
    Value x = arithmetic.subtract(point.get(0), centre.component(0));
    Value y = arithmetic.subtract(point.get(1), centre.component(1));
    point.set(0, code.scalar("tame($ + ($ * $ + $ * $))", centre.component(0), cos, x, sin, y));
    point.set(1, code.scalar("tame($ + ($ * $ - $ * $))", centre.component(1), cos, y, sin, x));
    return point;
  }

  private List<Value> displacement(Field by, Value strength, EvalContext stage) {
    int axes = space.dimensions();
    List<Value> copies =
        new Loops.OverCopies(
                Variation.AXES, axes, emitter.unrolling.unrollsWarpsBy(by, emitter.graph))
            .repeat(
                code,
                stage,
                Loops.zeros(code, axes),
                (inner, earlier) -> {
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

  private EvalContext warped(Field.Call call, EvalContext context) {
    Value strength = emitter.scalar(call, "strength", context);
    Field by = call.get("by");
    return context.at(
        new Loops.OverCopies(
                Variation.STAGES,
                call.whole("stages"),
                emitter.unrolling.unrollsWarpsBy(by, emitter.graph))
            .repeat(
                code,
                context,
                context.position(),
                (stage, pointedTo) ->
                    moved(context, displacement(by, strength, stage.at(pointedTo))).position()));
  }

  /** Even turns go half a step back to the midpoint; odd ones take the whole step from its flow. */
  private EvalContext traced(Field.Call call, EvalContext context) {
    int steps = call.whole("steps");
    int axes = space.dimensions();
    Value step = arithmetic.divide(emitter.scalar(call, "time", context), code.number(-steps));
    List<Value> initial = new ArrayList<>(context.position());
    initial.addAll(context.position());
    List<Value> end =
        Loops.repeat(
            code,
            2 * steps,
            initial,
            (counter, state) -> {
              Value whole = code.let("bool", "($ & 1u) == 1u", counter);
              Value stride = code.scalar("pick($, $, 0.5 * $)", whole, step, step);
              List<Value> by = new ArrayList<>();
              for (Value velocity :
                  emitter.emit(call.get("flow"), context.at(state.subList(axes, 2 * axes)))) {
                by.add(arithmetic.multiply(stride, velocity));
              }
              List<Value> reached = moved(context.at(state.subList(0, axes)), by).position();
              List<Value> next = new ArrayList<>();
              for (int axis = 0; axis < axes; axis++) {
                next.add(code.scalar("pick($, $, $)", whole, reached.get(axis), state.get(axis)));
              }
              next.addAll(reached);
              return next;
            });
    return context.at(end.subList(0, axes));
  }
}
