package org.noisebake.spirv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The pass that makes SPIR-V give the same bits everywhere. It forbids drivers to fuse or reorder
 * float arithmetic, which GLSL's {@code precise} cannot do across calls, and refuses every
 * instruction whose result Vulkan leaves to the device.
 */
final class Exactness {
  private static final int HEADER_WORDS = 5;
  private static final int OP_EXTENSION = 10;
  private static final int OP_EXT_INST_IMPORT = 11;
  private static final int OP_EXT_INST = 12;
  private static final int OP_ENTRY_POINT = 15;
  private static final int OP_EXECUTION_MODE = 16;
  private static final int OP_CAPABILITY = 17;
  private static final int OP_DECORATE = 71;
  private static final int NO_CONTRACTION = 42;
  private static final int CAPABILITY_ROUNDING_MODE_RTE = 4467;
  private static final int MODE_ROUNDING_MODE_RTE = 4462;

  /** Source, names and other debug text. Drivers are faster without. */
  private static final BitSet DROPPED = ranges(3, 6);

  /** FNegate, FAdd, FSub, FMul, VectorTimesScalar. */
  private static final BitSet ARITHMETIC = ranges(127, 127, 129, 129, 131, 131, 133, 133, 142, 142);

  private static final BitSet ALLOWED =
      ranges(
          1, 1, // Undef
          10, 12, // extensions
          14, 17, // the module's modes
          19, 23, 25, 25, 27, 30, 32, 33, // types; no matrices
          41, 44, 46, 46, // constants
          54, 57, 59, 59, 61, 62, 65, 65, // functions and memory
          71, 72, // decorations
          79, 83, // composites
          88, 88, 95, 95, 100, 100, // a sample at a given level; a fetch
          109, 112, 124, 124, // conversions between floats and integers; Bitcast
          126, 135, 137, 137, 142, 142, // arithmetic, without FDiv and signed or float remainders
          154, 155, 164, 180, // Any, All, logic, Select, integer comparisons, FOrdEqual
          182, 184, 186, 186, 188, 188, 190, 190, // float comparisons
          194, 200, 204, 204, // bits
          224, 224, 234, 234, 240, 241, // ControlBarrier; atomic add, and, or
          245, 250, 253, 255); // control flow

  /** Of GLSL.std.450: FAbs, SAbs, Floor, Ceil, the minima, maxima and clamps, and FindUMsb. */
  private static final BitSet ALLOWED_EXTENDED = ranges(4, 5, 8, 9, 37, 45, 75, 75);

  private Exactness() {}

  static byte[] enforce(byte[] spirv, boolean roundToEven) {
    int[] words = new int[spirv.length / Integer.BYTES];
    ByteBuffer.wrap(spirv).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    int[] decorations = decorations(words);
    int[] exact = new int[words.length + decorations.length + 32];
    IntBuffer out = IntBuffer.wrap(exact).put(words, 0, HEADER_WORDS);
    int size = out.position();
    boolean decorated = false;
    int entryPoint = 0;
    for (int at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
      int opcode = words[at] & 0xFFFF;
      // Each addition goes before the first instruction of the section that follows its own.
      if (opcode == OP_EXT_INST_IMPORT && roundToEven) {
        out.position(size).put(instruction(OP_CAPABILITY, CAPABILITY_ROUNDING_MODE_RTE));
        size = out.put(instruction(OP_EXTENSION, text("SPV_KHR_float_controls"))).position();
      } else if (opcode == OP_ENTRY_POINT) {
        entryPoint = words[at + 2];
      } else if (opcode == OP_EXECUTION_MODE && roundToEven) {
        out.position(size)
            .put(instruction(OP_EXECUTION_MODE, entryPoint, MODE_ROUNDING_MODE_RTE, 32));
        size = out.position();
      } else if (opcode == OP_DECORATE && !decorated) {
        decorated = true;
        size = out.position(size).put(decorations).position();
      }
      if (!DROPPED.get(opcode)) {
        System.arraycopy(words, at, exact, size, words[at] >>> 16);
        size += words[at] >>> 16;
      }
    }
    ByteBuffer bytes = ByteBuffer.allocate(size * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(exact, 0, size);
    return bytes.array();
  }

  /** Checks every instruction, and returns a decoration for each that does float arithmetic. */
  private static int[] decorations(int[] words) {
    int[] decorations = new int[words.length];
    int size = 0;
    for (int at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
      int opcode = words[at] & 0xFFFF;
      if (opcode == OP_EXT_INST && !ALLOWED_EXTENDED.get(words[at + 4])) {
        throw new IllegalStateException(
            "GLSL.std.450 instruction " + words[at + 4] + " differs from device to device");
      } else if (ARITHMETIC.get(opcode)) {
        decorations[size++] = 3 << 16 | OP_DECORATE;
        decorations[size++] = words[at + 2];
        decorations[size++] = NO_CONTRACTION;
      } else if (!ALLOWED.get(opcode) && !DROPPED.get(opcode)) {
        throw new IllegalStateException(
            "SPIR-V opcode " + opcode + " is not known to be the same on every device");
      }
    }
    return Arrays.copyOf(decorations, size);
  }

  private static int[] instruction(int opcode, int... operands) {
    return IntBuffer.allocate(1 + operands.length)
        .put((1 + operands.length) << 16 | opcode)
        .put(operands)
        .array();
  }

  private static int[] text(String text) {
    int[] words = new int[text.length() / Integer.BYTES + 1];
    byte[] padded =
        Arrays.copyOf(text.getBytes(StandardCharsets.UTF_8), words.length * Integer.BYTES);
    ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }

  /** From pairs of first and last. */
  private static BitSet ranges(int... bounds) {
    BitSet set = new BitSet();
    for (int i = 0; i < bounds.length; i += 2) {
      set.set(bounds[i], bounds[i + 1] + 1);
    }
    return set;
  }
}
