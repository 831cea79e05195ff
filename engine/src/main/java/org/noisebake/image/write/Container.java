package org.noisebake.image.write;

import java.nio.ByteBuffer;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;

/** A file that holds plain samples or blocks, each image at a place known in advance. */
public interface Container {
  /**
   * The layout of a raw, KTX2 or DDS file.
   *
   * @param colour whether the samples are a colour: sRGB-encoded at integer depths and linear at
   *     float ones, with straight alpha
   */
  static Container of(Format format, Shape shape, boolean colour) {
    return switch (format) {
      case RAW -> new Raw(shape);
      case KTX2 -> new Ktx2(shape, colour);
      case DDS -> new Dds(shape, colour);
      case PNG, APNG, EXR -> throw new IllegalArgumentException(format + " is deflated");
    };
  }

  /** The bytes at the start of the file. A gap between them and an image reads as zeros. */
  ByteBuffer header();

  /** Where the rows of one image start, slice after slice with no padding. */
  long offset(int level, int frame, int face);
}
