package org.noisebake.submit.memory;

import org.noisebake.submit.Submission;
import org.noisebake.vulkan.BufferRole;

/** A range of one of a submission's buffers. It lasts as long as the submission. */
public final class Allocation implements Resource {
  public final BufferRole role;
  private final int start;

  public Allocation(BufferRole role, int start) {
    this.role = role;
    this.start = start;
  }

  /** Its first byte in the buffer, a multiple of 16. */
  public int start() {
    return start;
  }

  public int word() {
    return start / Integer.BYTES;
  }

  public int quad() {
    return start / Submission.QUAD;
  }
}
