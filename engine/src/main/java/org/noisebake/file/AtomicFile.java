package org.noisebake.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.FileException;

/**
 * A file that appears whole under its name or not at all. An older file stays until then.
 *
 * <p>Nothing is opened before the first write, which also makes the folders. A symbolic link, a
 * FIFO or a device is written through, not replaced. A write or commit that fails aborts the file.
 */
public final class AtomicFile implements Sink {
  private static final Set<AtomicFile> OPEN = ConcurrentHashMap.newKeySet();
  private static volatile boolean stopping;

  private final @Nullable Path path;
  private final @Nullable StagingFolders staging;
  private @Nullable Destination destination;
  private @Nullable FileException failure;
  private boolean finished;

  private AtomicFile(
      @Nullable Path path, @Nullable StagingFolders staging, @Nullable Destination destination) {
    this.path = path;
    this.staging = staging;
    this.destination = destination;
  }

  /** A file that will be at {@code path}. */
  public static AtomicFile of(Path path) {
    return of(path, null);
  }

  /** The same, for one of many files. */
  public static AtomicFile of(Path path, @Nullable StagingFolders staging) {
    return new AtomicFile(path, staging, null);
  }

  /** Bytes that go to {@code stream} at the commit, which flushes it and leaves it open. */
  public static AtomicFile of(OutputStream stream) {
    return new AtomicFile(null, null, new Destination.Stream(stream, new Spool()));
  }

  /** Writes and commits a file whose bytes are all at hand. */
  public static void save(Path path, byte[] bytes) {
    AtomicFile file = of(path);
    file.write(0, ByteBuffer.wrap(bytes));
    file.commit();
  }

  /** Aborts every open file and refuses all later ones, for good: it is for a shutdown hook. */
  public static void abortAll() {
    stopping = true;
    for (AtomicFile file : OPEN) {
      file.abort();
    }
    StagingFolders.closeAll();
  }

  @Override
  public void write(long position, ByteBuffer bytes) {
    try {
      destination().write(position, bytes);
    } catch (IOException e) {
      throw fail(Failures.writing(this, e));
    } catch (FileException e) {
      throw fail(e);
    }
  }

  /**
   * Gives the file its name. Call it once, after the last write has returned.
   *
   * @return false if an older file had the same bytes, and so was left alone with its dates
   */
  public boolean commit() {
    try {
      return destination().commit();
    } catch (IOException e) {
      throw fail(Failures.writing(this, e));
    } finally {
      abort();
    }
  }

  /** As {@link #commit}, but the bytes reach the disk before the name does. */
  public boolean commitDurably() {
    try {
      destination().sync();
    } catch (IOException e) {
      throw fail(Failures.writing(this, e));
    }
    return commit();
  }

  /** Drops what was written. Safe at any time and from any thread; after a commit it is idle. */
  public synchronized void abort() {
    finished = true;
    if (destination != null) {
      destination.release();
      destination = null;
    }
    OPEN.remove(this);
  }

  private synchronized Destination destination() throws IOException {
    if (destination != null) {
      return destination;
    }
    // Joining before the flag is read means that abortAll either sees this file or stops it here.
    OPEN.add(this);
    if (finished || stopping) {
      throw fail(new FileException("cannot write " + this + ": the run was stopped"));
    }
    Path name = Objects.requireNonNull(path);
    destination =
        staging == null ? Destination.open(name, Temporaries.folderOf(name)) : staging.open(name);
    return destination;
  }

  /** Aborts, and returns the first failure: those of other threads only follow from it. */
  private synchronized FileException fail(FileException latest) {
    if (failure == null) {
      failure = latest;
    }
    abort();
    return failure;
  }

  @Override
  public String toString() {
    return path == null ? "the output stream" : path.toString();
  }
}
