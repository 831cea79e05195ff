package org.noisebake.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import org.noisebake.compare.ErrorTally.FailedArea;
import org.noisebake.compare.ErrorTally.Worst;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;
import org.noisebake.image.Strip;
import org.noisebake.image.read.ImageTags;

/** A difference in words. */
final class Description {
  private static final List<String> FACES = List.of("+X", "-X", "+Y", "-Y", "+Z", "-Z");

  private Description() {}

  /**
   * Describes a difference; the first line stands alone as a summary.
   *
   * @param shapeless whether the images are raw files of unknown width, so that x and y mean little
   */
  static String of(ImageDifference difference, boolean shapeless) {
    if (!difference.obstacle().isEmpty()) {
      return difference.obstacle();
    }
    return (difference.tags().isEmpty() ? "" : difference.tags() + "\n")
        + texels(difference, shapeless);
  }

  /** The first way in which two files' tags differ; empty if there is none. */
  static String tags(ImageTags expected, ImageTags actual, boolean colourCounts) {
    if (colourCounts && expected.differsInColour(actual)) {
      return "the colour tags differ: expected "
          + (expected.colour() ? "colour; got data" : "data; got colour");
    } else if (expected.differsInLooping(actual)) {
      return "the animations differ: expected one that "
          + (expected.loops() ? "loops; got one that ends" : "ends; got one that loops");
    } else if (!expected.window().equals(actual.window())) {
      return "the windows differ: expected " + window(expected) + "; got " + window(actual);
    }
    return "";
  }

  private static String window(ImageTags tags) {
    return tags.window().isEmpty() ? "texels that fill their frame from 0,0" : tags.window();
  }

  static String shapes(Shape expected, Shape actual) {
    return "expected " + shape(expected) + "; got " + shape(actual);
  }

  private static String texels(ImageDifference difference, boolean shapeless) {
    ErrorTally errors = difference.errors();
    Worst worst = errors.worst;
    FailedArea blocks = errors.firstBlock;
    if (worst == null && blocks == null) {
      return "all " + errors.texels + " texels are equal";
    }
    StringBuilder text = new StringBuilder();
    text.append(errors.failed).append(" of ").append(errors.texels);
    text.append(shapeless ? " samples (" : " texels (");
    text.append(number(100.0 * errors.failed / errors.texels, 3)).append("%) ");
    if (blocks != null) {
      text.append("are in blocks that differ\n").append(where(blocks, errors.failedPictures));
      boolean tolerant = difference.tolerance().error() > 0;
      return text + (tolerant ? "\nblocks are not decoded, so --tolerance does not apply" : "");
    }
    return text.append("differ")
        .append(errors(difference, Objects.requireNonNull(worst), shapeless))
        .toString();
  }

  private static String errors(ImageDifference difference, Worst worst, boolean shapeless) {
    ErrorTally errors = difference.errors();
    StringBuilder text = new StringBuilder();
    if (difference.tolerance().error() > 0) {
      text.append(" by more than ").append(number(difference.tolerance().error(), 6));
    }
    text.append("\nlargest error ").append(number(errors.largest, 6)).append(steps(difference));
    if (shapeless) {
      text.append(" at sample ")
          .append((long) worst.y() * difference.expected().width() + worst.x());
    } else {
      text.append(" at x=").append(worst.x()).append(", y=").append(worst.y());
      text.append(channel(worst.channel(), difference.channels()))
          .append(picture(worst.box().picture));
    }
    text.append(": expected ").append(number(worst.expected(), 9));
    text.append(", got ").append(number(worst.actual(), 9));
    text.append("\nmean error ").append(number(errors.mean(), 6));
    text.append(", PSNR ").append(number(errors.psnr(), 6)).append(" dB");
    if (errors.failed > 0 && !shapeless) {
      text.append('\n').append(where(worst.box(), errors.failedPictures));
    }
    if (!shape(difference.expected()).equals(shape(difference.actual()))) {
      text.append('\n').append(shapes(difference.expected(), difference.actual()));
    }
    return text.toString();
  }

  private static String where(FailedArea box, long pictures) {
    String within =
        "within x=" + box.left + ".." + box.right + ", y=" + box.top + ".." + box.bottom;
    return within
        + picture(box.picture)
        + (pictures > 1 ? ", and in " + (pictures - 1) + " more of the file's pictures" : "");
  }

  private static String steps(ImageDifference difference) {
    Depth depth = difference.expected().depth();
    if (depth.isFloat() || depth != difference.actual().depth()) {
      return "";
    }
    int max = depth == Depth.U8 ? 0xff : 0xffff;
    return " (" + Math.round(difference.errors().largest * max) + "/" + max + ")";
  }

  private static String channel(int channel, List<String> names) {
    return names.size() == 1 ? "" : ", " + names.get(channel);
  }

  /** Which of a file's flat pictures this is; nothing if the file has only one. */
  static String picture(Strip strip) {
    Shape shape = strip.shape();
    int slices = shape.level(strip.level()).slices();
    long image = strip.picture() / slices;
    return (shape.slices() > 1 ? ", slice " + strip.picture() % slices : "")
        + (shape.faces() > 1 ? ", face " + FACES.get((int) (image % shape.faces())) : "")
        + (shape.frames() > 1 ? ", frame " + image / shape.faces() : "")
        + (shape.levels() > 1 ? ", mip " + strip.level() : "");
  }

  private static String shape(Shape shape) {
    return (shape.width() + "x" + shape.height())
        + (shape.slices() > 1 ? "x" + shape.slices() : "")
        + (shape.faces() > 1 ? ", a cube map" : "")
        + (shape.frames() > 1 ? ", " + shape.frames() + " frames" : "")
        + (shape.levels() > 1 ? ", " + shape.levels() + " mips" : "")
        + (shape.channels() > 1 ? ", " + shape.channels() + " channels" : ", 1 channel")
        + (shape.isCompressed() ? ", " + shape.compression() : ", depth " + shape.depth());
  }

  static String number(double value, int digits) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
    return value == 0 || Math.abs(Math.log10(Math.abs(value))) < 7
        ? rounded.toPlainString()
        : rounded.toString();
  }
}
