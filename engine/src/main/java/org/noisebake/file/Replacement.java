package org.noisebake.file;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/** A temporary file beside a regular file's name, renamed to it when it is whole. */
final class Replacement implements Destination {
  /** The size of an older file that is not there. */
  static final long ABSENT = -1;

  private static final int MOST_ATTEMPTS = 16;
  private static final Set<StandardOpenOption> NEW = Set.of(CREATE_NEW, READ, WRITE);

  private final Path target;
  private final long olderSize;
  private final Path temporary;
  private final FileChannel channel;
  private boolean renamed;

  /** The temporary file goes in {@code bench}: the target's folder, or a folder within that. */
  Replacement(Path target, long olderSize, Path bench) throws IOException {
    this.target = target;
    this.olderSize = olderSize;
    Temporaries.sweep(Temporaries.folderOf(target));
    temporary = Temporaries.in(bench);
    channel = create(temporary, bench);
    try {
      channel.tryLock();
    } catch (IOException ignored) {
      // Where the file system has no locks, no other run can take one to sweep this file away.
    }
  }

  private static FileChannel create(Path file, Path folder) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return FileChannel.open(file, NEW);
      } catch (NoSuchFileException noFolder) {
        // Other runs' sweeps may take an empty bench away again.
        if (attempt == MOST_ATTEMPTS) {
          throw noFolder;
        }
        Files.createDirectories(folder);
      }
    }
  }

  @Override
  public void write(long position, ByteBuffer bytes) throws IOException {
    Transfers.write(channel, position, bytes);
  }

  @Override
  public void sync() throws IOException {
    channel.force(true);
  }

  @Override
  public boolean commit() throws IOException {
    if (olderSize != ABSENT) {
      if (equalsOlder()) {
        return false;
      }
      keepPermissions();
    }
    try {
      rename();
    } catch (NoSuchFileException swept) {
      // Another run swept the file between its creation and its lock. The bytes are still open.
      Replacement second = new Replacement(target, ABSENT, Temporaries.folderOf(target));
      try {
        Transfers.copy(channel, Channels.newOutputStream(second.channel));
        second.rename();
      } finally {
        second.release();
      }
    }
    return true;
  }

  /** Renames before closing, so that the lock covers the whole life of the temporary name. */
  private synchronized void rename() throws IOException {
    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    renamed = true;
    try {
      channel.close();
    } catch (IOException lateWriteError) {
      Files.deleteIfExists(target);
      throw lateWriteError;
    }
  }

  private boolean equalsOlder() throws IOException {
    if (channel.size() != olderSize) {
      return false;
    }
    try (FileChannel older = FileChannel.open(target, READ)) {
      return older.size() == olderSize && Transfers.equal(channel, older, olderSize);
    } catch (IOException unreadable) {
      return false;
    }
  }

  private void keepPermissions() {
    try {
      Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
    } catch (IOException | UnsupportedOperationException ignored) {
      // The new file has the usual permissions instead.
    }
  }

  @Override
  public synchronized void release() {
    if (renamed) {
      return;
    }
    try (channel) {
      Files.deleteIfExists(temporary);
    } catch (IOException ignored) {
      // The next run's sweep takes it.
    }
  }
}
