package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.noisebake.analysis.Variation;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;

/** Repeats a step that turns some floats into as many others. */
public final class Loops {
  private Loops() {}

  /** One turn. {@code counter} is a uint. */
  public interface Turn {
    List<Value> apply(Value counter, List<Value> state);
  }

  /** One turn, in a context that has that turn's copies. */
  interface VariedTurn {
    List<Value> apply(EvalContext context, List<Value> state);
  }

  /** As a loop, so that the driver compiles the step once. */
  public static List<Value> repeat(GlslBuilder code, int turns, List<Value> initial, Turn turn) {
    List<Value> variables = snapshot(code, initial);
    Value counter = code.openLoop(turns, code.constant(turns + "u"));
    List<Value> next = turn.apply(counter, snapshot(code, variables));
    for (int i = 0; i < next.size(); i++) {
      code.statement("$ = $;", variables.get(i), next.get(i));
    }
    code.closeLoop();
    return variables;
  }

  /**
   * With other copies at each turn. Unrolled, each turn's lattices are at fixed rows of the table
   * and leave the loop over texels.
   */
  record OverCopies(Variation variation, int turns, boolean unrolled) {
    List<Value> repeat(
        GlslBuilder code, EvalContext context, List<Value> initial, VariedTurn turn) {
      if (!unrolled && turns > 1) {
        return Loops.repeat(
            code,
            turns,
            initial,
            (counter, state) ->
                turn.apply(
                    context.with(context.copies().over(code, counter, turns, variation)), state));
      }
      List<Value> state = initial;
      for (int index = 0; index < turns; index++) {
        state = turn.apply(context.varied(variation, index), state);
      }
      return state;
    }
  }

  /** {@code count} zeros to start from. */
  public static List<Value> zeros(GlslBuilder code, int count) {
    return new ArrayList<>(Collections.nCopies(count, code.number(0)));
  }

  /** A new variable for each of some floats. */
  public static List<Value> snapshot(GlslBuilder code, List<Value> values) {
    List<Value> copies = new ArrayList<>();
    for (Value value : values) {
      copies.add(code.variable("float", value));
    }
    return copies;
  }
}
