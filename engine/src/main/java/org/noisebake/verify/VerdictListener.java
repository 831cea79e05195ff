package org.noisebake.verify;

import org.noisebake.bake.Progress;

/** Hears how a comparison goes, in the order of its images, on the thread that started it. */
public interface VerdictListener {
  void verdict(Verdict verdict);

  default void warning(String message) {}

  /** Rendering starts; {@code progress} may be asked from any thread until the run ends. */
  default void started(Progress progress) {}

  /** Every line of a batch so far has its verdicts, and the run may wait for more. */
  default void idle() {}
}
