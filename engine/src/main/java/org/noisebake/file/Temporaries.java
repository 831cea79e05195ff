package org.noisebake.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Names temporary files, and clears away those of killed runs.
 *
 * <p>A run holds a lock on each of its temporary files, which the kernel drops when the run dies.
 * So one that can be locked is abandoned. A run never opens its own by name, because closing any
 * descriptor of a file drops the process's locks on it.
 */
final class Temporaries {
  private static final String PREFIX = ".noisebake-";
  private static final String SUFFIX = ".tmp";
  private static final int REMEMBERED_FOLDERS = 4096;
  private static final String OURS =
      PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";
  private static final AtomicLong COUNT = new AtomicLong();
  private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

  private Temporaries() {}

  static Path folderOf(Path file) {
    Path parent = file.getParent();
    return parent == null ? file.getFileSystem().getPath(".") : parent;
  }

  /** A fresh name for a file, or for a folder of such files. */
  static Path in(Path folder) {
    return folder.resolve(OURS + COUNT.getAndIncrement() + SUFFIX);
  }

  /** Deletes a file or an empty folder that does no harm if it stays. */
  static void deleteIfPossible(Path path) {
    try {
      Files.deleteIfExists(path);
    } catch (IOException ignored) {
      // It is in use, or holds a file that is still being written.
    }
  }

  /** Deletes the abandoned files in a folder, unless this run has done so lately. */
  static void sweep(Path folder) {
    if (!SWEPT.add(folder)) {
      return;
    }
    if (SWEPT.size() > REMEMBERED_FOLDERS) {
      SWEPT.clear();
    }
    deleteAbandonedIn(folder);
  }

  private static void deleteAbandonedIn(Path folder) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = entry.getFileName().toString();
        if (name.startsWith(PREFIX) && name.endsWith(SUFFIX) && !name.startsWith(OURS)) {
          deleteIfAbandoned(entry);
        }
      }
    } catch (IOException | DirectoryIteratorException ignored) {
      // A folder that is absent or cannot be listed has nothing that we can clear.
    }
  }

  private static void deleteIfAbandoned(Path file) {
    if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
      // If its run is alive, that makes it again.
      deleteAbandonedIn(file);
      deleteIfPossible(file);
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
      if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
        Files.delete(file);
      }
    } catch (IOException | OverlappingFileLockException ignored) {
      // It is gone already, or it is not ours to delete.
    }
  }
}
