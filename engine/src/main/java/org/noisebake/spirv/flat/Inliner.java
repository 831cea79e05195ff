package org.noisebake.spirv.flat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.spirv.flat.FlatFunction.FlatBlock;

/**
 * Walks through a kernel as if to run it, into every call, and writes down what cannot be known
 * until it does run. It follows the control flow; {@link ScalarValues} and {@link Variables} do the
 * rest.
 */
final class Inliner {
  /** The bit of a loop's control that {@code [[unroll]]} sets. */
  private static final int UNROLL = 1;

  private static final int MOST_UNROLLED_TURNS = 256;

  /** In place of a label: the walk has left by a break, a continue or a return. */
  private static final int NOWHERE = 0;

  private final SourceModule source;
  private final FlatFunction code;
  private final BitSet leftAlone;
  private final ScalarValues values;
  private final Variables variables;

  /** The innermost loop of the function at hand. */
  private @Nullable Loop loop;

  /** The scope in which the function at hand was called; null for {@code main}. */
  private @Nullable FlatScope caller;

  /** What the function at hand has returned, once it has. */
  private FlatNode @Nullable [] returned;

  /** The label of the source's block that the walk has last come to the end of. */
  private int cameFrom;

  /**
   * A loop of the source: the labels of its header, of the block after it and of its step.
   *
   * @param exit where a break goes, as {@code next} is where a continue does; null if the loop is
   *     being unrolled
   */
  private record Loop(
      int header,
      int merge,
      int step,
      FlatScope scope,
      @Nullable Junction exit,
      @Nullable Junction next) {}

  Inliner(SourceModule source, FlatFunction code, BitSet leftAlone) {
    this.source = source;
    this.code = code;
    this.leftAlone = leftAlone;
    values = new ScalarValues(source, code);
    variables = new Variables(source, code, values, leftAlone);
  }

  void inlineMain() {
    for (Instruction global : source.instructions.subList(0, source.firstFunction)) {
      switch (SourceModule.opcodeOf(global)) {
        case VARIABLE -> variables.declare(global);
        case CONSTANT, CONSTANT_TRUE, CONSTANT_FALSE, CONSTANT_COMPOSITE, CONSTANT_NULL, UNDEF ->
            values.compute(global);
        default -> {}
      }
    }
    walk(at(source.placeOf(source.main) + 1).word(1), NOWHERE);
  }

  private Instruction at(int place) {
    return source.instructions.get(place);
  }

  /** Walks from one label on, and returns whether it has come to the other. */
  private boolean walk(int from, int until) {
    int label = from;
    while (label != until && label != NOWHERE) {
      label = leavesTurn(label) ? NOWHERE : walkBlock(label);
    }
    return label != NOWHERE;
  }

  /** Writes a break or a continue, if that is what going to a label means. */
  private boolean leavesTurn(int label) {
    if (loop == null || (label != loop.merge() && label != loop.step())) {
      return false;
    }
    Junction target = label == loop.merge() ? loop.exit() : loop.next();
    if (target != null) {
      target.jump();
    } else if (label == loop.step() || code.scope() != loop.scope()) {
      throw new Flattener.CannotFlatten(loop.header());
    }
    return true;
  }

  /** Walks through a block, and all of an {@code if} or loop that it starts, to the next label. */
  private int walkBlock(int label) {
    int place = source.placeOf(label) + 1;
    while (!SourceModule.opcodeOf(at(place)).endsBlock()) {
      run(at(place++));
    }
    cameFrom = label;
    Instruction end = at(place);
    return switch (SourceModule.opcodeOf(end)) {
      case BRANCH -> end.word(1);
      case BRANCH_CONDITIONAL -> testLoop(end);
      case SELECTION_MERGE -> select(label, end, at(place + 1));
      case LOOP_MERGE -> loop(label, end, at(place + 1).word(1));
      default -> leave(end);
    };
  }

  private void run(Instruction instruction) {
    Opcode opcode = SourceModule.opcodeOf(instruction);
    switch (opcode) {
      case PHI -> {} // select() has given it its value.
      case FUNCTION_CALL -> call(instruction);
      case VARIABLE -> variables.declare(instruction);
      case ACCESS_CHAIN -> variables.accessChain(instruction);
      case LOAD -> variables.load(instruction);
      case STORE -> variables.store(instruction);
      default -> {
        if (opcode.touchesMemory()) {
          variables.copy(instruction);
        } else {
          values.compute(instruction);
        }
      }
    }
  }

  private void call(Instruction call) {
    int place = source.placeOf(call.word(3)) + 1;
    for (int argument = 4; argument < call.length(); argument++) {
      variables.pass(call.word(argument), at(place++).word(2));
    }
    Loop outerLoop = loop;
    FlatScope outerCaller = caller;
    int registers = variables.registerCount;
    loop = null;
    caller = code.scope();
    walk(at(place).word(1), NOWHERE);
    if (returned == null) {
      throw new IllegalStateException("a kernel's function never returns");
    }
    values.set(call.word(2), returned);
    returned = null;
    loop = outerLoop;
    caller = outerCaller;
    variables.registerCount = registers;
  }

  private int leave(Instruction instruction) {
    Opcode opcode = SourceModule.opcodeOf(instruction);
    if (caller == null || opcode == Opcode.UNREACHABLE) {
      code.exit(opcode);
    } else if (code.scope() == caller && loop == null) {
      returned = opcode == Opcode.RETURN ? FlatNode.NONE : values.get(instruction.word(1));
    } else {
      throw new IllegalStateException(
          "only main may return from a loop, or on a condition that is not constant");
    }
    return NOWHERE;
  }

