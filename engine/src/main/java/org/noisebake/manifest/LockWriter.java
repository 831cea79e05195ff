package org.noisebake.manifest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.TextFile;

/** Writes a lock file anew, from its older lines and the fresh ones that replace some of them. */
final class LockWriter {
  private final TextFile text;
  private final LineSource fresh;
  private @Nullable LockLine nextFresh;

  private LockWriter(TextFile text, List<SortedLines> updates) {
    this.text = text;
    List<LineSource> sources = new ArrayList<>();
    for (SortedLines update : updates) {
      sources.add(update.sorted());
    }
    fresh = LineSource.merge(sources);
    nextFresh = fresh.next();
  }

  /**
   * Replaces the file.
   *
   * @param updates oldest first
   * @param kept the only images whose older lines stay; null for all
   */
  static void rewrite(Path file, List<SortedLines> updates, @Nullable LockedPaths kept) {
    if (!Files.isRegularFile(file)) {
      write(file, () -> null, Set.of(), updates, kept);
      return;
    }
    // A lock is sorted unless someone has edited or joined it, so as a rule one pass will do.
    try (LockReader older = new LockReader(file)) {
      if (write(file, older, older.comments, updates, kept)) {
        return;
      }
    }
    try (LockFile older = LockFile.read(file)) {
      write(file, older.lines.sorted(), older.comments, updates, kept);
    }
  }

  /** Gives up, and returns false, if an older line is out of order or a comment follows one. */
  private static boolean write(
      Path file,
      LineSource older,
      Set<String> comments,
      List<SortedLines> updates,
      @Nullable LockedPaths kept) {
    try (TextFile text = TextFile.of(file)) {
      LockLine line = older.next();
      int leadingComments = comments.size();
      text.append(LockReader.VERSION_LINE + "\n");
      for (String comment : comments) {
        text.append(comment + "\n");
      }
      LockWriter writer = new LockWriter(text, updates);
      for (LockLine previous = null; line != null; previous = line, line = older.next()) {
        int order = previous == null ? 1 : line.path().compareTo(previous.path());
        if (order < 0) {
          return false;
        }
        boolean replaced = writer.writeFreshBefore(line.path());
        boolean repeated = order == 0 && line.equals(previous);
        if (!replaced && !repeated && (kept == null || kept.contains(line))) {
          text.append(line.toString()).append("\n");
        }
      }
      writer.writeFreshBefore(null);
      if (comments.size() > leadingComments) {
        return false;
      }
      text.commitDurably();
      return true;
    }
  }

  /** Writes the fresh lines before a path, or all, and says whether the next one has that path. */
  private boolean writeFreshBefore(@Nullable String path) {
    while (nextFresh != null && (path == null || nextFresh.path().compareTo(path) < 0)) {
      LockLine line = nextFresh;
      nextFresh = fresh.next();
      if (nextFresh == null || !nextFresh.path().equals(line.path())) {
        text.append(line.toString()).append("\n");
      }
    }
    return nextFresh != null && nextFresh.path().equals(path);
  }
}
