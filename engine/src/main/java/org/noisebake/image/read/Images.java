package org.noisebake.image.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.noisebake.image.Depth;
import org.noisebake.image.Digest;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.image.write.Dds;
import org.noisebake.image.write.Ktx2;
import org.noisebake.image.write.Raw;

/** Opens images. A raw file is known by its extension, and any other by its first bytes. */
public final class Images {
  private static final List<String> RAW = List.of("raw", "r16", "r32");
  private static final List<String> OTHERS = List.of("png", "apng", "exr", "ktx2", "dds");
  private static final int BLOCK = 1 << 18;

  private Images() {}

  /** Whether a file's extension is that of an image. */
  public static boolean isImage(Path path) {
    return isRaw(path) || OTHERS.contains(extension(path));
  }

  public static boolean isRaw(Path path) {
    return RAW.contains(extension(path));
  }

  /** Whether a file starts as a PNG, APNG, EXR, KTX2 or DDS file does, whatever its name. */
  public static boolean hasHeader(Path path) {
    try (InputFile file = new InputFile(path)) {
      String magic = magic(file);
      return Stream.of(PngChunks.MAGIC, ExrHeader.MAGIC, Ktx2.MAGIC, Dds.MAGIC)
          .anyMatch(magic::startsWith);
    }
  }

  private static String magic(InputFile file) {
    return new String(file.read(0, Math.min(12, file.size())).array(), ISO_8859_1);
  }

  /** Opens a PNG, APNG, EXR, KTX2 or DDS file. */
  public static ImageReader open(Path path) {
    return open(path, false);
  }

  /** Opens those, a raw file, or a JPEG, TGA, BMP or HDR file. */
  public static ImageReader openPicture(Path path) {
    return isRaw(path) ? openRaw(path, rawShape(path)) : open(path, true);
  }

  private static ImageReader open(Path path, boolean throughStb) {
    InputFile file = new InputFile(path);
    try {
      String magic = magic(file);
      if (magic.startsWith(PngChunks.MAGIC)) {
        return new PngReader(file);
      } else if (magic.startsWith(ExrHeader.MAGIC)) {
        return new ExrReader(file);
      } else if (magic.startsWith(Ktx2.MAGIC)) {
        return ContainerReader.ktx2(file);
      } else if (magic.startsWith(Dds.MAGIC)) {
        return ContainerReader.dds(file);
      } else if (magic.startsWith("version http")) {
        throw file.unreadable("it is a Git LFS pointer; run `git lfs pull`");
      } else if (!throughStb) {
        throw file.unreadable(
            "it is not PNG, EXR, KTX2 or DDS, and its name does not end in .raw, .r16 or .r32");
      } else if (StbReader.MAGICS.stream().anyMatch(magic::startsWith)
          || extension(path).equals("tga")) {
        return new StbReader(file);
      }
      throw file.unreadable(
          "it is not PNG, JPEG, BMP, HDR, EXR, KTX2 or DDS, and its name does not end in .tga, .raw, .r16 or .r32");
    } catch (BufferUnderflowException e) {
      file.close();
      throw file.unreadable("its header is damaged");
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Opens a raw file as {@code wanted} if it is just that long, and else with no shape given. */
  public static ImageReader openRaw(Path path, Shape wanted) {
    boolean fits = !wanted.isCompressed() && path.toFile().length() == wanted.bytes();
    Shape shape = fits ? wanted : rawShape(path);
    return new ContainerReader(new InputFile(path), shape, ImageTags.NONE, new Raw(shape)::offset);
  }

  /**
   * A shape for a raw file that comes with none: one channel, as near to square as its length
   * allows. {@code .r16} and {@code .r32} give the depth; any other file is taken as bytes.
   */
  public static Shape rawShape(Path path) {
    Depth depth =
        switch (extension(path)) {
          case "r16" -> Depth.U16;
          case "r32" -> Depth.FLOAT;
          default -> Depth.U8;
        };
    try (InputFile file = new InputFile(path)) {
      long samples = file.size() / depth.bytes();
      file.require(
          0, Math.max(1, (file.size() + depth.bytes() - 1) / depth.bytes()) * depth.bytes());
      long width = (long) Math.sqrt((double) samples);
      while (samples % width != 0) {
        width--;
      }
      if (samples / width > Integer.MAX_VALUE) {
        throw file.unreadable("its length is not that of an image");
      }
      return Shape.flat((int) width, (int) (samples / width), 1, depth);
    }
  }

  /** Reads plain samples that are in memory: those that remain in {@code samples}. */
  public static ImageReader of(Shape shape, ByteBuffer samples) {
    return of(shape, ImageTags.NONE, samples);
  }

  public static ImageReader of(Shape shape, ImageTags tags, ByteBuffer samples) {
    if (samples.remaining() != shape.bytes()) {
      throw new IllegalArgumentException(samples.remaining() + " bytes do not fill " + shape);
    }
    return new InMemory(shape, tags, samples.slice());
  }

  /** The {@link Digest} of a file's pixels. */
  public static String digest(Path path) {
    return digest(path, isRaw(path) ? Format.RAW : Format.PNG);
  }

  /** The {@link Digest} of a file that is raw or not as {@code format} says, whatever its name. */
  public static String digest(Path path, Format format) {
    if (format == Format.RAW) {
      try (InputFile file = new InputFile(path)) {
        Digest digest = new Digest();
        ByteBuffer block = ByteBuffer.allocate((int) Math.min(BLOCK, file.size()));
        for (long at = 0; at < file.size(); at += BLOCK) {
          file.read(at, block.clear().limit((int) Math.min(BLOCK, file.size() - at)));
          digest.accept(block.flip());
        }
        return digest.hex();
      }
    }
    try (ImageReader image = open(path)) {
      return digest(image);
    }
  }

  /** Reads an image that is not raw to its end. */
  public static String digest(ImageReader image) {
    Digest digest = Digest.of(Format.PNG, image.shape());
    image.copyTo(digest);
    return digest.hex();
  }

  /** What follows the last dot of a file's name, in lower case; empty if there is none. */
  public static String extension(Path path) {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  private record InMemory(Shape shape, ImageTags tags, ByteBuffer samples) implements ImageReader {
    @Override
    public void read(ByteBuffer rows) {
      int count = rows.remaining();
      rows.put(samples.slice(samples.position(), count));
      samples.position(samples.position() + count);
    }
  }
}
