package org.noisebake.image.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.noisebake.image.Compression;
import org.noisebake.image.Shape;
import org.noisebake.image.TexelFormat;

/**
 * DDS. Each face of each frame is followed by its own mip chain. It has the DX10 header, unless it
 * is one flat picture of BC4: more programs know that by its older code, ATI1.
 */
public record Dds(Shape shape, boolean colour) implements Container {
  public static final String MAGIC = "DDS ";
  public static final int HEADER_BYTES = 148;
  public static final int PIXEL_FORMAT = 76;
  public static final int DX10_HEADER = 128;
  public static final int DX10 = 0x30315844;
  public static final int ATI1 = 0x31495441;
  public static final int CAPS2 = 112;
  public static final int TEXTURE_3D = 4;
  public static final int MISC_CUBE = 0x4;

  private static final int FOUR_CC = 0x4;
  private static final int TEXTURE_2D = 3;
  private static final int HAS_CAPS_SIZE_AND_FORMAT = 0x1007;
  private static final int HAS_PITCH = 0x8;
  private static final int HAS_LINEAR_SIZE = 0x80000;
  private static final int HAS_MIP_COUNT = 0x20000;
  private static final int HAS_DEPTH = 0x800000;
  private static final int CAPS_TEXTURE = 0x1000;
  private static final int CAPS_COMPLEX = 0x8;
  private static final int CAPS_MIPMAP = 0x400000;
  private static final int CAPS2_CUBE_WITH_ALL_FACES = 0xfe00;
  private static final int CAPS2_VOLUME = 0x200000;
  private static final int ALPHA_STRAIGHT = 1;

  @Override
  public ByteBuffer header() {
    boolean volume = shape.slices() > 1;
    boolean cube = shape.faces() > 1;
    boolean mips = shape.levels() > 1;
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    header.put(MAGIC.getBytes(ISO_8859_1)).putInt(124);
    // One field has the bytes of a row or, if it is compressed, of the largest picture.
    int measure = shape.isCompressed() ? HAS_LINEAR_SIZE : HAS_PITCH;
    long measured = shape.bytesOfRows(shape.isCompressed() ? shape.height() : 1);
    header.putInt(HAS_CAPS_SIZE_AND_FORMAT | measure | HAS_MIP_COUNT | (volume ? HAS_DEPTH : 0));
    header.putInt(shape.height()).putInt(shape.width()).putInt((int) measured);
    header.putInt(shape.slices()).putInt(shape.levels());
    header.position(PIXEL_FORMAT).putInt(32).putInt(FOUR_CC).putInt(isAti1() ? ATI1 : DX10);
    header.position(PIXEL_FORMAT + 32);
    header.putInt(
        CAPS_TEXTURE | (mips ? CAPS_MIPMAP : 0) | (mips || cube || volume ? CAPS_COMPLEX : 0));
    header.putInt((cube ? CAPS2_CUBE_WITH_ALL_FACES : 0) | (volume ? CAPS2_VOLUME : 0));
    header.position(DX10_HEADER).putInt(TexelFormat.of(shape, colour).dxgi());
    header.putInt(volume ? TEXTURE_3D : TEXTURE_2D).putInt(cube ? MISC_CUBE : 0);
    return header
        .putInt(shape.frames())
        .putInt(colour ? ALPHA_STRAIGHT : 0)
        .flip()
        .limit(headerBytes());
  }

  private boolean isAti1() {
    return shape.compression() == Compression.BC4
        && shape.slices() == 1
        && shape.faces() == 1
        && shape.frames() == 1;
  }

  private int headerBytes() {
    return isAti1() ? DX10_HEADER : HEADER_BYTES;
  }

  @Override
  public long offset(int level, int frame, int face) {
    return headerBytes() + imageOffset(level, frame, face);
  }

  /** The same, from the end of the header on. */
  public long imageOffset(int level, int frame, int face) {
    return chainBytes(shape.levels()) * shape.image(frame, face) + chainBytes(level);
  }

  private long chainBytes(int levels) {
    long bytes = 0;
    for (int level = 0; level < levels; level++) {
      bytes += shape.level(level).imageBytes();
    }
    return bytes;
  }
}
