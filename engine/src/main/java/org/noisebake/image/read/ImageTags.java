package org.noisebake.image.read;

import java.util.List;
import java.util.Locale;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;

/**
 * What a file says about its samples beyond their shape, and a digest of its pixels does not cover.
 *
 * @param colour whether it is marked as colour, and not as data
 * @param loops whether it is an animation that plays for ever
 * @param window where an EXR's texels lie, unless they fill its frame from 0,0; else empty
 * @param channels an EXR's names for its channels, in the order of the samples; else empty
 */
public record ImageTags(
    Format format, boolean colour, boolean loops, String window, List<String> channels) {
  /** Those of samples about which nothing is said. */
  public static final ImageTags NONE = of(Format.RAW, false, false);

  /** The tags of a file that names no channels. Those that its format cannot hold are dropped. */
  public static ImageTags of(Format format, boolean colour, boolean loops) {
    return new ImageTags(
        format, colour && marksColour(format), loops && format == Format.APNG, "", List.of());
  }

  /** The tags that a baked file has. */
  public static ImageTags baked(Format format, Shape shape, boolean colour, boolean loops) {
    return format == Format.EXR
        ? new ImageTags(format, false, false, "", usualChannels(shape.channels()))
        : of(format, colour, loops);
  }

  /** The names of up to four channels that are grey, or else red, green, blue and alpha. */
  public static List<String> usualChannels(int count) {
    return count == 1 ? List.of("Y") : List.of("R", "G", "B", "A").subList(0, Math.min(4, count));
  }

  private static boolean marksColour(Format format) {
    return format != Format.EXR && format != Format.RAW;
  }

  /** Whether both formats tell colour from data, and the files differ in it. */
  public boolean differsInColour(ImageTags other) {
    return marksColour(format) && marksColour(other.format) && colour != other.colour;
  }

  /** Whether both are animations, and only one loops. */
  public boolean differsInLooping(ImageTags other) {
    return format == Format.APNG && other.format == Format.APNG && loops != other.loops;
  }

  /**
   * The tags as a lock holds them, such as {@code apng,colour,loop}. A raw file's digest does not
   * cover its shape, so they give its size, channels and depth: {@code raw,64x16,1,16}.
   */
  public String words(Shape shape) {
    StringBuilder words = new StringBuilder(format.name().toLowerCase(Locale.ROOT));
    if (format == Format.RAW) {
      words.append(',').append(shape.width()).append('x').append(shape.height());
      words.append(shape.slices() > 1 ? "x" + shape.slices() : "");
      words.append(',').append(shape.channels()).append(',').append(shape.depth());
    }
    words.append(colour ? ",colour" : "").append(loops ? ",loop" : "");
    words.append(window.isEmpty() ? "" : ",moved");
    boolean renamed = !channels.isEmpty() && !channels.equals(usualChannels(shape.channels()));
    return words.append(renamed ? ",renamed" : "").toString();
  }
}
