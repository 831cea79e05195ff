package org.noisebake.manifest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.file.FolderMutex;

/**
 * New lines for a lock file, which replace those with the same paths and leave the others. Any
 * thread may put lines, and never waits for a commit that is under way.
 */
public final class LockUpdate implements AutoCloseable {
  /** A larger lock takes longer to rewrite than a small job takes to bake. */
  private static final long SMALL_BYTES = 1 << 18;

  private static final long DELAY_MILLIS = 1000;

  private final Path file;

  /** Held for the whole of a commit. It guards {@link #uncommitted} and {@link #closed}. */
  private final Object committing = new Object();

  private final List<SortedLines> uncommitted = new ArrayList<>();
  private boolean closed;
  private SortedLines fresh = new SortedLines();
  private boolean hasFresh;
  private boolean commitIsDue;

  private LockUpdate(Path file) {
    this.file = file;
  }

  /** Starts an update. It fails now, not after the work, if the file is there and is no lock. */
  public static LockUpdate of(Path file) {
    if (Files.isRegularFile(file)) {
      try (LockReader reader = new LockReader(file)) {
        while (reader.next() != null) {
          // Reading a line checks it.
        }
      }
    }
    return new LockUpdate(file);
  }

  /** Puts the lines of other locks into {@code file}, with their paths made relative to it. */
  public static void merge(List<Path> locks, Path file) {
    try (LockUpdate update = of(file);
        SortedLines all = new SortedLines()) {
      for (Path other : locks) {
        try (LockReader reader = new LockReader(other)) {
          for (LockLine line = reader.next(); line != null; line = reader.next()) {
            all.add(
                new LockLine(line.digest(), line.tags(), LockLine.pathIn(file, line.image(other))));
          }
        }
      }
      LineSource sorted = all.sorted();
      LockLine last = null;
      for (LockLine line = sorted.next(); line != null; line = sorted.next()) {
        last = last != null && last.path().equals(line.path()) ? last.reconcile(line) : line;
        if (last == null) {
          throw new InputException(
              "the locks disagree on "
                  + line.path()
                  + "; start each shard with no lock of its own");
        }
        update.add(last);
      }
      update.commit(null);
    }
  }

  /** Records an image. Of two records with one path, the later counts. */
  public void put(Path image, String digest, String tags) {
    add(new LockLine(digest, tags, LockLine.pathIn(file, image)));
  }

  private synchronized void add(LockLine line) {
    fresh.add(line);
    hasFresh = true;
  }

  /**
   * Rewrites the file with the lines put so far. Other processes take turns.
   *
   * @param kept the only images whose older lines stay; null for all
   */
  public void commit(@Nullable LockedPaths kept) {
    synchronized (committing) {
      takeFresh();
      try {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
          LockWriter.rewrite(file, uncommitted, kept);
        } else {
          Path real = exists ? file.toRealPath() : file.toAbsolutePath();
          FolderMutex.run(
              real.resolveSibling(""), () -> LockWriter.rewrite(file, uncommitted, kept));
        }
      } catch (IOException e) {
        throw Failures.writing(file, e);
      }
      dropUncommitted();
    }
  }

  /** Commits, unless the file has every line already. */
  public void commitIfChanged() {
    synchronized (committing) {
      takeFresh();
      if (!uncommitted.isEmpty() && !closed) {
        commit(null);
      }
    }
  }

  /** Commits a small lock now, and a large one soon on another thread, so that no job waits. */
  public void commitSoon() {
    if (file.toFile().length() <= SMALL_BYTES) {
      commitIfChanged();
      return;
    }
    synchronized (this) {
      if (hasFresh && !commitIsDue) {
        commitIsDue = true;
        CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS)
            .execute(this::commitLate);
      }
    }
  }

  @Override
  public void close() {
    synchronized (committing) {
      closed = true;
      takeFresh();
      dropUncommitted();
    }
  }

  private void commitLate() {
    try {
      commitIfChanged();
    } catch (FileException | InputException ignored) {
      // The lines are kept, so the run's last commit writes them or reports why it cannot.
    }
    synchronized (this) {
      commitIsDue = false;
    }
    commitSoon();
  }

  private synchronized void takeFresh() {
    if (hasFresh) {
      uncommitted.add(fresh);
      fresh = new SortedLines();
      hasFresh = false;
    }
  }

  private void dropUncommitted() {
    for (SortedLines lines : uncommitted) {
      lines.close();
    }
    uncommitted.clear();
  }
}
