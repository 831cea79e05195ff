package org.noisebake.spirv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The pass that makes SPIR-V give the same bits everywhere. It forbids drivers to fuse or reorder
 * float arithmetic, which GLSL's {@code precise} cannot do across calls, and refuses every
 * instruction whose result Vulkan leaves to the device.
 */
final class Exactness {
  private static final int ID_BOUND = 3;
  private static final int NO_CONTRACTION = 42;
  private static final int CAPABILITY_ROUNDING_MODE_RTE = 4467;
  private static final int MODE_ROUNDING_MODE_RTE = 4462;

  private final int[] words;
  private final boolean roundToEven;

  /** The module up to its first decoration, the decorations that are added, and all the rest. */
  private final Words head = new Words();

  private final Words decorations = new Words();
  private final Words rest = new Words();
  private final Map<Integer, Integer> vectorSizes = new HashMap<>();
  private Words out = head;
  private int entryPoint;

  private Exactness(int[] words, boolean roundToEven) {
    this.words = words;
    this.roundToEven = roundToEven;
  }

  static byte[] enforce(byte[] spirv, boolean roundToEven) {
    return new Exactness(Instruction.words(spirv), roundToEven).rewrite();
  }

  private byte[] rewrite() {
    head.copy(words, 0, Instruction.HEADER_WORDS);
    for (int at = Instruction.HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
      Opcode opcode = check(at);
      addBefore(opcode, at);
      if (opcode == Opcode.VECTOR_TIMES_SCALAR) {
        multiplyByComponents(at);
      } else if (opcode.treatment != Opcode.Treatment.DEBUG) {
        out.copy(words, at, words[at] >>> 16);
      }
      if (opcode.treatment == Opcode.Treatment.FLOAT_ARITHMETIC) {
        decorations.add(Opcode.DECORATE, words[at + 2], NO_CONTRACTION);
      }
    }
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES * (head.size + decorations.size + rest.size));
    IntBuffer module = bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    for (Words part : List.of(head, decorations, rest)) {
      module.put(part.array, 0, part.size);
    }
    return bytes.array();
  }

  private Opcode check(int at) {
    Opcode opcode = Opcode.of(words[at]);
    if (opcode == null || opcode.treatment == Opcode.Treatment.REFUSED) {
      throw new IllegalStateException(
          "SPIR-V opcode " + (words[at] & 0xFFFF) + " is not known to be the same on every device");
    } else if (opcode == Opcode.EXT_INST && !Extended.isExact(words[at + 4])) {
      throw new IllegalStateException(
          "GLSL.std.450 instruction " + words[at + 4] + " differs from device to device");
    }
    return opcode;
  }

  /** Each addition goes before the first instruction of the section that follows its own. */
  private void addBefore(Opcode opcode, int at) {
    if (opcode == Opcode.EXT_INST_IMPORT && roundToEven) {
      out.add(Opcode.CAPABILITY, CAPABILITY_ROUNDING_MODE_RTE);
      out.add(Opcode.EXTENSION, text("SPV_KHR_float_controls"));
    } else if (opcode == Opcode.ENTRY_POINT) {
      entryPoint = words[at + 2];
    } else if (opcode == Opcode.EXECUTION_MODE && roundToEven) {
      out.add(Opcode.EXECUTION_MODE, entryPoint, MODE_ROUNDING_MODE_RTE, 32);
    } else if (opcode == Opcode.DECORATE) {
      out = rest;
    } else if (opcode == Opcode.TYPE_VECTOR) {
      vectorSizes.put(words[at + 1], words[at + 3]);
    }
  }

  /** SPIRV-Cross, and so MoltenVK, drops NoContraction from a vector times a scalar. */
  private void multiplyByComponents(int at) {
    int type = words[at + 1];
    int spread = head.array[ID_BOUND]++;
    int[] construct = new int[2 + Objects.requireNonNull(vectorSizes.get(type))];
    Arrays.fill(construct, words[at + 4]);
    construct[0] = type;
    construct[1] = spread;
    out.add(Opcode.COMPOSITE_CONSTRUCT, construct);
    out.add(Opcode.F_MUL, type, words[at + 2], words[at + 3], spread);
  }

  private static int[] text(String text) {
    int[] words = new int[text.length() / Integer.BYTES + 1];
    byte[] padded =
        Arrays.copyOf(text.getBytes(StandardCharsets.UTF_8), words.length * Integer.BYTES);
    ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }

  /** A list of words that grows. */
  private static final class Words {
    int[] array = new int[1024];
    int size;

    void add(Opcode opcode, int... operands) {
      copy(new int[] {(1 + operands.length) << 16 | opcode.number}, 0, 1);
      copy(operands, 0, operands.length);
    }

    void copy(int[] from, int start, int count) {
      if (size + count > array.length) {
        array = Arrays.copyOf(array, 2 * (size + count));
      }
      System.arraycopy(from, start, array, size, count);
      size += count;
    }
  }
}
