package org.noisebake.strip;

import org.noisebake.submit.memory.Surface;

/** A box's samples, and the submission's counter of those that were clamped. */
public record Quantized(Surface samples, int clampCounter) {
  /** Without its first rows. */
  public Quantized below(int rows) {
    return new Quantized(samples.below(rows), clampCounter);
  }
}
