package org.noisebake.image;

import java.util.List;

/** A texel layout that GPUs sample, with its numbers in Vulkan (for KTX2) and DXGI (for DDS). */
public record TexelFormat(
    int channels, Depth depth, Compression compression, boolean srgb, int vulkan, int dxgi) {
  public static final TexelFormat BC4 = blocks(Compression.BC4, false, 139, 80);

  public static final List<TexelFormat> ALL =
      List.of(
          plain(1, Depth.U8, false, 9, 61),
          plain(2, Depth.U8, false, 16, 49),
          plain(4, Depth.U8, false, 37, 28),
          plain(4, Depth.U8, true, 43, 29),
          plain(1, Depth.U16, false, 70, 56),
          plain(2, Depth.U16, false, 77, 35),
          plain(4, Depth.U16, false, 91, 11),
          plain(1, Depth.HALF, false, 76, 54),
          plain(2, Depth.HALF, false, 83, 34),
          plain(4, Depth.HALF, false, 97, 10),
          plain(1, Depth.FLOAT, false, 100, 41),
          plain(2, Depth.FLOAT, false, 103, 16),
          plain(4, Depth.FLOAT, false, 109, 2),
          BC4,
          blocks(Compression.BC5, false, 141, 83),
          blocks(Compression.BC7, false, 145, 98),
          blocks(Compression.BC7, true, 146, 99));

  private static TexelFormat plain(int channels, Depth depth, boolean srgb, int vulkan, int dxgi) {
    return new TexelFormat(channels, depth, Compression.NONE, srgb, vulkan, dxgi);
  }

  private static TexelFormat blocks(Compression compression, boolean srgb, int vulkan, int dxgi) {
    return new TexelFormat(compression.channels, Depth.U8, compression, srgb, vulkan, dxgi);
  }

  /** The format of a shape's texels. Only 8-bit colour has an sRGB one. */
  public static TexelFormat of(Shape shape, boolean colour) {
    boolean srgb = colour && shape.depth() == Depth.U8;
    for (TexelFormat format : ALL) {
      if (format.channels == shape.channels()
          && format.depth == shape.depth()
          && format.compression == shape.compression()
          && format.srgb == srgb) {
        return format;
      }
    }
    throw new IllegalArgumentException("no GPU format holds " + shape);
  }
}
