package org.noisebake.spirv.flat;

import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Extended;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;

/**
 * Turns a float's {@code min}, {@code max} or {@code clamp} by constants into the same on its bits.
 * Floats of one sign are ordered as their bits are, so the result is equal for all but NaN, which
 * no kernel has. Lavapipe takes up to six instructions for a float's bound, and one for an
 * integer's.
 */
final class Bounds {
  private final FlatFunction code;
  private final ConstantFolder folder;

  /** The id of an integer type, or 0 if the kernel has none. */
  private final int integer;

  Bounds(SourceModule source, FlatFunction code, ConstantFolder folder) {
    this.code = code;
    this.folder = folder;
    int found = 0;
    for (Instruction declaration : source.instructions.subList(0, source.firstFunction)) {
      found = declaration.opcode() == Opcode.TYPE_INT ? declaration.word(1) : found;
    }
    integer = found;
  }

  /** An instruction of GLSL.std.450, whose operands start with the set and its number in that. */
  FlatNode apply(int type, FlatNode[] operands) {
    Extended function = Extended.of(operands[1].word);
    FlatNode set = operands[0];
    FlatNode x = operands[2];
    FlatNode bounded = null;
    if (function == Extended.F_CLAMP) {
      FlatNode raised = bound(set, true, x, operands[3]);
      bounded = raised == null ? null : bound(set, false, raised, operands[4]);
    } else if (function == Extended.F_MIN || function == Extended.F_MAX) {
      FlatNode y = operands[3];
      boolean max = function == Extended.F_MAX;
      bounded = y.isConstant() ? bound(set, max, x, y) : bound(set, max, y, x);
    }
    return bounded != null ? bounded : code.pure(Opcode.EXT_INST, type, operands);
  }

  private @Nullable FlatNode bound(FlatNode set, boolean max, FlatNode x, FlatNode limit) {
    if (integer == 0 || !limit.isConstant()) {
      return null;
    }
    // Unsigned, the bits of a negative float grow as it falls, and are above those of the others.
    Extended signed = max ? Extended.S_MAX : Extended.S_MIN;
    Extended unsigned = max ? Extended.U_MIN : Extended.U_MAX;
    FlatNode bits =
        code.pure(
            Opcode.EXT_INST,
            integer,
            set,
            code.word((limit.bits >= 0 ? signed : unsigned).number()),
            folder.apply(Opcode.BITCAST, integer, x),
            code.number(integer, limit.bits));
    return folder.apply(Opcode.BITCAST, x.type, bits);
  }
}
