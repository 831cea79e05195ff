package org.noisebake.image.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.noisebake.image.Compression;
import org.noisebake.image.Shape;
import org.noisebake.image.TexelFormat;

/** KTX 2.0 without supercompression. Levels are stored smallest first; frames are layers. */
public record Ktx2(Shape shape, boolean colour) implements Container {
  public static final String MAGIC = "\u00abKTX 20\u00bb\r\n\u001a\n";
  public static final int LEVEL_INDEX = 80;
  public static final int LEVEL_ENTRY = 24;

  /** The one key and its value, 20 bytes and so in need of no padding. */
  private static final String WRITER = "KTXwriter\0noisebake\0";

  // From the Khronos Data Format specification.
  private static final int DESCRIPTOR_VERSION = 2;
  private static final int MODEL_RGBSDA = 1;
  private static final int MODEL_BC4 = 131;
  private static final int MODEL_BC5 = 132;
  private static final int MODEL_BC7 = 134;
  private static final int PRIMARIES_UNSPECIFIED = 0;
  private static final int PRIMARIES_BT709 = 1;
  private static final int TRANSFER_LINEAR = 1;
  private static final int TRANSFER_SRGB = 2;
  private static final int CHANNEL_ALPHA = 15;
  private static final int SAMPLE_LINEAR = 0x10;
  private static final int SAMPLE_SIGNED_FLOAT = 0xc0;

  @Override
  public ByteBuffer header() {
    ByteBuffer header = ByteBuffer.allocate(headerBytes()).order(ByteOrder.LITTLE_ENDIAN);
    header.put(MAGIC.getBytes(ISO_8859_1));
    header.putInt(TexelFormat.of(shape, colour).vulkan()).putInt(shape.depth().bytes());
    header.putInt(shape.width()).putInt(shape.height());
    header.putInt(shape.slices() > 1 ? shape.slices() : 0);
    header.putInt(shape.frames() > 1 ? shape.frames() : 0);
    header.putInt(shape.faces()).putInt(shape.levels()).putInt(0);
    header.putInt(descriptorOffset()).putInt(descriptorBytes());
    header.putInt(descriptorOffset() + descriptorBytes()).putInt(Integer.BYTES + WRITER.length());
    header.position(LEVEL_INDEX);
    for (int level = 0; level < shape.levels(); level++) {
      long bytes = shape.level(level).bytes();
      header.putLong(offset(level, 0, 0)).putLong(bytes).putLong(bytes);
    }
    putDescriptor(header);
    return header.putInt(WRITER.length()).put(WRITER.getBytes(ISO_8859_1)).flip();
  }

  @Override
  public long offset(int level, int frame, int face) {
    long offset = aligned(headerBytes());
    for (int smaller = shape.levels() - 1; smaller > level; smaller--) {
      offset = aligned(offset + shape.level(smaller).bytes());
    }
    return offset + shape.level(level).imageBytes() * shape.image(frame, face);
  }

  /** A level starts at a multiple of 4 and of a block's size, which is a power of two. */
  private long aligned(long offset) {
    int unit = Math.max(4, shape.blockBytes());
    return (offset + unit - 1) & -unit;
  }

  private void putDescriptor(ByteBuffer header) {
    boolean srgb = colour && !shape.depth().isFloat();
    header.putInt(descriptorBytes()).putInt(0);
    header.putShort((short) DESCRIPTOR_VERSION).putShort((short) (descriptorBytes() - 4));
    header.put((byte) model()).put((byte) (colour ? PRIMARIES_BT709 : PRIMARIES_UNSPECIFIED));
    header.put((byte) (srgb ? TRANSFER_SRGB : TRANSFER_LINEAR)).put((byte) 0); // straight alpha
    byte lastTexel = (byte) (shape.compression().side - 1);
    header.put(lastTexel).put(lastTexel).putShort((short) 0); // a block's four dimensions
    header.putLong(shape.blockBytes()); // in one plane
    int bits = 8 * shape.blockBytes() / samples();
    int largest = bits < Integer.SIZE ? (1 << bits) - 1 : -1;
    for (int channel = 0; channel < samples(); channel++) {
      int type = channel < 3 ? channel : CHANNEL_ALPHA | (srgb ? SAMPLE_LINEAR : 0);
      header.putShort((short) (channel * bits)).put((byte) (bits - 1));
      if (shape.depth().isFloat()) {
        header.put((byte) (type | SAMPLE_SIGNED_FLOAT)).putInt(0).putFloat(-1).putFloat(1);
      } else {
        header.put((byte) type).putInt(0).putInt(0).putInt(largest);
      }
    }
  }

  private int model() {
    return switch (shape.compression()) {
      case NONE -> MODEL_RGBSDA;
      case BC4 -> MODEL_BC4;
      case BC5 -> MODEL_BC5;
      case BC7 -> MODEL_BC7;
    };
  }

  /** The parts of a block that the descriptor lists. BC7 does not keep its channels apart. */
  private int samples() {
    return shape.compression() == Compression.BC7 ? 1 : shape.channels();
  }

  private int descriptorOffset() {
    return LEVEL_INDEX + LEVEL_ENTRY * shape.levels();
  }

  private int descriptorBytes() {
    return 28 + 16 * samples();
  }

  private int headerBytes() {
    return descriptorOffset() + descriptorBytes() + Integer.BYTES + WRITER.length();
  }
}
