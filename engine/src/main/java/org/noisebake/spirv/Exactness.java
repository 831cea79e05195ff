package org.noisebake.spirv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.noisebake.spirv.binary.Extended;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.spirv.binary.Words;

/**
 * What makes SPIR-V give the same bits everywhere. It refuses every instruction whose result Vulkan
 * leaves to the device, and forbids drivers to fuse or reorder float arithmetic, which GLSL's
 * {@code precise} cannot do across calls.
 */
final class Exactness {
  private static final int NO_CONTRACTION = 42;
  private static final int CAPABILITY_ROUNDING_MODE_RTE = 4467;
  private static final int MODE_ROUNDING_MODE_RTE = 4462;

  private Exactness() {}

  static void check(byte[] spirv) {
    for (Instruction instruction : Instruction.allIn(spirv)) {
      Opcode opcode = instruction.opcode();
      if (opcode == null || opcode.isRefused()) {
        throw new IllegalStateException(
            "SPIR-V opcode "
                + instruction.opcodeNumber()
                + " is not known to be the same on every device");
      } else if (opcode == Opcode.EXT_INST && !Extended.isExact(instruction.word(4))) {
        throw new IllegalStateException(
            "GLSL.std.450 instruction " + instruction.word(4) + " differs from device to device");
      }
    }
  }

  /** Each addition goes before the first instruction of the section that follows its own. */
  static byte[] decorate(byte[] spirv, boolean roundToEven) {
    Words head = new Words();
    Words decorations = new Words();
    Words rest = new Words();
    int[] header = Instruction.header(spirv);
    head.copy(header, 0, header.length);
    Words out = head;
    int entryPoint = 0;
    for (Instruction instruction : Instruction.allIn(spirv)) {
      Opcode opcode = instruction.opcode();
      if (opcode == Opcode.EXT_INST_IMPORT && roundToEven) {
        out.add(Opcode.CAPABILITY, CAPABILITY_ROUNDING_MODE_RTE);
        out.add(Opcode.EXTENSION, text("SPV_KHR_float_controls"));
      } else if (opcode == Opcode.ENTRY_POINT) {
        entryPoint = instruction.word(2);
      } else if (opcode == Opcode.EXECUTION_MODE && roundToEven) {
        out.add(Opcode.EXECUTION_MODE, entryPoint, MODE_ROUNDING_MODE_RTE, 32);
      } else if (opcode == Opcode.DECORATE) {
        out = rest;
      } else if (opcode != null && opcode.isFloatArithmetic()) {
        decorations.add(Opcode.DECORATE, instruction.word(2), NO_CONTRACTION);
      }
      instruction.copyTo(out);
    }
    head.add(decorations);
    head.add(rest);
    return head.bytes();
  }

  private static int[] text(String text) {
    int[] words = new int[text.length() / Integer.BYTES + 1];
    byte[] padded =
        Arrays.copyOf(text.getBytes(StandardCharsets.UTF_8), words.length * Integer.BYTES);
    ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }
}
