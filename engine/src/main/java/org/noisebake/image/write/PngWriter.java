package org.noisebake.image.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.noisebake.file.Sink;
import org.noisebake.image.Shape;

/** PNG and APNG, one data chunk a segment. */
public final class PngWriter implements DeflatedWriter {
  private static final int BLOCK_BYTES = 1 << 20;
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final byte[] COLOUR_TYPES = {0, 4, 2, 6};
  private static final short FRAMES_A_SECOND = 30;

  private final Sink sink;
  private final Shape shape;
  private final boolean colour;
  private final Animation animation;
  private long position;
  private int frame;
  private int sequence;
  private int adler = 1;
  private boolean frameBegun;

  /** Whether a file is an APNG, and how often it plays. */
  public enum Animation {
    NONE,
    ONCE,
    LOOP
  }

  /** {@code colour} tags the file as sRGB. Data gets no chunk that would invite a conversion. */
  public PngWriter(Sink sink, Shape shape, boolean colour, Animation animation) {
    this.sink = sink;
    this.shape = shape;
    this.colour = colour;
    this.animation = animation;
  }

  @Override
  public int blockRows() {
    return Math.max(16, 2 * Integer.highestOneBit(BLOCK_BYTES / predictedRowBytes()));
  }

  @Override
  public int predictedRowBytes() {
    return 1 + shape.rowBytes();
  }

  @Override
  public boolean streamsEachBlock() {
    return false;
  }

  /** Bytes for the file, in which the chunk from {@code chunk} to {@code crc} lacks its CRC. */
  private record Framed(ByteBuffer bytes, int chunk, int crc, long position) {}

  @Override
  public Runnable place(List<Deflated> segments) {
    List<Framed> chunks = new ArrayList<>();
    for (Deflated segment : segments) {
      chunks.add(frame(segment));
    }
    return () -> {
      for (Framed framed : chunks) {
        putCrc(framed.bytes(), framed.chunk(), framed.crc());
        sink.write(framed.position(), framed.bytes());
      }
    };
  }

  private Framed frame(Deflated segment) {
    ByteBuffer before = ByteBuffer.allocate(Deflated.HEADROOM);
    if (position == 0) {
      putHeader(before);
    }
    if (!frameBegun && animation != Animation.NONE) {
      int chunk = begin(before, "fcTL");
      before.putInt(sequence++).putInt(shape.width()).putInt(shape.height()).putLong(0);
      end(before.putShort((short) 1).putShort(FRAMES_A_SECOND).putShort((short) 0), chunk);
    }
    int chunk = begin(before, frame == 0 ? "IDAT" : "fdAT");
    if (frame > 0) {
      before.putInt(sequence++);
    }
    if (!frameBegun) {
      before.putShort(Deflated.ZLIB_HEADER);
    }
    int start = Deflated.HEADROOM - before.position();
    ByteBuffer bytes = segment.buffer().order(ByteOrder.BIG_ENDIAN);
    bytes.put(start, before.array(), 0, before.position());
    bytes.position(Deflated.HEADROOM + segment.size());
    adler = segment.adlerAfter(adler);
    frameBegun = !segment.last();
    if (segment.last()) {
      bytes.putInt(adler);
      adler = 1;
      frame++;
    }
    int crc = bytes.position();
    bytes.putInt(start + chunk, crc - (start + chunk) - 8).putInt(0);
    if (frame == shape.frames()) {
      end(bytes, begin(bytes, "IEND"));
    }
    Framed framed = new Framed(bytes.flip().position(start), start + chunk, crc, position);
    position += bytes.remaining();
    return framed;
  }

  private void putHeader(ByteBuffer bytes) {
    int chunk = begin(bytes.putLong(SIGNATURE), "IHDR");
    bytes.putInt(shape.width()).putInt(shape.height());
    bytes.put((byte) (8 * shape.depth().bytes())).put(COLOUR_TYPES[shape.channels() - 1]);
    end(bytes.put(new byte[3]), chunk);
    if (colour) {
      chunk = begin(bytes, "sRGB");
      end(bytes.put((byte) 0), chunk);
    }
    if (animation != Animation.NONE) {
      chunk = begin(bytes, "acTL");
      end(bytes.putInt(shape.frames()).putInt(animation == Animation.LOOP ? 0 : 1), chunk);
    }
  }

  private static int begin(ByteBuffer bytes, String type) {
    int chunk = bytes.position();
    bytes.putInt(0).put(type.getBytes(US_ASCII));
    return chunk;
  }

  private static void end(ByteBuffer bytes, int chunk) {
    int crc = bytes.position();
    putCrc(bytes.putInt(chunk, crc - chunk - 8).putInt(0), chunk, crc);
  }

  private static void putCrc(ByteBuffer bytes, int chunk, int at) {
    CRC32 crc = new CRC32();
    crc.update(bytes.slice(chunk + 4, at - chunk - 4));
    bytes.putInt(at, (int) crc.getValue());
  }
}
