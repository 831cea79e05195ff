package org.noisebake.image.read;

import java.nio.ByteBuffer;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.image.TexelFormat;
import org.noisebake.image.write.Dds;
import org.noisebake.image.write.Ktx2;

/** Reads raw files, and KTX2 and DDS files in the texel formats that are written. */
final class ContainerReader implements ImageReader {
  /** Where the rows of one image start. */
  interface ImageOffsets {
    long offset(int level, int frame, int face);
  }

  /** Where a KTX2 header gives the offset of its data format descriptor. */
  private static final int KTX2_DESCRIPTOR = 48;

  /** Where that descriptor names its colour primaries; 0 is for data. */
  private static final int KTX2_PRIMARIES = 13;

  /** Where a DDS header gives its alpha mode; 0 is for data. */
  private static final int DDS_ALPHA_MODE = Dds.DX10_HEADER + 16;

  private final InputFile file;
  private final Shape shape;
  private final ImageTags tags;
  private final ImageOffsets offsets;
  private int level;
  private int image;
  private long withinImage;

  ContainerReader(InputFile file, Shape shape, ImageTags tags, ImageOffsets offsets) {
    this.tags = tags;
    this.file = file;
    this.shape = shape;
    this.offsets = offsets;
  }

  static ContainerReader ktx2(InputFile file) {
    ByteBuffer header = file.read(0, Ktx2.LEVEL_INDEX).position(Ktx2.MAGIC.length());
    int vulkan = header.getInt();
    header.getInt(); // the size of a sample, which the format implies
    int width = file.side(Integer.toUnsignedLong(header.getInt()));
    int height = count(file, header.getInt());
    int slices = count(file, header.getInt());
    int frames = header.getInt();
    int faces = header.getInt();
    int levels = header.getInt();
    if (header.getInt() != 0) {
      throw file.unreadable("it is supercompressed, which is not read");
    }
    for (TexelFormat format : TexelFormat.ALL) {
      if (format.vulkan() == vulkan) {
        Shape shape = shape(file, width, height, slices, faces, frames, levels, format);
        ByteBuffer index = file.read(Ktx2.LEVEL_INDEX, (long) Ktx2.LEVEL_ENTRY * shape.levels());
        long descriptor = Integer.toUnsignedLong(header.getInt(KTX2_DESCRIPTOR));
        boolean colour = format.srgb() || file.read(descriptor + KTX2_PRIMARIES, 1).get() != 0;
        return new ContainerReader(
            file,
            shape,
            ImageTags.of(Format.KTX2, colour, false),
            (level, frame, face) ->
                index.getLong(level * Ktx2.LEVEL_ENTRY)
                    + shape.level(level).imageBytes() * shape.image(frame, face));
      }
    }
    throw unknownFormat(file, "VkFormat " + vulkan);
  }

  static ContainerReader dds(InputFile file) {
    ByteBuffer header = file.read(0, Dds.DX10_HEADER);
    int code = header.getInt(Dds.PIXEL_FORMAT + 8);
    boolean flatBc4 = code == Dds.ATI1 && header.getInt(Dds.CAPS2) == 0;
    if (code != Dds.DX10 && !flatBc4) {
      throw file.unreadable("only DDS with a DX10 header, or of one BC4 picture, is read");
    }
    int height = file.side(Integer.toUnsignedLong(header.getInt(12)));
    int width = file.side(Integer.toUnsignedLong(header.getInt(16)));
    int levels = header.getInt(28);
    if (flatBc4) {
      Dds layout = new Dds(shape(file, width, height, 1, 1, 1, levels, TexelFormat.BC4), false);
      return new ContainerReader(
          file, layout.shape(), ImageTags.of(Format.DDS, false, false), layout::offset);
    }
    header = file.read(0, Dds.HEADER_BYTES);
    int dxgi = header.position(Dds.DX10_HEADER).getInt();
    int slices = header.getInt() == Dds.TEXTURE_3D ? count(file, header.getInt(24)) : 1;
    int faces = (header.getInt() & Dds.MISC_CUBE) != 0 ? 6 : 1;
    for (TexelFormat format : TexelFormat.ALL) {
      if (format.dxgi() == dxgi) {
        Shape shape = shape(file, width, height, slices, faces, header.getInt(), levels, format);
        boolean colour = format.srgb() || header.getInt(DDS_ALPHA_MODE) != 0;
        Dds layout = new Dds(shape, colour);
        return new ContainerReader(
            file,
            shape,
            ImageTags.of(Format.DDS, colour, false),
            (level, frame, face) -> Dds.HEADER_BYTES + layout.imageOffset(level, frame, face));
      }
    }
    throw unknownFormat(file, "DXGI format " + dxgi);
  }

  /** A side for which a header may say 0 and mean 1. */
  private static int count(InputFile file, int texels) {
    return file.side(Math.max(1, Integer.toUnsignedLong(texels)));
  }

  private static Shape shape(
      InputFile file,
      int width,
      int height,
      int slices,
      int faces,
      int frames,
      int levels,
      TexelFormat format) {
    int longest = Math.max(width, Math.max(height, slices));
    int fullChain = Integer.SIZE - Integer.numberOfLeadingZeros(longest);
    if ((faces != 1 && faces != 6) || frames < 0 || levels < 0 || levels > fullChain) {
      throw file.unreadable("its header is damaged");
    }
    Shape shape =
        new Shape(
            width,
            height,
            slices,
            faces,
            Math.max(1, frames),
            Math.max(1, levels),
            format.channels(),
            format.depth(),
            format.compression());
    file.require(0, (long) ((double) shape.imageBytes() * faces * shape.frames()));
    return shape;
  }

  private static RuntimeException unknownFormat(InputFile file, String format) {
    return file.unreadable(
        "it is in "
            + format
            + "; only BC4, BC5, BC7, and R, RG and RGBA at 8, 16, half and float are read");
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public ImageTags tags() {
    return tags;
  }

  @Override
  public void read(ByteBuffer rows) {
    for (int end = rows.limit(); rows.position() < end; rows.limit(end)) {
      long imageBytes = shape.level(level).imageBytes();
      int count = (int) Math.min(rows.remaining(), imageBytes - withinImage);
      long start = offsets.offset(level, image / shape.faces(), image % shape.faces());
      file.read(start + withinImage, rows.limit(rows.position() + count));
      withinImage += count;
      if (withinImage == imageBytes) {
        withinImage = 0;
        image = (image + 1) % (shape.frames() * shape.faces());
        level += image == 0 ? 1 : 0;
      }
    }
  }

  @Override
  public void close() {
    file.close();
  }
}
