package org.noisebake.image.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Walks a PNG's chunks, checks the CRC of each one that is read, and inflates its image data. */
final class PngChunks implements AutoCloseable {
  static final String MAGIC = "\u0089PNG\r\n\u001a\n";
  private static final int BLOCK = 1 << 17;

  private final InputFile file;
  private final ByteBuffer block;
  private final CRC32 crc = new CRC32();
  private final Inflater inflater = new Inflater();
  private long blockEnd = MAGIC.length();
  private String type = "";
  private long unread = -4;

  PngChunks(InputFile file) {
    this.file = file;
    block = ByteBuffer.allocate((int) Math.min(BLOCK, file.size())).flip();
  }

  /** Moves to the next chunk, past what is left of this one, and returns its type. */
  String next() {
    long skip = unread + 4;
    int buffered = (int) Math.min(skip, block.remaining());
    block.position(block.position() + buffered);
    blockEnd += skip - buffered;
    fill(8);
    unread = Integer.toUnsignedLong(block.getInt());
    type = new String(block.array(), block.position(), 4, ISO_8859_1);
    crc.reset();
    crc.update(take(4));
    return type;
  }

  /** The whole of a small chunk, big-endian. */
  ByteBuffer data() {
    if (unread > block.capacity() - 4) {
      throw damaged();
    }
    return ByteBuffer.allocate((int) unread).put(part((int) unread)).flip();
  }

  /** Starts on the compressed stream that begins in this chunk. */
  void startImage() {
    inflater.reset();
    skipSequenceNumber();
  }

  /** Fills {@code count} bytes from the compressed stream, which may span chunks of one type. */
  void inflate(byte[] into, int count) {
    for (int done = 0; done < count; ) {
      if (inflater.finished()) {
        throw file.unreadable("it has fewer rows than its header claims");
      }
      done += inflateSome(into, done, count - done);
    }
  }

  /** Reads to the end of the compressed stream and its chunk, where the checksums are. */
  void finishImage() {
    byte[] surplus = new byte[64];
    while (!inflater.finished()) {
      if (inflateSome(surplus, 0, surplus.length) > 0) {
        throw file.unreadable("it has more rows than its header claims");
      }
    }
    while (unread > 0) {
      part((int) Math.min(unread, BLOCK / 2));
    }
  }

  private int inflateSome(byte[] into, int offset, int count) {
    try {
      int done = inflater.inflate(into, offset, count);
      if (done == 0 && !inflater.finished()) {
        if (inflater.needsDictionary()) {
          throw damaged();
        } else if (inflater.needsInput()) {
          feed();
        }
      }
      return done;
    } catch (DataFormatException e) {
      throw damaged();
    }
  }

  private void feed() {
    while (unread == 0) {
      if (!type.equals(next())) {
        throw file.unreadable("its image data is cut short");
      }
      skipSequenceNumber();
    }
    inflater.setInput(part((int) Math.min(unread, BLOCK / 2)));
  }

  private void skipSequenceNumber() {
    if (type.equals("fdAT")) {
      if (unread < 4) {
        throw damaged();
      }
      part(4);
    }
  }

  /** The chunk's next bytes, valid until the next call. */
  private ByteBuffer part(int count) {
    fill(count + 4);
    ByteBuffer part = take(count);
    crc.update(part.duplicate());
    unread -= count;
    if (unread == 0 && block.getInt(block.position()) != (int) crc.getValue()) {
      throw damaged();
    }
    return part;
  }

  private ByteBuffer take(int count) {
    ByteBuffer taken = block.slice(block.position(), count);
    block.position(block.position() + count);
    return taken;
  }

  private void fill(int count) {
    if (block.remaining() < count) {
      file.require(blockEnd, count - block.remaining());
      block.compact();
      int more = (int) Math.min(block.remaining(), file.size() - blockEnd);
      file.read(blockEnd, block.limit(block.position() + more));
      blockEnd += more;
      block.flip();
    }
  }

  RuntimeException damaged() {
    return file.unreadable("its " + type + " chunk is damaged");
  }

  @Override
  public void close() {
    inflater.end();
    file.close();
  }
}
