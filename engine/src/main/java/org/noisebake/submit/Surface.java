package org.noisebake.submit;

import java.nio.ByteBuffer;
import org.noisebake.vulkan.BufferRole;

/** A box's texels in a batch's plain store. Rows are padded to whole quads. */
public record Surface(Box box, int texelBytes, int start, int rowPitch) {

  public static Surface allocate(Submission batch, Box box, int texelBytes) {
    int pitch = rowPitch(box.width(), texelBytes);
    return new Surface(
        box,
        texelBytes,
        batch.allocate(BufferRole.PLAIN, pitch * box.rows() * box.layers()),
        pitch);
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
    return new Surface(box.withRowsAbove(-rows), texelBytes, start + rows * rowPitch, rowPitch);
  }

  /** Closes the gaps between the rows of this surface's bytes, in place. */
  ByteBuffer tighten(ByteBuffer bytes) {
    int rowBytes = box.width() * texelBytes;
    int rows = box.rows() * box.layers();
    for (int row = 1; row < rows && rowBytes < rowPitch; row++) {
      bytes.put(row * rowBytes, bytes, row * rowPitch, rowBytes);
    }
    return bytes.limit(rows * rowBytes);
  }
}
