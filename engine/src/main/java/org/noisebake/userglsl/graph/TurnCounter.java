package org.noisebake.userglsl.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the turns of a graph's loops in one call, by running as much of them as constants settle.
 * A loop that they do not bring to an end is open: its turns are guessed here, and counted on the
 * device.
 */
final class TurnCounter {
  private static final int GUESSED_TURNS = 32;

  /** A loop that may end early, and may go on past this, is taken to end early. */
  private static final int MOST_UNCERTAIN_TURNS = 256;

  private final ScalarGraph graph;
  private final @Nullable Integer[] values;
  private final BitSet open = new BitSet();

  /** What the loops' tests need: that outside all loops, and then that of each loop. */
  private final List<List<Scalar>> steps = new ArrayList<>();

  /** For each loop: how often it runs, its turns in all, and the most that one run surely takes. */
  private final double[] runs;

  private final double[] turns;
  private final int[] certainTurns;
  private int followed;

  /** An argument that is not known is null. */
  TurnCounter(ScalarGraph graph, List<@Nullable Float> arguments) {
    this.graph = graph;
    values = new Integer[graph.scalars.size()];
    turns = new double[graph.loops.size()];
    runs = new double[turns.length];
    certainTurns = new int[turns.length];
    for (int i = 0; i < arguments.size(); i++) {
      Float argument = arguments.get(i);
      values[graph.arguments.get(i).number] =
          argument == null
              ? null
              : Primitive.bits(
                  Magnitude.flush(Magnitude.clamp(argument, -Magnitude.HUGE, Magnitude.HUGE)));
    }
    BitSet needed = graph.neededBy(List.of());
    steps.add(graph.within(null, needed));
    for (UserLoop loop : graph.loops) {
      steps.add(graph.within(loop, needed));
    }
    do {
      Arrays.fill(runs, 0);
      Arrays.fill(turns, 0);
      followed = 0;
    } while (!run(steps.get(0), 1));
  }

  double runs(int loop) {
    return runs[loop];
  }

  double turns(int loop) {
    return turns[loop];
  }

  boolean hasOpenLoop() {
    return !open.isEmpty();
  }

  /** Returns false if it finds one more loop to be open, and the count must start again. */
  private boolean run(List<Scalar> scalars, double times) {
    for (Scalar scalar : scalars) {
      switch (scalar.derivation) {
        case CONSTANT -> values[scalar.number] = scalar.bits;
        case OPERATION -> values[scalar.number] = fold(scalar);
        case LOOP -> {
          if (!runLoop(graph.indexOfLoop(scalar), times)) {
            return false;
          }
        }
        case INPUT, CARRIED, LAST -> {}
      }
    }
    return true;
  }

  private @Nullable Integer fold(Scalar scalar) {
    return scalar.primitive == null ? null : scalar.primitive.fold(valuesOf(scalar.operands));
  }

  private @Nullable Integer[] valuesOf(Scalar[] scalars) {
    @Nullable Integer[] found = new Integer[scalars.length];
    for (int i = 0; i < found.length; i++) {
      found[i] = values[scalars[i].number];
    }
    return found;
  }

  private boolean runLoop(int index, double times) {
    UserLoop loop = graph.loops.get(index);
    List<Scalar> body = steps.get(index + 1);
    runs[index] += times;
    if (open.get(index)) {
      for (Scalar variable : loop.carried) {
        values[variable.number] = null;
      }
      settleLasts(loop, false);
      double guess = times * Math.max(GUESSED_TURNS, certainTurns[index]);
      turns[index] += guess;
      return run(body, guess);
    }
    boolean certain = true;
    for (int turn = 1; ; turn++) {
      startTurn(loop, turn == 1 ? 0 : 1);
      turns[index] += times;
      if (!run(body, times)) {
        return false;
      }
      Integer goesOn = values[loop.goesOn().number];
      if (goesOn != null && goesOn == 0) {
        settleLasts(loop, certain);
        return true;
      }
      certain &= goesOn != null;
      certainTurns[index] = Math.max(certainTurns[index], certain ? turn : 0);
      if (++followed > ExactFunction.MOST_TURNS || (!certain && turn > MOST_UNCERTAIN_TURNS)) {
        open.set(index);
        return false;
      }
    }
  }

  /** Gives all the variables at once their first values, operand 0, or their next, operand 1. */
  private void startTurn(UserLoop loop, int operand) {
    Scalar[] sources = new Scalar[loop.carried.size()];
    for (int i = 0; i < sources.length; i++) {
      sources[i] = loop.carried.get(i).operands[operand];
    }
    @Nullable Integer[] next = valuesOf(sources);
    for (int i = 0; i < next.length; i++) {
      values[loop.carried.get(i).number] = next[i];
    }
  }

  private void settleLasts(UserLoop loop, boolean known) {
    for (Scalar last : loop.lasts.values()) {
      values[last.number] = known ? values[last.operands[0].number] : null;
    }
  }
}
