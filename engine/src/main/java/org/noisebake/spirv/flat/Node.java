package org.noisebake.spirv.flat;

import org.noisebake.spirv.binary.Opcode;

/** An instruction of the flat function, or one word of an instruction's operands. */
final class Node {
  static final Node[] NONE = {};

  final Opcode opcode;

  /** The id of its result's type; 0 if it has no result, or is a label. */
  final int type;

  final Node[] operands;
  final Scope scope;

  /** What stands for it among another's operands: its id, or a literal. */
  int word;

  /** Whether it has its word, and so has been found to be needed. */
  boolean numbered;

  /** The bits of a constant; a bool is 0 or 1. */
  int bits;

  Node(Opcode opcode, int type, Node[] operands, Scope scope) {
    this.opcode = opcode;
    this.type = type;
    this.operands = operands;
    this.scope = scope;
  }

  boolean isConstant() {
    return opcode == Opcode.CONSTANT
        || opcode == Opcode.CONSTANT_TRUE
        || opcode == Opcode.CONSTANT_FALSE;
  }

  boolean is(int value) {
    return isConstant() && bits == value;
  }
}
