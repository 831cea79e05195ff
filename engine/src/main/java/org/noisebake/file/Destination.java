package org.noisebake.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;

/** The ways in which finished bytes reach a name or a stream. */
sealed interface Destination
    permits Replacement, Destination.Stream, Destination.SpecialFile, Destination.Nowhere {
  /** As many links as Linux follows. */
  int MAX_LINKS = 40;

  void write(long position, ByteBuffer bytes) throws IOException;

  /** Waits until what was written would outlast a power cut, if it is bound for a disk. */
  default void sync() throws IOException {}

  /** Hands the bytes over. Returns false if the destination held the same bytes already. */
  boolean commit() throws IOException;

  /** Frees whatever is left, committed or not. Never blocks or fails. */
  void release();

  /**
   * Follows symbolic links from {@code path}, and opens what suits the thing at their end.
   *
   * @param staging where a temporary file for {@code path} itself would go
   */
  static Destination open(Path path, Path staging) throws IOException {
    for (int links = 0; links <= MAX_LINKS; links++) {
      BasicFileAttributes found;
      try {
        found = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      } catch (NoSuchFileException absent) {
        return new Replacement(path, Replacement.ABSENT, staging);
      }
      if (path.toString().startsWith("/dev/fd/")) {
        // On macOS a descriptor is no link: it takes on the attributes of its file.
        return new SpecialFile(path, new Spool());
      } else if (found.isRegularFile()) {
        return new Replacement(path, found.size(), staging);
      } else if (found.isDirectory()) {
        throw new FileSystemException(path.toString(), null, "it is a folder");
      } else if (path.toString().equals("/dev/null")) {
        return new Nowhere();
      } else if (!found.isSymbolicLink() || isDescriptor(path)) {
        return new SpecialFile(path, new Spool());
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
      staging = Temporaries.folderOf(path);
    }
    throw new FileSystemException(path.toString(), null, "its symbolic links form a loop");
  }

  /** Whether a link, such as the one behind /dev/stdout, stands for an open file and not a name. */
  private static boolean isDescriptor(Path link) throws IOException {
    Path folder = link.toAbsolutePath().resolveSibling(".").toRealPath();
    return (folder + "/").startsWith("/proc/");
  }

  /** A stream that someone else owns. */
  record Stream(OutputStream stream, Spool spool) implements Destination {
    @Override
    public void write(long position, ByteBuffer bytes) {
      spool.write(position, bytes);
    }

    @Override
    public boolean commit() throws IOException {
      spool.copyTo(stream);
      return true;
    }

    @Override
    public void release() {
      spool.close();
    }
  }

  /** A FIFO or a device. It is opened last, since opening a FIFO waits for its reader. */
  record SpecialFile(Path path, Spool spool) implements Destination {
    @Override
    public void write(long position, ByteBuffer bytes) {
      spool.write(position, bytes);
    }

    @Override
    public boolean commit() throws IOException {
      try (OutputStream stream = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
        spool.copyTo(stream);
      }
      return true;
    }

    @Override
    public void release() {
      spool.close();
    }
  }

  /** The null device, which needs no spool. */
  record Nowhere() implements Destination {
    @Override
    public void write(long position, ByteBuffer bytes) {
      bytes.position(bytes.limit());
    }

    @Override
    public boolean commit() {
      return true;
    }

    @Override
    public void release() {}
  }
}
