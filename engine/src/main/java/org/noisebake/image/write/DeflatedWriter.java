package org.noisebake.image.write;

import java.util.List;

/** Writes a file whose pictures are cut into blocks of rows, predicted and deflated elsewhere. */
public interface DeflatedWriter {
  /** The rows in every block but a picture's last: a power of two that the shape alone settles. */
  int blockRows();

  /** The bytes of a row once it is predicted. */
  int predictedRowBytes();

  /** Whether each block is a stream of its own; if not, each picture is. */
  boolean streamsEachBlock();

  /**
   * Gives the segments of the next blocks their place in the file. Calls come in order and are
   * quick; the task that is returned does the work, on any thread.
   */
  Runnable place(List<Deflated> segments);
}
