package org.noisebake.filter.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.noisebake.error.InputException;
import org.noisebake.filter.Extent;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.FilterProgram;
import org.noisebake.filter.PassPlanner;
import org.noisebake.filter.Plane;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.Images;

/**
 * {@code image}: a file's first picture and its mips, laid out as {@code image/box.glsl} says. The
 * samples stream to the device as they are, and are converted there.
 */
public final class ImageFile implements FilterProgram {
  /** The width and height, and room for the start of each level. */
  private static final int LEVEL_STARTS = 2;

  private static final int HEADER_WORDS = 32;

  /** With its mips, this fits in the largest plane. */
  private static final long MOST_TEXELS = 16_384L * 12_000;

  private static final int UPLOAD_BYTES = 1 << 18;

  /** In place of a channel, as {@code unpack.comp} has them. */
  private static final int ZERO = -1;

  private static final int ONE = -2;

  /** The flags of {@code unpack.comp}. */
  private static final int FLOATS = 1;

  private static final int COLOUR = 2;
  private static final int PREMULTIPLIED = 4;
  private static final int NORMAL = 8;

  @Override
  public void checkFile(Path path) {
    try (ImageReader reader = Images.openPicture(path)) {
      requireUsable(path, reader.shape());
    }
  }

  private static void requireUsable(Path path, Shape shape) {
    if (shape.isCompressed()) {
      throw new InputException(
          path + " holds compressed blocks, which image does not read; save it without them");
    } else if ((long) shape.width() * shape.height() > MOST_TEXELS) {
      throw new InputException(
          path
              + " has "
              + shape.width()
              + "x"
              + shape.height()
              + " texels; the limit is "
              + MOST_TEXELS);
    }
  }

  @Override
  public List<Plane> run(FilterContext context) {
    Path path = context.file("path");
    String as = context.choice("as");
    try (ImageReader reader = Images.openPicture(path)) {
      Shape shape = reader.shape();
      requireUsable(path, shape);
      Extent full = new Extent(shape.width(), shape.height(), false, false);
      int levels =
          1
              + Integer.SIZE
              - Integer.numberOfLeadingZeros(Math.max(full.width(), full.height()) - 1);
      int[] header = new int[HEADER_WORDS];
      header[0] = full.width();
      header[1] = full.height();
      int words = HEADER_WORDS;
      for (int i = 0; i < levels; i++) {
        header[LEVEL_STARTS + i] = words;
        words += level(full, i).width() * level(full, i).height();
      }
      Plane[] planes =
          new Plane[as.equals("scalar") ? 1 : as.equals("rgba") || as.equals("data") ? 4 : 3];
      for (int i = 0; i < planes.length; i++) {
        planes[i] =
            context.newPlane(Math.min(words, Extent.MOST_SIDE), 1 + (words - 1) / Extent.MOST_SIDE);
      }
      ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * HEADER_WORDS);
      bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(header);
      copy(context, bytes, HEADER_WORDS, planes[0]);
      unpack(context, reader, as, planes);
      for (int i = 1; i < levels; i++) {
        Extent above = level(full, i - 1);
        for (Plane plane : planes) {
          context.run(
              new FilterPass("image/halve", level(full, i))
                  .writes(plane)
                  .ints(above.width(), above.height())
                  .ints(header[LEVEL_STARTS + i - 1], header[LEVEL_STARTS + i])
                  .touching(10));
        }
      }
      return List.of(planes);
    }
  }

  private static Extent level(Extent full, int level) {
    return new Extent(full.runs(0, 1 << level), full.runs(1, 1 << level), false, false);
  }

  /** Puts rows of so many little-endian words at the top left of a plane. */
  static void copy(PassPlanner context, ByteBuffer words, int width, Plane plane) {
    int rowBytes = Integer.BYTES * width;
    int height = words.remaining() / rowBytes;
    for (int y = 0; y < height; y += UPLOAD_BYTES / rowBytes) {
      int rows = Math.min(height - y, UPLOAD_BYTES / rowBytes);
      context.run(
          new FilterPass("image/copy", new Extent(width, rows, false, false))
              .writes(plane)
              .ints(y)
              .uploads(words.slice(y * rowBytes, rows * rowBytes)));
    }
  }

  private static void unpack(FilterContext context, ImageReader reader, String as, Plane[] planes) {
    Shape shape = reader.shape();
    int flags = shape.depth().isFloat() ? FLOATS : 0;
    flags |= as.equals("colour") || as.equals("rgba") ? COLOUR : as.equals("normal") ? NORMAL : 0;
    flags |= reader.tags().format() == Format.EXR ? PREMULTIPLIED : 0;
    int stripRows = Math.min(shape.height(), Math.max(1, UPLOAD_BYTES / shape.rowBytes()));
    ByteBuffer samples =
        ByteBuffer.allocate(stripRows * shape.rowBytes()).order(ByteOrder.LITTLE_ENDIAN);
    for (int y = 0; y < shape.height(); y += stripRows) {
      int rows = Math.min(stripRows, shape.height() - y);
      reader.read(samples.clear().limit(rows * shape.rowBytes()));
      context.run(
          new FilterPass("image/unpack", new Extent(shape.width(), rows, false, false))
              .writes(planes)
              .ints(sources(reader))
              .ints(shape.channels(), shape.depth().bytes(), flags)
              .ints(HEADER_WORDS + y * shape.width())
              .uploads(samples.flip())
              .touching(8 * planes.length));
    }
  }

  /** The channels that give red, green, blue and alpha. */
  private static int[] sources(ImageReader reader) {
    return switch (reader.shape().channels()) {
      case 1 -> new int[] {0, 0, 0, ONE};
      case 2 -> reader.isGreyAndAlpha() ? new int[] {0, 0, 0, 1} : new int[] {0, 1, ZERO, ONE};
      case 3 -> new int[] {0, 1, 2, ONE};
      default -> new int[] {0, 1, 2, 3};
    };
  }
}
