package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Budget.Unrolling;
import org.noisebake.field.Field;
import org.noisebake.function.Function;

/** Weighted means of octaves. Each octave is finer in space and time, and has its own seed. */
final class Fractals {
  // The state of the loop: these three, and then the sum of each component.
  private static final int WEIGHT = 0;
  private static final int TOTAL = 1;
  private static final int TRUST = 2;
  private static final int SUMS = 3;

  private final Emitter emitter;
  private final GlslBuilder code;

  Fractals(Emitter emitter) {
    this.emitter = emitter;
    this.code = emitter.code;
  }

  List<Value> emit(Field.Call call, EvalContext place) {
    double lacunarity = call.constant("lacunarity").number(0);
    Value gain = emitter.scalar(call, "gain", place);
    List<Value> initial = Loops.zeros(code, SUMS + call.type().size());
    initial.set(WEIGHT, code.number(1));
    initial.set(TRUST, code.number(1));
    Copies.Variation octave =
        (copy, turn) -> {
          double scale = StrictMath.pow(lacunarity, turn);
          return copy.scaled(scale, scale, scale, scale).reseeded("octave", turn);
        };
    List<Value> end =
        new Loops.OverCopies(
                "octave " + lacunarity, call.whole("octaves"), octave, unrolls(call.get("f")))
            .repeat(
                emitter,
                call.span(),
                place,
                initial,
                (counter, inner, state) -> add(call, inner, gain, state));
    Value share = code.scalar("reciprocal(tame($))", end.get(TOTAL));
    List<Value> mean = new ArrayList<>();
    for (Value sum : end.subList(SUMS, end.size())) {
      mean.add(code.scalar("tame(tame($) * $)", sum, share));
    }
    return mean;
  }

  private boolean unrolls(Field f) {
    boolean bare =
        f instanceof Field.Call call
            && call.function().binding() instanceof Function.Source source
            && source.cost() == 1;
    Unrolling unrolling = emitter.budget.unrolling();
    return unrolling == Unrolling.ALL || (unrolling == Unrolling.BARE_SOURCES && bare);
  }

  private List<Value> add(Field.Call call, EvalContext place, Value gain, List<Value> state) {
    List<Value> next = new ArrayList<>(state);
    Value weight = state.get(WEIGHT);
    next.set(WEIGHT, emitter.arithmetic.multiply(weight, gain));
    next.set(TOTAL, code.scalar("$ + $", state.get(TOTAL), weight));
    List<Value> octave = emitter.emit(call.get("f"), place);
    String kind = call.function().name();
    for (int i = 0; i < octave.size(); i++) {
      Value signal = octave.get(i);
      if (kind.equals("hybrid")) {
        signal = emitter.arithmetic.multiply(state.get(TRUST), signal);
        next.set(TRUST, code.scalar("saturate(2.0 * $)", signal));
      } else if (!kind.equals("fbm")) {
        signal = code.scalar("abs(2.0 * $ - 1.0)", signal);
      }
      if (kind.equals("ridged")) {
        signal = code.scalar("tame((1.0 - $) * (1.0 - $))", signal, signal);
      }
      next.set(SUMS + i, code.scalar("$ + $ * $", state.get(SUMS + i), weight, signal));
    }
    return next;
  }
}
