package org.noisebake.compare;

import java.util.List;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;
import org.noisebake.syntax.Values;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Tolerance;

/**
 * All that comparing two images has found.
 *
 * @param channels those that were compared
 * @param obstacle why no texels were compared; empty if they were
 * @param tags how the files differ in what they say of their samples; empty if they do not
 */
public record ImageDifference(
    Shape expected,
    Shape actual,
    List<String> channels,
    Tolerance tolerance,
    ErrorTally errors,
    String obstacle,
    String tags) {
  /** Which two images are compared. */
  public enum Pairing {
    /** Files from any program, whose colour tags are ignored. */
    FILES,
    /** Two raw files, whose width is unknown. */
    RAW_FILES,
    /** A golden, and a render that must be tagged as it is. */
    GOLDEN
  }

  /**
   * Reads both images to their ends, and leaves them open.
   *
   * @param prefetch whether a large image is decoded on a thread of its own
   */
  public static ImageDifference of(
      ImageReader expected,
      ImageReader actual,
      Tolerance tolerance,
      Pairing pairing,
      boolean prefetch) {
    Shape a = expected.shape();
    Shape b = actual.shape();
    List<String> channels = ChannelMap.common(expected, actual);
    ErrorTally errors = new ErrorTally(channels.size(), tolerance);
    String obstacle = "";
    if (!isOneSize(a, b)) {
      obstacle = "the sizes differ: " + Description.shapes(a, b);
    } else if (a.compression() != b.compression()) {
      obstacle = "the compression differs, and blocks are not decoded: " + Description.shapes(a, b);
    } else if (a.isCompressed()) {
      requireMeaning(tolerance, a.depth(), b.depth());
      BlockWalker.walk(expected, actual, errors);
    } else if (channels.isEmpty()) {
      obstacle =
          "the channels differ: expected "
              + String.join(", ", ChannelMap.names(expected, actual))
              + "; got "
              + String.join(", ", ChannelMap.names(actual, expected));
    } else {
      requireMeaning(tolerance, a.depth(), b.depth());
      RowWalker.walk(expected, actual, channels, errors, prefetch);
    }
    String tags = Description.tags(expected.tags(), actual.tags(), pairing == Pairing.GOLDEN);
    return new ImageDifference(a, b, channels, tolerance, errors, obstacle, tags);
  }

  /** What comparing an image with itself would find. */
  public static ImageDifference none(Shape shape) {
    ErrorTally errors = new ErrorTally(shape.channels(), Tolerance.EXACT);
    errors.texels = shape.texels();
    return new ImageDifference(shape, shape, List.of(), Tolerance.EXACT, errors, "", "");
  }

  /** Refuses a tolerance under which no two images of these depths could differ. */
  public static void requireMeaning(Tolerance tolerance, Depth one, Depth other) {
    if (tolerance.error() >= 1 && !one.isFloat() && !other.isFloat()) {
      String typed = Values.show(tolerance.error());
      throw new InputException(
          "--tolerance "
              + typed
              + " lets black pass for white, since samples run from 0 to 1; write "
              + typed
              + "/255 for levels of 8 bits, or "
              + typed
              + "/65535 for those of 16");
    }
  }

  private static boolean isOneSize(Shape a, Shape b) {
    return a.width() == b.width()
        && a.height() == b.height()
        && a.slices() == b.slices()
        && a.faces() == b.faces()
        && a.frames() == b.frames()
        && a.levels() == b.levels();
  }

  public Difference summarize(Pairing pairing) {
    boolean comparable = obstacle.isEmpty();
    boolean tolerated = 100.0 * errors.failed <= tolerance.failPercent() * errors.texels;
    return new Difference(
        comparable && tags.isEmpty() && tolerated,
        comparable,
        errors.texels,
        errors.failed,
        errors.largest,
        errors.mean(),
        errors.psnr(),
        Description.of(this, pairing == Pairing.RAW_FILES));
  }
}
