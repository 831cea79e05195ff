package org.noisebake.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/**
 * A temporary file beside a regular file's name, renamed to it when it is whole.
 *
 * <p>A network file system may report a failed write only when the file is closed. So an older file
 * is replaced only after a close has succeeded. A new name has nothing to lose: it is given first,
 * which saves opening the file twice, and taken back if the close fails.
 */
final class Replacement implements Destination {
  /** The size of an older file that is not there. */
  static final long ABSENT = -1;

  private static final int MAX_ATTEMPTS = 16;
  private static final Set<StandardOpenOption> NEW = Set.of(CREATE_NEW, READ, WRITE);

  private final Path target;
  private final long olderSize;
  private final Path temporary;
  private FileChannel channel;
  private boolean synced;
  private boolean renamed;

  /** The temporary file goes in {@code staging}: the target's folder, or a folder within that. */
  Replacement(Path target, long olderSize, Path staging) throws IOException {
    this.target = target;
    this.olderSize = olderSize;
    Temporaries.sweep(Temporaries.folderOf(target));
    temporary = Temporaries.in(staging);
    channel = create(temporary, staging);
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
        // Other runs' sweeps may take an empty staging folder away again.
        if (attempt == MAX_ATTEMPTS) {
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
    synced = true;
  }

  @Override
  public boolean commit() throws IOException {
    if (olderSize != ABSENT && equalsOlder()) {
      return false;
    }
    try {
      publish();
    } catch (NoSuchFileException swept) {
      // Another run swept the file away in a moment when it had no lock. The bytes are still open.
      Replacement second = new Replacement(target, olderSize, Temporaries.folderOf(target));
      try {
        Transfers.copy(channel, Channels.newOutputStream(second.channel));
        if (synced) {
          second.sync();
        }
        second.publish();
      } finally {
        second.release();
      }
    }
    return true;
  }

  private void publish() throws IOException {
    if (olderSize != ABSENT) {
      reopenForReading();
      keepPermissions();
    }
    InUseRetries retries = new InUseRetries(target);
    while (!renamed) {
      try {
        rename();
      } catch (FileSystemException refused) {
        retries.pauseAfter(refused);
      }
    }
    try {
      channel.close();
    } catch (IOException lateWriteError) {
      // Where there was an older file, this channel only read and the new file is known to be
      // whole.
      if (olderSize == ABSENT) {
        Files.deleteIfExists(target);
        throw lateWriteError;
      }
    }
  }

  /** Closes the channel that wrote, and with it the lock, but keeps the bytes within reach. */
  private synchronized void reopenForReading() throws IOException {
    FileChannel written = channel;
    channel = FileChannel.open(temporary, READ);
    written.close();
  }

  private synchronized void rename() throws IOException {
    Files.move(temporary, target, ATOMIC_MOVE, REPLACE_EXISTING);
    renamed = true;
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
    try (FileChannel closing = channel) {
      Files.deleteIfExists(temporary);
    } catch (IOException ignored) {
      // The next run's sweep takes it.
    }
  }
}
