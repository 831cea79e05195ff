package org.noisebake.file;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/**
 * Waits out Windows' refusal to touch a file that is open elsewhere, as it briefly is in a virus
 * scanner, an indexer or an editor that reloads it.
 *
 * <p>Java reports that refusal as a denial of access or as a bare {@link FileSystemException} in
 * the user's language, so it cannot be told from a lack of permission except by waiting.
 */
final class InUseRetries {
  static final String IN_USE = "it may be open in another program";

  private static final long TOTAL_MILLIS = 2000;
  private static final long LONGEST_PAUSE_MILLIS = 100;

  private final Path file;
  private long waitedMillis;

  InUseRetries(Path file) {
    this.file = file;
  }

  /** Returns, after a pause, if the operation that failed is worth another try. */
  void pauseAfter(FileSystemException failure) throws IOException {
    boolean mayBeInUse =
        failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
    if (!mayBeInUse || file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      throw failure;
    } else if (waitedMillis >= TOTAL_MILLIS) {
      throw new IOException(IN_USE, failure);
    }
    long pause = Math.min(waitedMillis + 1, LONGEST_PAUSE_MILLIS);
    waitedMillis += pause;
    try {
      Thread.sleep(pause);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the run was stopped");
    }
  }
}
