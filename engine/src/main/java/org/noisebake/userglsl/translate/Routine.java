package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.syntax.Span;

/** A function in a {@link UserModule}. */
public final class Routine {
  final int id;
  final List<Instruction> parameters = new ArrayList<>();

  /**
   * In structured order: each block after all that lead to it, back edges aside, and a loop's
   * blocks side by side, from its header up to the block before its merge.
   */
  final List<BasicBlock> blocks = new ArrayList<>();

  private final UserModule module;
  private final int resultType;
  private final @Nullable Span line;
  private final Map<Integer, BasicBlock> byLabel = new HashMap<>();

  /** An instruction, and the user's line that it comes from, if any. */
  record Statement(Instruction instruction, @Nullable Span line) {}

  /** Instructions that run one after another. */
  static final class BasicBlock {
    final int label;
    final List<Statement> statements = new ArrayList<>();

    /** Its place in {@link #blocks}; -1 if nothing leads to it. */
    int index = -1;

    /** Its {@code OpLoopMerge} or {@code OpSelectionMerge}. */
    @Nullable Statement merge;

    BasicBlock(int label) {
      this.label = label;
    }

    Instruction last() {
      return statements.get(statements.size() - 1).instruction();
    }

    boolean startsLoop() {
      return merge != null && merge.instruction().opcode() == Opcode.LOOP_MERGE;
    }
  }

  Routine(UserModule module, Instruction start, @Nullable Span line) {
    this.module = module;
    this.resultType = start.word(1);
    this.id = start.word(2);
    this.line = line;
  }

  void add(Instruction instruction, @Nullable Span at) {
    Opcode opcode = instruction.opcode();
    if (opcode == Opcode.FUNCTION_PARAMETER) {
      parameters.add(instruction);
    } else if (opcode == Opcode.LABEL) {
      blocks.add(new BasicBlock(instruction.word(1)));
      byLabel.put(instruction.word(1), blocks.get(blocks.size() - 1));
    } else if (opcode == Opcode.LOOP_MERGE || opcode == Opcode.SELECTION_MERGE) {
      blocks.get(blocks.size() - 1).merge = new Statement(instruction, at);
    } else {
      blocks.get(blocks.size() - 1).statements.add(new Statement(instruction, at));
    }
  }

  /** Puts the blocks in order, which is that of a depth-first search's ends, reversed. */
  void finish() {
    BasicBlock entry = blocks.get(0);
    blocks.clear();
    visit(entry, new HashSet<>());
    Collections.reverse(blocks);
    for (int i = 0; i < blocks.size(); i++) {
      blocks.get(i).index = i;
    }
  }

  private void visit(BasicBlock block, Set<Integer> seen) {
    if (!seen.add(block.label)) {
      return;
    }
    List<Integer> next = new ArrayList<>();
    if (block.merge != null) {
      next.add(block.merge.instruction().word(1));
      if (block.startsLoop()) {
        next.add(block.merge.instruction().word(2));
      }
    }
    Instruction last = block.last();
    if (last.opcode() == Opcode.BRANCH) {
      next.add(last.word(1));
    } else if (last.opcode() == Opcode.BRANCH_CONDITIONAL) {
      next.addAll(List.of(last.word(3), last.word(2)));
    } else if (last.opcode() == Opcode.SWITCH) {
      for (int i = 2; i < last.length(); i += 2) {
        next.add(last.word(i));
      }
    }
    for (int label : next) {
      visit(block(label), seen);
    }
    blocks.add(block);
  }

  BasicBlock block(int label) {
    return Objects.requireNonNull(byLabel.get(label));
  }

  /** The compiler adds the types of its parameters, after a bracket. */
  public String name() {
    return module.name(id).split("\\(", -1)[0];
  }

  /** Null for a function that is not the user's. */
  public @Nullable Span line() {
    return line;
  }

  public DataType result() {
    return module.type(resultType);
  }

  public int parameterCount() {
    return parameters.size();
  }

  /** Empty if it has none. */
  public String parameterName(int index) {
    return module.name(parameters.get(index).word(2));
  }

  public DataType parameterType(int index) {
    return module.type(parameters.get(index).word(1));
  }
}
