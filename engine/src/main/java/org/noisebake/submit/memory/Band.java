package org.noisebake.submit.memory;

import org.noisebake.submit.Submission;
import org.noisebake.vulkan.BufferRole;

/**
 * Floats for each texel of a box, in a submission's band buffer: what one pass leaves for the next.
 * A texel's numbers lie side by side. All places and pitches count words.
 *
 * @param start the first number of the box's first texel; a rim may lie around the box
 * @param stride from one texel to the next
 */
public record Band(
    Allocation memory, Box box, int start, int stride, int rowPitch, int layerPitch) {
  /** Keeps the rows of a power-of-two image from falling into one set of a CPU's cache. */
  private static final int ROW_PADDING = 16;

  public static Band allocate(Submission submission, Box box, int rim, int stride) {
    int pitch = rowPitch(box.width() + 2 * rim, stride);
    int layerPitch = pitch * (box.rows() + 2 * rim);
    Allocation memory =
        submission.allocate(BufferRole.BANDS, Float.BYTES * layerPitch * box.layers());
    return new Band(memory, box, memory.word() + rim * (pitch + stride), stride, pitch, layerPitch);
  }

  public static int rowPitch(int width, int stride) {
    return width * stride + ROW_PADDING;
  }

  /** The same texels, from one of their numbers on. */
  public Band fromComponent(int component) {
    return new Band(memory, box, start + component, stride, rowPitch, layerPitch);
  }

  /** A box that lies within this band's. */
  public Band part(Box part) {
    int first = (part.y() - box.y()) * rowPitch + (part.layer() - box.layer()) * layerPitch;
    return new Band(memory, part, start + first, stride, rowPitch, layerPitch);
  }
}
