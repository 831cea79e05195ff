package org.noisebake.spirv.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A SPIR-V module, or a part of one, that is being written. */
public final class Words {
  private int[] array = new int[1024];
  private int size;

  public void add(Opcode opcode, int... operands) {
    copy(new int[] {(1 + operands.length) << 16 | opcode.number}, 0, 1);
    copy(operands, 0, operands.length);
  }

  public void add(Words more) {
    copy(more.array, 0, more.size);
  }

  public void copy(int[] from, int start, int count) {
    if (size + count > array.length) {
      array = Arrays.copyOf(array, 2 * (size + count));
    }
    System.arraycopy(from, start, array, size, count);
    size += count;
  }

  public byte[] bytes() {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * size).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(array, 0, size);
    return bytes.array();
  }
}
