package org.noisebake.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.noisebake.file.AtomicFile;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.Images;
import org.noisebake.image.write.Container;
import org.noisebake.image.write.Raw;

/** An image in memory: its shape and its plain samples. */
public record DecodedImage(Shape shape, ByteBuffer bytes) {
  public DecodedImage {
    bytes = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  public static DecodedImage blank(Shape shape) {
    return new DecodedImage(shape, ByteBuffer.allocate((int) shape.bytes()));
  }

  /** Any bytes at all, the same ones each time. */
  public static DecodedImage random(Shape shape) {
    byte[] bytes = new byte[(int) shape.bytes()];
    new Random(1).nextBytes(bytes);
    return new DecodedImage(shape, ByteBuffer.wrap(bytes));
  }

  /** A file as our readers give it. */
  public static DecodedImage read(Path file) {
    try (ImageReader reader = Images.open(file)) {
      ByteBuffer bytes = ByteBuffer.allocate((int) reader.shape().bytes());
      reader.copyTo(bytes::put);
      return new DecodedImage(reader.shape(), bytes.flip());
    }
  }

  public ImageReader reader() {
    return Images.of(shape, bytes);
  }

  public byte[] array() {
    byte[] array = new byte[bytes.limit()];
    bytes.get(0, array);
    return array;
  }

  /** All samples as numbers, integers from 0 to 1. */
  public double[] values() {
    int size = shape.depth().bytes();
    return IntStream.range(0, bytes.limit() / size)
        .mapToDouble(i -> shape.depth().value(bytes, i * size))
        .toArray();
  }

  /** A sample of the largest level; {@code y} goes on through slices, faces and frames. */
  public double at(int x, int y, int channel) {
    int offset = y * shape.rowBytes() + x * shape.texelBytes() + channel * shape.depth().bytes();
    return shape.depth().value(bytes, offset);
  }

  public DecodedImage level(int level) {
    int start = (int) new Raw(shape).offset(level, 0, 0);
    return new DecodedImage(
        shape.level(level), bytes.slice(start, (int) shape.level(level).bytes()));
  }

  /** Writes a raw, KTX2 or DDS file. */
  public Path write(Path path, Format format, boolean colour) {
    Container container = Container.of(format, shape, colour);
    AtomicFile file = AtomicFile.of(path);
    file.write(0, container.header());
    int at = 0;
    for (int level = 0; level < shape.levels(); level++) {
      int size = (int) shape.level(level).imageBytes();
      for (int image = 0; image < shape.frames() * shape.faces(); image++, at += size) {
        long offset = container.offset(level, image / shape.faces(), image % shape.faces());
        file.write(offset, bytes.slice(at, size));
      }
    }
    file.commit();
    return path;
  }
}
