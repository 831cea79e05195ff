package org.noisebake.manifest;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;

/** A lock file as read, in which lines can be looked up. One thread at a time. */
public final class LockFile implements AutoCloseable {
  final SortedLines lines = new SortedLines();
  final Set<String> comments = new LinkedHashSet<>();
  private final Path file;

  private LockFile(Path file) {
    this.file = file;
  }

  /** Reads a lock: an {@code InputException} names the line that is not part of one. */
  public static LockFile read(Path file) {
    LockFile lock = new LockFile(file);
    try (LockReader reader = new LockReader(file)) {
      for (LockLine line = reader.next(); line != null; line = reader.next()) {
        lock.lines.add(line);
      }
      lock.comments.addAll(reader.comments);
      return lock;
    } catch (RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** The line that is recorded for an image, if any. */
  public @Nullable LockLine find(Path image) {
    LockLine found = null;
    for (LockLine line : lines.find(LockLine.pathIn(file, image))) {
      found = found == null ? line : reconcile(found, line);
    }
    return found;
  }

  /** Passes on, in order and once for each path, the lines of the images that are not in a set. */
  public void forEachBut(LockedPaths images, Consumer<LockLine> action) {
    LineSource source = lines.sorted();
    LockLine next = source.next();
    while (next != null) {
      LockLine line = next;
      boolean wanted = !images.contains(line);
      for (next = source.next();
          next != null && next.path().equals(line.path());
          next = source.next()) {
        line = wanted ? reconcile(line, next) : line;
      }
      if (wanted) {
        action.accept(line);
      }
    }
  }

  @Override
  public void close() {
    lines.close();
  }

  private LockLine reconcile(LockLine one, LockLine other) {
    LockLine agreed = one.reconcile(other);
    if (agreed == null) {
      throw new InputException(
          file
              + " has two digests for "
              + one.path()
              + "; delete the stale line, or bake it again");
    }
    return agreed;
  }
}
