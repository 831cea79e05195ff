package org.noisebake.bake;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.NoisebakeException;

/** Hears how a run goes, in the order of its jobs, on the thread that started it. */
public interface Listener {
  void file(Baked baked);

  default void warning(String message) {}

  /** Rendering starts; {@code progress} may be asked from any thread until the run ends. */
  default void started(Progress progress) {}

  /** All that was asked for so far has been reported, and the run may wait for more. */
  default void idle() {}

  /** The contact sheet has been written, or in a dry run would be. */
  default void sheet(Path page) {}

  /** Every file of a batch's line has been reported; or the line has failed. */
  default void line(long number, @Nullable NoisebakeException failure) {}

  /** A watch has baked, or failed to, and waits for the next save. */
  default void watching(@Nullable NoisebakeException failure) {}
}
