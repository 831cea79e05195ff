package org.noisebake.encode;

import java.nio.ByteBuffer;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.vulkan.BufferRole;

/**
 * The 64 ways in which BC7 splits a block into two subsets, from the Khronos Data Format
 * specification. They reach the shader as a table, since a constant array is slow on a CPU.
 */
final class Bc7Partitions {
  /** A bit for each texel of the second subset, row by row from the lowest bit. */
  private static final int[] MEMBERS = {
    0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80, 0xE800,
    0xFFE8, 0xFF00, 0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310, 0x3100, 0x8CCE,
    0x088C, 0x3110, 0x6666, 0x366C, 0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA, 0xF0F0, 0x5A5A, 0x33CC,
    0x3C3C, 0x55AA, 0x9696, 0xA55A, 0x73CE, 0x13C8, 0x324C, 0x3BDC, 0x6996, 0xC33C, 0x9966, 0x0660,
    0x0272, 0x04E4, 0x4E40, 0x2720, 0xC936, 0x936C, 0x39C6, 0x639C, 0x9336, 0x9CC6, 0x817E, 0xE718,
    0xCCF0, 0x0FCC, 0x7744, 0xEE22
  };

  /** The second subset's anchor: the texel whose index is stored with one bit less. */
  private static final int[] ANCHORS = {
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 2, 8, 2, 2, 8, 8, 15, 2, 8,
    2, 2, 8, 8, 2, 2, 15, 15, 6, 8, 2, 8, 15, 15, 2, 8, 2, 2, 2, 15, 15, 6, 6, 2, 6, 8, 15, 15, 2,
    2, 15, 15, 15, 15, 15, 2, 2, 15
  };

  private static final int TEXELS = 16;

  private Bc7Partitions() {}

  /** Puts the table of {@code compress/bc7_split.glsl} in a submission's input. */
  static Allocation upload(Submission submission) {
    int bytes = MEMBERS.length * Submission.QUAD;
    Allocation table = submission.allocate(BufferRole.INPUT, bytes);
    ByteBuffer rows = submission.input(table, bytes);
    for (int i = 0; i < MEMBERS.length; i++) {
      int second = Integer.bitCount(MEMBERS[i]);
      rows.putInt(MEMBERS[i]).putInt(ANCHORS[i]);
      rows.putInt(65536 / (TEXELS - second)).putInt(65536 / second);
    }
    return table;
  }
}
