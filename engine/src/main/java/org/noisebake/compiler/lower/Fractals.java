package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Variation;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/** Weighted means of octaves. */
final class Fractals {
  // The state of the loop: these three, then the sum of each component and, if the last octave
  // is faded in, how many octaves are left.
  private static final int WEIGHT = 0;
  private static final int TOTAL = 1;
  private static final int CARRY = 2;
  private static final int SUMS = 3;

  private final Emitter emitter;
  private final GlslBuilder code;
  private final @Nullable String fold;

  Fractals(Emitter emitter, Binding.Fractal fractal) {
    this.emitter = emitter;
    this.code = emitter.code;
    this.fold = fractal.fold();
  }

  List<Value> emit(Field.Call call, EvalContext context) {
    Field f = call.get("f");
    Value gain = emitter.scalar(call, "gain", context);
    List<Value> initial = Loops.zeros(code, SUMS + call.type().size());
    initial.set(WEIGHT, code.number(1));
    initial.set(CARRY, code.number(1));
    Field.Constant octaves = call.constant("octaves");
    int turns = (int) Math.ceil(octaves.number(0));
    boolean fades = turns != octaves.number(0);
    if (fades) {
      initial.add(emitter.emit(octaves, context).get(0));
    }
    List<Value> end =
        new Loops.OverCopies(
                Variation.octaves(call),
                turns,
                emitter.unrolling.unrollsOctavesOf(f, emitter.graph))
            .repeat(
                code,
                context,
                initial,
                (inner, state) -> add(emitter.emit(f, inner), gain, fades, state));
    Value share = code.scalar("reciprocal(tame($))", end.get(TOTAL));
    List<Value> mean = new ArrayList<>();
    for (Value sum : end.subList(SUMS, SUMS + call.type().size())) {
      mean.add(code.scalar("tame(tame($) * $)", sum, share));
    }
    return mean;
  }

  private List<Value> add(List<Value> octave, Value gain, boolean fades, List<Value> state) {
    List<Value> next = new ArrayList<>(state);
    Value weight = state.get(WEIGHT);
    next.set(WEIGHT, emitter.arithmetic.multiply(weight, gain));
    if (fades) {
      int left = state.size() - 1;
      weight = code.scalar("tame($ * min($, 1.0))", weight, state.get(left));
      next.set(left, code.scalar("$ - 1.0", state.get(left)));
    }
    next.set(TOTAL, code.scalar("$ + $", state.get(TOTAL), weight));
    for (int i = 0; i < octave.size(); i++) {
      Value signal = octave.get(i);
      if (fold != null) {
        code.use("noise/fractals.glsl");
        Value folded = code.call("vec2", fold, List.of(signal, state.get(CARRY)));
        signal = folded.component(0);
        next.set(CARRY, folded.component(1));
      }
      next.set(SUMS + i, code.scalar("$ + $ * $", state.get(SUMS + i), weight, signal));
    }
    return next;
  }
}
