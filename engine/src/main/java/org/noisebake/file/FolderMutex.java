package org.noisebake.file;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Lets processes take turns at reading, changing and replacing a file in a folder.
 *
 * <p>The turn is a lock on a hidden file, which its holder deletes before letting go. So whoever
 * gets the lock must check that the name still leads to the file that it locked.
 */
public final class FolderMutex {
  private static final String NAME = ".noisebake.mutex";

  private FolderMutex() {}

  /** Waits for the folder's turn, making the folder if need be, and runs {@code action}. */
  public static synchronized void run(Path folder, Runnable action) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path file = folder.resolve(NAME);
    InUseRetries retries = new InUseRetries(file);
    while (true) {
      try {
        if (tryTurn(file, action)) {
          return;
        }
      } catch (FileSystemException refused) {
        // On Windows a deleted file keeps its name, and cannot be opened, until all have closed it.
        retries.pauseAfter(refused);
      }
    }
  }

  /** Returns false if the file that it locked had been deleted by an earlier holder. */
  private static boolean tryTurn(Path file, Runnable action) throws IOException {
    try (FileChannel held = FileChannel.open(file, CREATE, WRITE)) {
      held.lock();
      // Both stay open to the end: closing either would drop the lock.
      try (FileChannel named = FileChannel.open(file, CREATE, WRITE)) {
        if (!isLockedHere(named)) {
          return false;
        }
        try {
          action.run();
          return true;
        } finally {
          Temporaries.deleteIfPossible(file);
        }
      }
    }
  }

  private static boolean isLockedHere(FileChannel channel) throws IOException {
    try {
      channel.tryLock();
      return false;
    } catch (OverlappingFileLockException sameFile) {
      return true;
    }
  }
}
