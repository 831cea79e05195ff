package org.noisebake.image;

import java.util.List;

/** A texel layout that GPUs sample, with its numbers in Vulkan (for KTX2) and DXGI (for DDS). */
public record TexelFormat(int channels, Depth depth, boolean srgb, int vulkan, int dxgi) {
  public static final List<TexelFormat> ALL =
      List.of(
          new TexelFormat(1, Depth.U8, false, 9, 61),
          new TexelFormat(2, Depth.U8, false, 16, 49),
          new TexelFormat(4, Depth.U8, false, 37, 28),
          new TexelFormat(4, Depth.U8, true, 43, 29),
          new TexelFormat(1, Depth.U16, false, 70, 56),
          new TexelFormat(2, Depth.U16, false, 77, 35),
          new TexelFormat(4, Depth.U16, false, 91, 11),
          new TexelFormat(1, Depth.HALF, false, 76, 54),
          new TexelFormat(2, Depth.HALF, false, 83, 34),
          new TexelFormat(4, Depth.HALF, false, 97, 10),
          new TexelFormat(1, Depth.FLOAT, false, 100, 41),
          new TexelFormat(2, Depth.FLOAT, false, 103, 16),
          new TexelFormat(4, Depth.FLOAT, false, 109, 2));

  /** The format of a shape's texels. Only 8-bit colour has an sRGB one. */
  static TexelFormat of(Shape shape, boolean colour) {
    boolean srgb = colour && shape.depth() == Depth.U8;
    for (TexelFormat format : ALL) {
      if (format.channels == shape.channels()
          && format.depth == shape.depth()
          && format.srgb == srgb) {
        return format;
      }
    }
    throw new IllegalArgumentException("no GPU format holds " + shape);
  }
}
