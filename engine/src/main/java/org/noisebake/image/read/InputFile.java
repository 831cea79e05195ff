package org.noisebake.image.read;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.file.Transfers;

/** An image file that is open for reading, and the checks that keep its header honest. */
final class InputFile implements AutoCloseable {
  private static final int MAX_SIDE = 131_072;
  private static final int MAX_HELD_BYTES = 1 << 30;

  private final Path path;
  private final FileChannel channel;
  private final long size;

  InputFile(Path path) {
    this.path = path;
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        throw unreadable(attributes.isDirectory() ? "it is a folder" : "it is not a regular file");
      }
      size = attributes.size();
      channel = FileChannel.open(path);
    } catch (IOException e) {
      throw Failures.reading(path, e);
    }
  }

  long size() {
    return size;
  }

  /** Fills what remains of {@code into}. */
  void read(long position, ByteBuffer into) {
    require(position, into.remaining());
    try {
      Transfers.read(channel, position, into);
    } catch (IOException e) {
      throw Failures.reading(path, e);
    }
  }

  /** Some bytes of the file, little-endian. */
  ByteBuffer read(long position, long count) {
    require(position, count);
    ByteBuffer bytes = ByteBuffer.wrap(allocate(count)).order(ByteOrder.LITTLE_ENDIAN);
    read(position, bytes);
    return bytes.flip();
  }

  /** Fails unless the file has these bytes. */
  void require(long position, long count) {
    if (position < 0 || count < 0 || count > size - position) {
      throw Failures.reading(path, new EOFException());
    }
  }

  /** A side of the image as the header gives it, if it is within the limit. */
  int side(long texels) {
    if (texels > MAX_SIDE) {
      throw new InputException(
          path + " claims a side of " + texels + " texels; the limit is " + MAX_SIDE);
    } else if (texels < 1) {
      throw unreadable("its header gives it no texels");
    }
    return (int) texels;
  }

  /** Room for a part of the image that cannot be streamed, if it is within the limit. */
  byte[] allocate(long bytes) {
    requireHoldable((double) bytes);
    return new byte[(int) bytes];
  }

  void requireHoldable(double bytes) {
    long limit = Math.min(MAX_HELD_BYTES, Runtime.getRuntime().maxMemory() / 5);
    if (bytes > limit) {
      throw new InputException(
          path
              + " needs "
              + ((long) bytes >> 20)
              + " MiB at once to be read; the limit is "
              + (limit >> 20)
              + " MiB");
    }
  }

  FileException unreadable(String reason) {
    return new FileException("cannot read " + path + ": " + reason);
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException ignored) {
      // Nothing was written, so nothing is lost.
    }
  }
}
