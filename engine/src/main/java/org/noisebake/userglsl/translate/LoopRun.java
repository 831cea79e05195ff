package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.graph.Floats;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;
import org.noisebake.userglsl.graph.Sort;
import org.noisebake.userglsl.graph.UserLoop;
import org.noisebake.userglsl.translate.Routine.BasicBlock;
import org.noisebake.userglsl.translate.Routine.Statement;

/**
 * Interprets one loop. A short one whose turns are certain is written out. Any other becomes a loop
 * of the graph. Its test is moved to the end of the turn, and is also run once before the first.
 */
final class LoopRun {
  /** A loop is written out if it ends before it has taken this many instructions, or turns. */
  private static final int UNROLLED_COST = 1_200;

  private static final int UNROLLED_TURNS = 32;

  private final Interpreter interpreter;
  private final ScalarGraph graph;
  private final Routine routine;
  private final BasicBlock header;
  private final BasicBlock merge;
  private final Span line;

  /** The block after the loop's test, with which a turn starts. */
  private final BasicBlock body;

  LoopRun(Interpreter interpreter, Routine routine, BasicBlock header) {
    this.interpreter = interpreter;
    this.graph = interpreter.graph;
    this.routine = routine;
    this.header = header;
    Statement loopMerge = Objects.requireNonNull(header.merge);
    merge = routine.block(loopMerge.instruction().word(1));
    line = Objects.requireNonNullElse(loopMerge.line(), interpreter.line);
    body = firstAfterTest();
  }

  private BasicBlock firstAfterTest() {
    for (BasicBlock block : routine.blocks.subList(header.index, merge.index)) {
      Instruction last = block.last();
      if (block.merge == null
          && last.opcode() == Opcode.BRANCH_CONDITIONAL
          && last.word(3) == merge.label) {
        return routine.block(last.word(2));
      }
    }
    return header;
  }

  /** Takes the way that has reached the header on to the merge block, or to a return. */
  void run(PathState arriving, Junctions outside) {
    outside.arrive(header.label, arriving);
    interpreter.run(routine, header.index, body.index, outside, header);
    PathState first = outside.take(body.label);
    if (first == null) {
      return;
    }
    Scalar entered = graph.both(outside.entered, first.taken());
    Junctions exits = writtenOut(first, entered);
    if (exits == null) {
      exits = looped(first, entered);
    }
    for (int label : List.of(merge.label, Junctions.RETURNED)) {
      PathState left = exits.take(label);
      if (left != null) {
        outside.arrive(label, left.when(graph.both(first.taken(), left.taken())));
      }
    }
  }

  /** Returns the way that goes on to another turn. Those that leave are in {@code ways}. */
  private @Nullable PathState turn(PathState state, Junctions ways) {
    ways.arrive(body.label, state.when(graph.bool(true)));
    interpreter.run(routine, body.index, merge.index, ways, header);
    interpreter.run(routine, header.index, body.index, ways, header);
    return ways.take(body.label);
  }

  private @Nullable Junctions writtenOut(PathState first, Scalar entered) {
    long before = graph.cost();
    int loops = graph.loopCount();
    Junctions ways = new Junctions(graph, entered);
    PathState next = turn(first, ways);
    for (int turns = 1; next != null; turns++) {
      if (!next.taken().is(1) || turns == UNROLLED_TURNS || graph.cost() - before > UNROLLED_COST) {
        graph.keepLoops(loops);
        return null;
      }
      next = turn(next, ways);
    }
    return ways;
  }

  private Junctions looped(PathState first, Scalar entered) {
    Floats floats = new Floats(graph);
    UserLoop loop = graph.openLoop(line);
    PathState start = first.when(graph.bool(true));
    Set<Integer> changed = changedVariables();
    changed.retainAll(start.variables().keySet());
    for (int variable : changed) {
      List<Scalar> carried = new ArrayList<>();
      for (Scalar value : first.get(variable)) {
        carried.add(graph.carry(loop, value.sort == Sort.FLOAT ? floats.tame(value) : value));
      }
      start.variables().put(variable, carried);
    }
    Junctions ways = new Junctions(graph, entered);
    PathState next = Objects.requireNonNullElse(turn(start, ways), start.when(graph.bool(false)));
    for (int variable : changed) {
      for (int i = 0; i < start.get(variable).size(); i++) {
        Scalar value = next.get(variable).get(i);
        graph.setNext(
            start.get(variable).get(i), value.sort == Sort.FLOAT ? floats.tame(value) : value);
      }
    }
    graph.closeLoop(loop, graph.both(entered, next.taken()));

    Junctions exits = new Junctions(graph, entered);
    PathState returning = ways.take(Junctions.RETURNED);
    PathState breaking = ways.take(merge.label);
    Scalar returns = returning == null ? graph.bool(false) : graph.last(loop, returning.taken());
    exits.arrive(Junctions.RETURNED, after(loop, returning, returns));
    exits.arrive(merge.label, after(loop, breaking, graph.not(returns)));
    return exits;
  }

  private @Nullable PathState after(UserLoop loop, @Nullable PathState leaving, Scalar taken) {
    if (leaving == null) {
      return null;
    }
    PathState after = leaving.when(taken);
    for (Map.Entry<Integer, List<Scalar>> variable : after.variables().entrySet()) {
      List<Scalar> lasts = new ArrayList<>();
      for (Scalar value : variable.getValue()) {
        lasts.add(graph.last(loop, value));
      }
      variable.setValue(lasts);
    }
    return after;
  }

  /** The variables that the loop, or a function that it calls, may store to. */
  private Set<Integer> changedVariables() {
    Set<Integer> pointers = new HashSet<>();
    addStores(routine.blocks.subList(header.index, merge.index), pointers, new HashSet<>());
    Set<Integer> variables = new TreeSet<>();
    for (int pointer : pointers) {
      Integer variable = interpreter.registers.variableOf(pointer);
      if (variable != null) {
        variables.add(variable);
      }
    }
    return variables;
  }

  private void addStores(List<BasicBlock> blocks, Set<Integer> pointers, Set<Integer> called) {
    Map<Integer, Integer> bases = new HashMap<>();
    for (BasicBlock block : blocks) {
      for (Statement statement : block.statements) {
        Instruction instruction = statement.instruction();
        Opcode opcode = instruction.opcode();
        if (opcode == Opcode.ACCESS_CHAIN) {
          bases.put(instruction.word(2), instruction.word(3));
        } else if (opcode == Opcode.STORE) {
          pointers.add(bases.getOrDefault(instruction.word(1), instruction.word(1)));
        } else if (opcode == Opcode.FUNCTION_CALL || opcode == Opcode.EXT_INST) {
          // Any argument that is a pointer may be an out parameter.
          for (int i = opcode == Opcode.EXT_INST ? 5 : 4; i < instruction.length(); i++) {
            pointers.add(bases.getOrDefault(instruction.word(i), instruction.word(i)));
          }
        }
        if (opcode == Opcode.FUNCTION_CALL && called.add(instruction.word(3))) {
          addStores(interpreter.module.routine(instruction.word(3)).blocks, pointers, called);
        }
      }
    }
  }
}
