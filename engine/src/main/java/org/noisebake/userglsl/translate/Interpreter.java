package org.noisebake.userglsl.translate;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.graph.ExactFunction;
import org.noisebake.userglsl.graph.Floats;
import org.noisebake.userglsl.graph.Primitive;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;
import org.noisebake.userglsl.translate.Routine.BasicBlock;
import org.noisebake.userglsl.translate.Routine.Statement;

/**
 * Runs a function's SPIR-V on unknown arguments, and so builds its graph. Calls are followed. Both
 * sides of a branch are run, each on its own copy of the variables, and where they join each
 * variable is picked from the two. So the graph has no branch for a driver to be slow over, and no
 * memory to read out of bounds.
 */
public final class Interpreter {
  /** The function that calls all the others, so that the compiler keeps them. It is never run. */
  public static final String ROOTS = "noisebake_roots";

  /** These two are in {@code user/prelude.glsl}. */
  private static final String SEED = "noisebake_seed";

  private static final String BYTES = "noisebake_bytes";

  /** The most instructions that are run, or made, for one function. */
  private static final int MOST_STEPS = 1_000_000;

  final UserModule module;
  final ScalarGraph graph = new ScalarGraph();
  final Registers registers;

  /** The user's line that was reached last. */
  Span line;

  private final Span start;
  private long steps;

  private Interpreter(UserModule module, Span start) {
    this.module = module;
    this.start = start;
    this.line = start;
    registers = new Registers(module, graph);
  }

  /** Translates one of the user's functions that takes and returns only scalars and vectors. */
  public static ExactFunction translate(UserModule module, Routine routine) {
    Interpreter interpreter = new Interpreter(module, Objects.requireNonNull(routine.line()));
    try {
      return interpreter.translate(routine);
    } catch (Unsupported refusal) {
      throw interpreter.line.error(String.valueOf(refusal.getMessage()));
    }
  }

  private ExactFunction translate(Routine routine) {
    PathState state = new PathState(graph.bool(true), new TreeMap<>());
    for (Instruction global : module.globals) {
      registers.declare(global, state);
      if (module.name(global.word(2)).equals(SEED)) {
        state.variables().put(global.word(2), List.of(graph.seed()));
      }
    }
    // The entry point starts with the initialisers of global variables.
    call(module.named("main"), state, graph.bool(true));
    Conversions conversions = new Conversions(graph, new Floats(graph));
    for (int i = 0; i < routine.parameterCount(); i++) {
      registers.pass(
          routine.parameters.get(i), conversions.argument(routine.parameterType(i)), state);
    }
    List<Scalar> result = call(routine, state, graph.bool(true));
    return new ExactFunction(graph, conversions.result(result, routine.result()));
  }

  /** Runs a function whose parameters are bound, and leaves in the state what it has changed. */
  private List<Scalar> call(Routine routine, PathState state, Scalar entered) {
    Junctions ways = new Junctions(graph, entered);
    ways.arrive(routine.blocks.get(0).label, state.when(graph.bool(true)));
    run(routine, 0, routine.blocks.size(), ways, null);
    PathState after = ways.take(Junctions.RETURNED);
    List<Scalar> zeros = routine.result().zeros(graph);
    if (after == null) {
      return zeros;
    }
    for (Map.Entry<Integer, List<Scalar>> variable : state.variables().entrySet()) {
      variable.setValue(after.get(variable.getKey()));
    }
    return after.variables().getOrDefault(routine.id, zeros);
  }

  /**
   * Runs those of some blocks that a way has reached. {@code loop} is the header of the loop at
   * hand.
   */
  void run(Routine routine, int from, int to, Junctions ways, @Nullable BasicBlock loop) {
    for (int i = from; i < to; i++) {
      BasicBlock block = routine.blocks.get(i);
      PathState state = ways.take(block.label);
      if (state != null && block.startsLoop() && block != loop) {
        new LoopRun(this, routine, block).run(state, ways);
      } else if (state != null) {
        for (Statement statement : block.statements) {
          line = statement.line() != null ? statement.line() : line;
          if (++steps + graph.cost() > MOST_STEPS) {
            throw start.error("with its calls written out, this function is too long; shorten it");
          }
          step(routine, block, statement.instruction(), state, ways);
        }
      }
    }
  }

  private void step(
      Routine routine, BasicBlock block, Instruction instruction, PathState state, Junctions ways) {
    Opcode opcode = instruction.opcode();
    if (opcode == null) {
      throw Unsupported.instruction(instruction);
    }
    switch (opcode) {
      case BRANCH -> jump(block, routine.block(instruction.word(1)), state, ways);
      case BRANCH_CONDITIONAL -> {
        Scalar condition = registers.value(instruction.word(1)).get(0);
        jump(block, routine.block(instruction.word(2)), where(condition, state), ways);
        jump(block, routine.block(instruction.word(3)), where(graph.not(condition), state), ways);
      }
      case SWITCH -> {
        Scalar selector = registers.value(instruction.word(1)).get(0);
        Scalar none = graph.bool(true);
        for (int i = 3; i < instruction.length(); i += 2) {
          Scalar matches =
              graph.apply(Primitive.SAME, selector, graph.integer(instruction.word(i)));
          jump(block, routine.block(instruction.word(i + 1)), where(matches, state), ways);
          none = graph.both(none, graph.not(matches));
        }
        jump(block, routine.block(instruction.word(2)), where(none, state), ways);
      }
      case RETURN, RETURN_VALUE, UNREACHABLE -> {
        // A function that ends without a return gives zeros.
        boolean gives = opcode == Opcode.RETURN_VALUE;
        state
            .variables()
            .put(
                routine.id,
                gives ? registers.value(instruction.word(1)) : routine.result().zeros(graph));
        ways.arrive(Junctions.RETURNED, state);
      }
      case PHI -> registers.set(instruction, state.get(instruction.word(2)));
      case FUNCTION_CALL -> registers.set(instruction, call(instruction, state, ways));
      case VARIABLE -> registers.declare(instruction, state);
      default -> registers.run(instruction, state);
    }
  }

  private PathState where(Scalar condition, PathState state) {
    return state.when(graph.both(state.taken(), condition));
  }

  /** A phi is a variable, which each way into its block sets. */
  private void jump(BasicBlock from, BasicBlock to, PathState state, Junctions ways) {
    for (Statement statement : to.statements) {
      Instruction phi = statement.instruction();
      if (phi.opcode() != Opcode.PHI || state.taken().is(0)) {
        break;
      }
      for (int i = 3; i < phi.length(); i += 2) {
        if (phi.word(i + 1) == from.label) {
          state.variables().put(phi.word(2), registers.value(phi.word(i)));
        }
      }
    }
    ways.arrive(to.label, state);
  }

  private List<Scalar> call(Instruction call, PathState state, Junctions ways) {
    Routine callee = module.routine(call.word(3));
    if (callee.name().equals(ROOTS)) {
      return List.of();
    } else if (callee.name().equals(BYTES) && callee.line() == null) {
      Scalar[] texel = registers.value(call.word(4)).toArray(new Scalar[0]);
      return List.of(graph.call(ExactFunction.TEXEL_BYTES, texel));
    }
    for (int i = 0; i < callee.parameterCount(); i++) {
      registers.bind(callee.parameters.get(i), call.word(4 + i));
    }
    return call(callee, state, graph.both(ways.entered, state.taken()));
  }
}
