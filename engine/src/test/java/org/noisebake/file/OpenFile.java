package org.noisebake.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;

/** A channel of a {@link WindowsDisk}. Unlike Jimfs's own, it knows when a file is locked twice. */
final class OpenFile extends FileChannel {
  final Path path;
  private final WindowsDisk disk;
  private final FileChannel inner;
  private final boolean failsAtClose;
  private volatile boolean locked;

  OpenFile(WindowsDisk disk, Path path, FileChannel inner, boolean failsAtClose) {
    this.disk = disk;
    this.path = path;
    this.inner = inner;
    this.failsAtClose = failsAtClose;
  }

  @Override
  protected void implCloseChannel() throws IOException {
    disk.closed(this);
    try (inner) {
      if (failsAtClose) {
        inner.truncate(0);
        throw new IOException("Disk quota exceeded");
      }
    }
  }

  @Override
  public FileLock lock(long position, long size, boolean shared) throws IOException {
    if (disk.open.stream().anyMatch(other -> other.locked && other.path.equals(path))) {
      throw new OverlappingFileLockException();
    }
    locked = true;
    return inner.lock(position, size, shared);
  }

  @Override
  public FileLock tryLock(long position, long size, boolean shared) throws IOException {
    return lock(position, size, shared);
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    return inner.read(into);
  }

  @Override
  public int read(ByteBuffer into, long position) throws IOException {
    return inner.read(into, position);
  }

  @Override
  public long read(ByteBuffer[] into, int offset, int length) {
    throw new UnsupportedOperationException();
  }

  @Override
  public int write(ByteBuffer bytes) throws IOException {
    return inner.write(bytes);
  }

  @Override
  public int write(ByteBuffer bytes, long position) throws IOException {
    return inner.write(bytes, position);
  }

  @Override
  public long write(ByteBuffer[] bytes, int offset, int length) {
    throw new UnsupportedOperationException();
  }

  @Override
  public long size() throws IOException {
    return inner.size();
  }

  @Override
  public void force(boolean metadata) throws IOException {
    inner.force(metadata);
  }

  @Override
  public long position() throws IOException {
    return inner.position();
  }

  @Override
  public FileChannel position(long position) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileChannel truncate(long size) {
    throw new UnsupportedOperationException();
  }

  @Override
  public long transferTo(long position, long count, WritableByteChannel to) {
    throw new UnsupportedOperationException();
  }

  @Override
  public long transferFrom(ReadableByteChannel from, long position, long count) {
    throw new UnsupportedOperationException();
  }

  @Override
  public MappedByteBuffer map(MapMode mode, long position, long size) {
    throw new UnsupportedOperationException();
  }
}
