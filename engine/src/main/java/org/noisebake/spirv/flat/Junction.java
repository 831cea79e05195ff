package org.noisebake.spirv.flat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.spirv.flat.FlatFunction.FlatBlock;

/** A block that several may branch to. A register that they disagree on gets a phi there. */
final class Junction {
  final FlatBlock block;
  private final FlatFunction code;
  private final Variables variables;
  private final List<Edge> edges = new ArrayList<>(2);

  private record Edge(FlatBlock from, FlatNode[] registers) {}

  Junction(FlatFunction code, Variables variables) {
    this.code = code;
    this.variables = variables;
    block = code.newBlock();
  }

  /** Notes that the block at hand leads here. */
  void addEdge() {
    edges.add(new Edge(code.block(), Arrays.copyOf(variables.registers, variables.registerCount)));
  }

  /** Ends the block at hand with a branch here. */
  void jump() {
    addEdge();
    code.exit(Opcode.BRANCH, block.label);
  }

  /** Goes on here, and returns whether anything leads here. */
  boolean enter() {
    code.enter(block);
    if (edges.isEmpty()) {
      return false;
    }
    FlatNode[] merged = edges.get(0).registers().clone();
    for (int i = 0; i < merged.length; i++) {
      for (Edge edge : edges) {
        if (edge.registers()[i] != merged[i]) {
          merged[i] = phi(i);
          break;
        }
      }
    }
    variables.registerCount = 0;
    variables.push(merged);
    return true;
  }

  private FlatNode phi(int register) {
    FlatNode[] operands = new FlatNode[2 * edges.size()];
    for (int i = 0; i < edges.size(); i++) {
      operands[2 * i] = edges.get(i).registers()[register];
      operands[2 * i + 1] = edges.get(i).from().label;
    }
    return code.here(Opcode.PHI, operands[0].type, operands);
  }
}
