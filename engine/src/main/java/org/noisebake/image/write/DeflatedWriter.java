package org.noisebake.image.write;

import java.util.List;

/** Writes a file whose pictures are cut into bands of rows, predicted and deflated elsewhere. */
public interface DeflatedWriter {
  /** The rows in every band but a picture's last: a power of two that the shape alone settles. */
  int bandRows();

  /** The bytes of a row once it is predicted. */
  int predictedRowBytes();

  /** Whether each band is a stream of its own; if not, each picture is. */
  boolean streamsEachBand();

  /**
   * Gives the segments of the next bands their place in the file. Calls come in order and are
   * quick; the task that is returned does the work, on any thread.
   */
  Runnable place(List<Deflated> segments);
}
