package org.noisebake.spirv.flat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.spirv.binary.Words;
import org.noisebake.spirv.flat.FlatFunction.FlatBlock;

/**
 * Writes the source's declarations and the flat function, but for the values that nothing needs.
 */
final class FlatWriter {
  private final Words out = new Words();
  private final Deque<FlatNode> unvisited = new ArrayDeque<>();
  private int nextId;

  private FlatWriter(int firstId) {
    nextId = firstId;
  }

  static byte[] write(SourceModule source, FlatFunction code) {
    FlatWriter writer = new FlatWriter(source.idBound());
    writer.numberNeeded(code);
    writer.writeDeclarations(source);
    writer.write(code.constants);
    source.definition(source.main).copyTo(writer.out);
    for (FlatBlock block : code.blocks) {
      writer.out.add(Opcode.LABEL, block.label.word);
      writer.write(block == code.blocks.get(0) ? code.variables : List.of());
      writer.write(block.body);
      writer.write(block.exit);
    }
    writer.out.add(Opcode.FUNCTION_END);
    return writer.out.bytes();
  }

  /** All control flow is needed, with every instruction that has an effect, and their operands. */
  private void numberNeeded(FlatFunction code) {
    for (FlatBlock block : code.blocks) {
      need(block.label);
      for (FlatNode node : block.body) {
        if (node.opcode.hasEffect()) {
          need(node);
        }
      }
      for (FlatNode node : block.exit) {
        need(node);
      }
    }
    while (!unvisited.isEmpty()) {
      for (FlatNode operand : unvisited.pop().operands) {
        need(operand);
      }
    }
  }

  private void need(FlatNode node) {
    if (!node.numbered) {
      node.numbered = true;
      node.word = nextId++;
      unvisited.push(node);
    }
  }

  private void writeDeclarations(SourceModule source) {
    int[] header = source.header.clone();
    header[Instruction.ID_BOUND] = nextId;
    out.copy(header, 0, header.length);
    for (Instruction instruction : source.instructions.subList(0, source.firstFunction)) {
      Opcode opcode = SourceModule.opcodeOf(instruction);
      boolean decoratesCode =
          opcode == Opcode.DECORATE && source.placeOf(instruction.word(1)) >= source.firstFunction;
      if (!opcode.isDebugText() && !decoratesCode) {
        instruction.copyTo(out);
      }
    }
  }

  private void write(List<FlatNode> nodes) {
    for (FlatNode node : nodes) {
      if (node.numbered) {
        int first = node.type == 0 ? 0 : 2;
        int[] words = new int[first + node.operands.length];
        if (first > 0) {
          words[0] = node.type;
          words[1] = node.word;
        }
        for (int i = 0; i < node.operands.length; i++) {
          words[first + i] = node.operands[i].word;
        }
        out.add(node.opcode, words);
      }
    }
  }
}
