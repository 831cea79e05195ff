package org.noisebake.spirv.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instruction of a SPIR-V module. Word 0 has its opcode and length. */
public final class Instruction {
  private static final int HEADER_WORDS = 5;

  /** The word of a module's header that is above every id. */
  public static final int ID_BOUND = 3;

  private final int[] module;
  private final int start;

  private Instruction(int[] module, int start) {
    this.module = module;
    this.start = start;
  }

  /** All the instructions of a module. */
  public static List<Instruction> allIn(byte[] spirv) {
    int[] words = words(spirv);
    List<Instruction> instructions = new ArrayList<>();
    for (int at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
      instructions.add(new Instruction(words, at));
    }
    return instructions;
  }

  public static int[] header(byte[] spirv) {
    return words(Arrays.copyOf(spirv, Integer.BYTES * HEADER_WORDS));
  }

  private static int[] words(byte[] spirv) {
    int[] words = new int[spirv.length / Integer.BYTES];
    ByteBuffer.wrap(spirv).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }

  /** Null for one that we do not know. */
  public @Nullable Opcode opcode() {
    return Opcode.of(module[start]);
  }

  public int opcodeNumber() {
    return module[start] & 0xFFFF;
  }

  public int length() {
    return module[start] >>> 16;
  }

  public int word(int index) {
    return module[start + index];
  }

  public void copyTo(Words out) {
    out.copy(module, start, length());
  }

  /** The string that starts at a word. */
  public String text(int index) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (length() - index));
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(module, start + index, length() - index);
    String padded = new String(bytes.array(), StandardCharsets.UTF_8);
    return padded.substring(0, padded.indexOf('\0'));
  }
}
