package org.noisebake;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Objects;
import org.noisebake.bake.ImageShape;
import org.noisebake.compare.ImageDifference;
import org.noisebake.image.Digest;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.ImageTags;
import org.noisebake.image.read.Images;
import org.noisebake.run.bake.BakedFile;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Tolerance;

/** One file's samples in memory, just as a reader of that file would give them. */
public final class Pixels {
  private final Path path;
  private final ImageTags tags;
  private final Shape shape;
  private final ByteBuffer samples;

  Pixels(Path path, Shape shape, ImageTags tags, ByteBuffer samples) {
    this.path = path;
    this.tags = tags;
    this.shape = shape;
    this.samples = samples.order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The path that baking would have given the file. */
  public Path path() {
    return path;
  }

  public ImageShape shape() {
    return BakedFile.describe(shape);
  }

  /**
   * A read-only, little-endian view of all samples, in the order that {@link ImageShape} gives. A
   * compressed file has rows of blocks in place of rows of texels.
   */
  public ByteBuffer samples() {
    return samples.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * A sample of the first image, from its top left. Integer depths give 0 to 1.
   *
   * @throws IllegalStateException if the file is compressed
   */
  public double value(int x, int y, int channel) {
    if (shape.isCompressed()) {
      throw new IllegalStateException(
          path + " holds blocks, which are not decoded; for its texels, ask for compress(NONE)");
    }
    int at =
        Objects.checkIndex(y, shape.height()) * shape.rowBytes()
            + Objects.checkIndex(x, shape.width()) * shape.texelBytes()
            + Objects.checkIndex(channel, shape.channels()) * shape.depth().bytes();
    return shape.depth().value(samples, at);
  }

  /** The digest that a lock file and {@code noisebake hash} give for these pixels. */
  public String digest() {
    Digest digest = Digest.of(tags.format(), shape);
    digest.accept(samples());
    return digest.hex();
  }

  /** How these pixels differ from a golden image, of which any difference fails. */
  public Difference compare(Path golden) {
    return compare(golden, Tolerance.EXACT);
  }

  public Difference compare(Path golden, Tolerance tolerance) {
    try (ImageReader expected =
        Images.isRaw(golden) ? Images.openRaw(golden, shape) : Images.open(golden)) {
      ImageReader actual = Images.of(shape, tags, samples());
      return ImageDifference.of(expected, actual, tolerance, ImageDifference.Pairing.GOLDEN, true)
          .summarize(ImageDifference.Pairing.GOLDEN);
    }
  }
}
