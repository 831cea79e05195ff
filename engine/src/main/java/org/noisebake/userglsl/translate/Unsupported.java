package org.noisebake.userglsl.translate;

import java.util.List;
import java.util.Map;
import org.noisebake.spirv.binary.Instruction;

/** Something that cannot be made exact. The interpreter gives it the line at hand. */
final class Unsupported extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What GLSL calls the opcodes from 207 on. */
  private static final List<String> DERIVATIVES =
      List.of(
          "dFdx",
          "dFdy",
          "fwidth",
          "dFdxFine",
          "dFdyFine",
          "fwidthFine",
          "dFdxCoarse",
          "dFdyCoarse",
          "fwidthCoarse");

  private static final int FIRST_DERIVATIVE = 207;
  private static final Map<Integer, String> OTHERS =
      Map.of(
          113,
          "a 64-bit number",
          114,
          "a 64-bit number",
          115,
          "a double",
          225,
          "memoryBarrier",
          252,
          "discard",
          4416,
          "discard");

  Unsupported(String message) {
    super(message);
  }

  static Unsupported feature(String what) {
    return new Unsupported(what + " is not supported");
  }

  static Unsupported instruction(Instruction instruction) {
    int number = instruction.opcodeNumber();
    int derivative = number - FIRST_DERIVATIVE;
    if (derivative >= 0 && derivative < DERIVATIVES.size()) {
      return new Unsupported(
          DERIVATIVES.get(derivative)
              + " is not supported; use gradient() or texel() in the recipe, and pass the result in");
    }
    return feature(OTHERS.getOrDefault(number, "this operation (SPIR-V opcode " + number + ")"));
  }
}
