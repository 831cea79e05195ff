package org.noisebake.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.noisebake.error.InputException;
import org.noisebake.file.AtomicFile;
import org.noisebake.file.Failures;
import org.noisebake.file.FolderMutex;

/** New lines for a lock file, which replace those with the same paths and leave the others. */
public final class LockUpdate implements AutoCloseable {
  private static final int FLUSH_CHARS = 1 << 16;

  private final Path file;
  private SortedLines lines = new SortedLines();

  private LockUpdate(Path file) {
    this.file = file;
  }

  /** Starts an update. It fails now, not after the work, if the file is there and is no lock. */
  public static LockUpdate of(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder; give the lock a file's name");
    }
    LockUpdate update = new LockUpdate(file);
    update.current().close();
    return update;
  }

  /** Puts the lines of other locks into {@code file}, with their paths made relative to it. */
  public static void merge(List<Path> locks, Path file) {
    try (LockUpdate update = of(file)) {
      for (Path other : locks) {
        try (LockFile lock = LockFile.read(other)) {
          for (LockLine line = lock.lines.first(); line != null; line = lock.lines.after(line)) {
            update.putAgreeing(LockLine.of(line.digest(), other.resolveSibling(line.path()), file));
          }
        }
      }
      update.commit();
    }
  }

  private void putAgreeing(LockLine line) {
    lines.add(line);
    if (lines.digests(line.path()).size() > 1) {
      throw new InputException(
          "the locks disagree on " + line.path() + "; start each shard with no lock of its own");
    }
  }

  /** Records an image's digest, at most once between commits. Any thread may call it. */
  public synchronized void put(Path image, String digest) {
    lines.add(LockLine.of(digest, image, file));
  }

  /** Rewrites the file with the lines put since the last commit. Other processes take turns. */
  public synchronized void commit() {
    try {
      boolean exists = Files.exists(file);
      if (exists && !Files.isRegularFile(file)) {
        rewrite();
      } else {
        Path real = exists ? file.toRealPath() : file.toAbsolutePath();
        FolderMutex.run(real.resolveSibling(""), this::rewrite);
      }
    } catch (IOException e) {
      throw Failures.writing(file, e);
    }
    lines.close();
    lines = new SortedLines();
  }

  @Override
  public synchronized void close() {
    lines.close();
  }

  private LockFile current() {
    return Files.isRegularFile(file) ? LockFile.read(file) : new LockFile(file);
  }

  private void rewrite() {
    AtomicFile pending = AtomicFile.of(file);
    try (LockFile older = current()) {
      StringBuilder text = new StringBuilder(LockFile.VERSION_LINE).append('\n');
      for (String comment : older.comments) {
        text.append(comment).append('\n');
      }
      long position = 0;
      LockLine old = older.lines.first();
      LockLine fresh = lines.first();
      while (old != null || fresh != null) {
        if (old != null && (fresh == null || old.path().compareTo(fresh.path()) <= 0)) {
          if (fresh == null || !old.path().equals(fresh.path())) {
            text.append(old).append('\n');
          }
          old = older.lines.after(old);
        } else if (fresh != null) {
          text.append(fresh).append('\n');
          fresh = lines.after(fresh);
        }
        if (text.length() > FLUSH_CHARS) {
          position = flush(text, pending, position);
        }
      }
      flush(text, pending, position);
      pending.commit();
    } finally {
      pending.abort();
    }
  }

  private static long flush(StringBuilder text, AtomicFile file, long position) {
    byte[] bytes = text.toString().getBytes(UTF_8);
    text.setLength(0);
    file.write(position, ByteBuffer.wrap(bytes));
    return position + bytes.length;
  }
}
