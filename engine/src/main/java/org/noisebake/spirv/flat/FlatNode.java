package org.noisebake.spirv.flat;

import org.noisebake.spirv.binary.Opcode;

/** An instruction of the flat function, or one word of an instruction's operands. */
final class FlatNode {
  static final FlatNode[] NONE = {};

  final Opcode opcode;

  /** The id of its result's type; 0 if it has no result, or is a label. */
  final int type;

  final FlatNode[] operands;
  final FlatScope scope;

  /** What stands for it among another's operands: its id, or a literal. */
  int word;

  /** Whether it has its word, and so has been found to be needed. */
  boolean numbered;

  /** The bits of a constant; a bool is 0 or 1. */
  int bits;

  FlatNode(Opcode opcode, int type, FlatNode[] operands, FlatScope scope) {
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