  /** An {@code if}, or one of the operators that may skip an operand. */
  private int select(int label, Instruction merge, Instruction branch) {
    int after = merge.word(1);
    FlatNode condition = values.scalar(branch.word(1));
    if (condition.isConstant()) {
      if (!walkArm(label, branch.word(condition.is(1) ? 2 : 3), after)) {
        return NOWHERE;
      }
    } else {
      Junction[] arms = {new Junction(code, variables), new Junction(code, variables)};
      Junction end = new Junction(code, variables);
      code.exit(Opcode.SELECTION_MERGE, end.block.label, code.word(merge.word(2)));
      fork(condition, arms[0], arms[1]);
      for (int i = 0; i < arms.length; i++) {
        code.openScope();
        if (arms[i].enter() && walkArm(label, branch.word(2 + i), after)) {
          end.jump();
        }
        code.closeScope();
      }
      if (!resume(end)) {
        return NOWHERE;
      }
    }
    List<Instruction> phis = phisOf(after);
    for (int i = phis.size() - 1; i >= 0; i--) {
      values.set(phis.get(i).word(2), variables.pop(source.layout(phis.get(i).word(1)).size()));
    }
    return after;
  }

  /** What the arm gives the phis after it goes into registers, so that it merges as they do. */
  private boolean walkArm(int header, int first, int after) {
    cameFrom = header;
    if (!walk(first, after)) {
      return false;
    }
    for (Instruction phi : phisOf(after)) {
      for (int i = 3; i < phi.length(); i += 2) {
        if (phi.word(i + 1) == cameFrom) {
          variables.push(values.get(phi.word(i)));
        }
      }
    }
    return true;
  }

  private List<Instruction> phisOf(int label) {
    List<Instruction> phis = new ArrayList<>(0);
    for (int place = source.placeOf(label) + 1; at(place).opcode() == Opcode.PHI; place++) {
      phis.add(at(place));
    }
    return phis;
  }

  private void fork(FlatNode condition, Junction ifTrue, Junction ifFalse) {
    ifTrue.addEdge();
    ifFalse.addEdge();
    code.exit(Opcode.BRANCH_CONDITIONAL, condition, ifTrue.block.label, ifFalse.block.label);
  }

  /** Goes on after an {@code if} or a loop, unless nothing comes out of it. */
  private boolean resume(Junction after) {
    boolean reached = after.enter();
    if (!reached) {
      code.exit(Opcode.UNREACHABLE);
    }
    return reached;
  }

  /** The test at the top of a loop, which goes on into its body or leaves it. */
  private int testLoop(Instruction branch) {
    FlatNode condition = values.scalar(branch.word(1));
    if (loop == null || branch.word(3) != loop.merge() || branch.word(2) == loop.header()) {
      throw new IllegalStateException("a kernel's loop is not tested at its top");
    } else if (condition.isConstant()) {
      return branch.word(condition.is(1) ? 2 : 3);
    } else if (loop.exit() == null) {
      throw new Flattener.CannotFlatten(loop.header());
    }
    Junction body = new Junction(code, variables);
    fork(condition, body, loop.exit());
    body.enter();
    return branch.word(2);
  }

  private int loop(int header, Instruction merge, int first) {
    Loop outer = loop;
    boolean unrolls = (merge.word(3) & UNROLL) != 0 && !leftAlone.get(header);
    boolean ends = unrolls ? unroll(header, merge, first) : keepLoop(header, merge, first);
    loop = outer;
    return ends ? merge.word(1) : NOWHERE;
  }

  private boolean unroll(int header, Instruction merge, int first) {
    loop = new Loop(header, merge.word(1), merge.word(2), code.scope(), null, null);
    for (int turn = 0; walk(first, merge.word(2)); turn++) {
      if (turn == MOST_UNROLLED_TURNS) {
        throw new Flattener.CannotFlatten(header);
      }
      walk(walkBlock(merge.word(2)), header);
    }
    return code.block().exit.isEmpty();
  }

  private boolean keepLoop(int header, Instruction merge, int first) {
    FlatBlock before = code.block();
    FlatBlock top = code.newBlock();
    FlatBlock body = code.newBlock();
    Junction next = new Junction(code, variables);
    Junction exit = new Junction(code, variables);
    code.exit(Opcode.BRANCH, top.label);
    code.openLoop();
    code.enter(top);
    // glslang keeps a loop's blocks together, so what the loop changes is there to be read.
    BitSet changed =
        variables.changedBetween(source.placeOf(header), source.placeOf(merge.word(1)));
    for (int i = changed.nextSetBit(0); i >= 0; i = changed.nextSetBit(i + 1)) {
      FlatNode initial = variables.registers[i];
      variables.registers[i] =
          code.here(Opcode.PHI, initial.type, initial, before.label, initial, before.label);
    }
    FlatNode[] phis = Arrays.copyOf(variables.registers, variables.registerCount);
    code.exit(Opcode.LOOP_MERGE, exit.block.label, next.block.label, code.word(merge.word(3)));
    code.exit(Opcode.BRANCH, body.label);

    loop = new Loop(header, merge.word(1), merge.word(2), code.scope(), exit, next);
    code.enter(body);
    code.openScope();
    if (walk(first, merge.word(2))) {
      next.jump();
    }
    code.closeScope();
    boolean repeats = next.enter() && walk(walkBlock(merge.word(2)), header);
    // Only now is it known what comes round to each phi.
    for (int i = changed.nextSetBit(0); i >= 0; i = changed.nextSetBit(i + 1)) {
      phis[i].operands[2] = repeats ? variables.registers[i] : phis[i];
      phis[i].operands[3] = code.block().label;
    }
    code.exit(Opcode.BRANCH, top.label);
    code.closeScope();
    return resume(exit);
  }
}
