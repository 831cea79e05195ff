package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.syntax.Span;

/** Repeats a step that turns some floats into as many others. */
public final class Loops {
  private Loops() {}

  /** One turn. {@code counter} is a uint. */
  public interface Step {
    List<Value> apply(Value counter, List<Value> state);
  }

  /** One turn, at a place that has that turn's copies. */
  interface CopyStep {
    List<Value> apply(Value counter, EvalContext place, List<Value> state);
  }

  /** As a loop, so that the driver compiles the step once. */
  public static List<Value> repeat(
      GlslBuilder code, Budget budget, Span span, int turns, List<Value> initial, Step step) {
    List<Value> variables = snapshot(code, initial);
    Value counter = code.openLoop(turns, code.constant(turns + "u"));
    budget.check(span);
    List<Value> next = step.apply(counter, snapshot(code, variables));
    for (int i = 0; i < next.size(); i++) {
      code.statement("$ = $;", variables.get(i), next.get(i));
    }
    code.closeLoop();
    return variables;
  }

  /**
   * With other copies at each turn. Unrolled, each turn's lattices are at fixed rows of the table
   * and leave the loop over texels, which on a CPU is about twice as fast.
   *
   * @param label settles the variation
   */
  record OverCopies(String label, int turns, Copies.Variation variation, boolean unrolled) {
    List<Value> repeat(
        Emitter emitter, Span span, EvalContext place, List<Value> initial, CopyStep step) {
      GlslBuilder code = emitter.code;
      if (!unrolled && turns > 1) {
        return Loops.repeat(
            code,
            emitter.budget,
            span,
            turns,
            initial,
            (counter, state) ->
                step.apply(
                    counter,
                    place.with(place.copies().over(code, counter, turns, variation)),
                    state));
      }
      List<Value> state = initial;
      for (int turn = 0; turn < turns; turn++) {
        state =
            step.apply(
                code.constant(turn + "u"),
                place.with(place.copies().at(label, variation, turn)),
                state);
      }
      return state;
    }
  }

  /** {@code count} zeros to start from. */
  public static List<Value> zeros(GlslBuilder code, int count) {
    List<Value> zeros = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      zeros.add(code.number(0));
    }
    return zeros;
  }

  private static List<Value> snapshot(GlslBuilder code, List<Value> values) {
    List<Value> copies = new ArrayList<>();
    for (Value value : values) {
      copies.add(code.variable("float", value));
    }
    return copies;
  }
}
