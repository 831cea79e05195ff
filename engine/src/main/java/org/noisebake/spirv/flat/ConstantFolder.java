package org.noisebake.spirv.flat;

import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Opcode;

/**
 * Makes scalar operations, and works out those on integers and bools that constants settle. That is
 * what decides branches, counts unrolled loops and turns indices into names.
 */
final class ConstantFolder {
  private final FlatFunction code;

  ConstantFolder(FlatFunction code) {
    this.code = code;
  }

  FlatNode apply(Opcode opcode, int type, FlatNode... operands) {
    FlatNode folded =
        switch (operands.length) {
          case 1 -> unary(opcode, type, operands[0]);
          case 2 -> binary(opcode, type, operands[0], operands[1]);
          default -> opcode == Opcode.SELECT ? select(operands[0], operands[1], operands[2]) : null;
        };
    // An integer's type may differ in sign from the result's.
    return folded != null && folded.type == type ? folded : code.pure(opcode, type, operands);
  }

  private @Nullable FlatNode unary(Opcode opcode, int type, FlatNode a) {
    if (!a.isConstant()) {
      return opcode == Opcode.BITCAST && a.opcode == Opcode.BITCAST ? a.operands[0] : null;
    }
    return switch (opcode) {
      case BITCAST -> code.number(type, a.bits);
      case NOT -> code.number(type, ~a.bits);
      case S_NEGATE -> code.number(type, -a.bits);
      case LOGICAL_NOT -> code.bool(type, a.bits == 0);
      default -> null;
    };
  }

  private static @Nullable FlatNode select(FlatNode condition, FlatNode ifTrue, FlatNode ifFalse) {
    return condition.is(0) ? ifFalse : condition.is(1) || ifTrue == ifFalse ? ifTrue : null;
  }

  private @Nullable FlatNode binary(Opcode opcode, int type, FlatNode a, FlatNode b) {
    if (a.isConstant() && b.isConstant()) {
      return ofConstants(opcode, type, a.bits, b.bits);
    }
    return switch (opcode) {
      case I_ADD, BITWISE_OR, BITWISE_XOR -> a.is(0) ? b : b.is(0) ? a : null;
      case I_SUB, SHIFT_LEFT_LOGICAL, SHIFT_RIGHT_LOGICAL -> b.is(0) ? a : null;
      case I_MUL, LOGICAL_AND -> a.is(1) || b.is(0) ? b : b.is(1) || a.is(0) ? a : null;
      case LOGICAL_OR -> a.is(0) || b.is(1) ? b : b.is(0) || a.is(1) ? a : null;
      case BITWISE_AND -> a.is(-1) || b.is(0) ? b : b.is(-1) || a.is(0) ? a : null;
      default -> null;
    };
  }

  private @Nullable FlatNode ofConstants(Opcode opcode, int type, int a, int b) {
    int unsigned = Integer.compareUnsigned(a, b);
    boolean shifts = b >= 0 && b < Integer.SIZE;
    return switch (opcode) {
      case I_ADD -> code.number(type, a + b);
      case I_SUB -> code.number(type, a - b);
      case I_MUL -> code.number(type, a * b);
      case U_DIV -> b == 0 ? null : code.number(type, Integer.divideUnsigned(a, b));
      case S_DIV -> b == 0 ? null : code.number(type, a / b);
      case U_MOD -> b == 0 ? null : code.number(type, Integer.remainderUnsigned(a, b));
      case BITWISE_AND -> code.number(type, a & b);
      case BITWISE_OR -> code.number(type, a | b);
      case BITWISE_XOR -> code.number(type, a ^ b);
      case SHIFT_LEFT_LOGICAL -> shifts ? code.number(type, a << b) : null;
      case SHIFT_RIGHT_LOGICAL -> shifts ? code.number(type, a >>> b) : null;
      case SHIFT_RIGHT_ARITHMETIC -> shifts ? code.number(type, a >> b) : null;
      case LOGICAL_AND -> code.bool(type, (a & b) != 0);
      case LOGICAL_OR -> code.bool(type, (a | b) != 0);
      case I_EQUAL, LOGICAL_EQUAL -> code.bool(type, a == b);
      case I_NOT_EQUAL, LOGICAL_NOT_EQUAL -> code.bool(type, a != b);
      case S_LESS_THAN -> code.bool(type, a < b);
      case S_LESS_THAN_EQUAL -> code.bool(type, a <= b);
      case S_GREATER_THAN -> code.bool(type, a > b);
      case S_GREATER_THAN_EQUAL -> code.bool(type, a >= b);
      case U_LESS_THAN -> code.bool(type, unsigned < 0);
      case U_LESS_THAN_EQUAL -> code.bool(type, unsigned <= 0);
      case U_GREATER_THAN -> code.bool(type, unsigned > 0);
      case U_GREATER_THAN_EQUAL -> code.bool(type, unsigned >= 0);
      default -> null;
    };
  }
}
