package org.noisebake.file;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Speeds up the writing of many files, no two with one name. Threads queue for a folder's lock to
 * look up, create and rename a file in it. So each thread makes its temporary files in a hidden
 * subfolder of its own, and in a folder that was empty nobody looks for an older file.
 */
public final class StagingFolders implements AutoCloseable {
  private static final int MAX_FOLDERS = 16;
  private static final Set<StagingFolders> OPEN = ConcurrentHashMap.newKeySet();

  private final Map<Path, Folder> folders = new ConcurrentHashMap<>();

  private record Folder(boolean wasEmpty, Map<Thread, Path> subfolders) {}

  static void closeAll() {
    for (StagingFolders staging : OPEN) {
      staging.close();
    }
  }

  Destination open(Path path) throws IOException {
    Path parent = Temporaries.folderOf(path);
    Folder folder = folders.get(parent);
    if (folder == null && folders.size() >= MAX_FOLDERS) {
      return Destination.open(path, parent);
    } else if (folder == null) {
      OPEN.add(this);
      folder = folders.computeIfAbsent(parent, StagingFolders::survey);
    }
    Path subfolder =
        folder
            .subfolders()
            .computeIfAbsent(Thread.currentThread(), thread -> Temporaries.in(parent));
    return folder.wasEmpty()
        ? new Replacement(path, Replacement.ABSENT, subfolder)
        : Destination.open(path, subfolder);
  }

  private static Folder survey(Path folder) {
    boolean empty;
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      empty = !entries.iterator().hasNext();
    } catch (IOException e) {
      empty = e instanceof NoSuchFileException;
    }
    return new Folder(empty, new ConcurrentHashMap<>());
  }

  /** Removes the subfolders, once their files are committed or aborted. */
  @Override
  public void close() {
    for (Folder folder : folders.values()) {
      for (Path subfolder : folder.subfolders().values()) {
        Temporaries.deleteIfPossible(subfolder);
      }
    }
    OPEN.remove(this);
  }
}
