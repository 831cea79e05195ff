package org.noisebake.submit.memory;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.noisebake.submit.Submission;
import org.noisebake.vulkan.BufferRole;

/**
 * A box's samples in a submission's plain buffer. Rows are padded to whole quads.
 *
 * @param start the byte of the buffer at which the first row starts
 */
public record Surface(Allocation memory, Box box, int texelBytes, int start, int rowPitch) {
  public static Surface allocate(Submission submission, Box box, int texelBytes) {
    int pitch = rowPitch(box.width(), texelBytes);
    Allocation memory = submission.allocate(BufferRole.PLAIN, pitch * box.rows() * box.layers());
    return new Surface(memory, box, texelBytes, memory.start(), pitch);
  }

  public static int rowPitch(int width, int texelBytes) {
    return Submission.roundUp(width * texelBytes, Submission.QUAD);
  }

  public int layerPitch() {
    return rowPitch * box.rows();
  }

  public int bytes() {
    return layerPitch() * box.layers();
  }

  /** Without its first rows. It must have one layer. */
  public Surface below(int rows) {
    return new Surface(
        memory, box.withRowsAbove(-rows), texelBytes, start + rows * rowPitch, rowPitch);
  }

  /** Gives the samples without their padding, once, after the submission has run. */
  public Supplier<ByteBuffer> readBack(Submission submission) {
    Supplier<ByteBuffer> padded = submission.readBack(BufferRole.PLAIN, start, bytes());
    return () -> tighten(padded.get());
  }

  /** Closes the gaps between the rows, in place. */
  private ByteBuffer tighten(ByteBuffer bytes) {
    int rowBytes = box.width() * texelBytes;
    int rows = box.rows() * box.layers();
    for (int row = 1; row < rows && rowBytes < rowPitch; row++) {
      bytes.put(row * rowBytes, bytes, row * rowPitch, rowBytes);
    }
    return bytes.limit(rows * rowBytes);
  }
}
