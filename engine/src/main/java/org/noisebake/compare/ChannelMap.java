package org.noisebake.compare;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.noisebake.image.Depth;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.ImageTags;

/**
 * An image's samples as numbers, in the channels in which it is compared. Channels are matched by
 * name. Grey fills red, green and blue; a missing colour is 0 and a missing alpha is 1.
 */
final class ChannelMap {
  private static final List<String> RGB = List.of("R", "G", "B");
  private static final List<String> RGBA = List.of("R", "G", "B", "A");
  private static final List<String> GREY = List.of("Y");
  private static final List<String> GREY_ALPHA = List.of("Y", "A");
  private static final int ZERO = -2;
  private static final int ONE = -1;

  private final Depth depth;
  private final int stored;
  private final int[] sources;

  /**
   * A view of {@code image}, which is compared with {@code other}, in the channels {@code wanted}.
   */
  ChannelMap(ImageReader image, ImageReader other, List<String> wanted) {
    depth = image.shape().depth();
    stored = image.shape().channels();
    List<String> names = names(image, other);
    sources = new int[wanted.size()];
    for (int channel = 0; channel < sources.length; channel++) {
      String name = wanted.get(channel);
      int own = names.indexOf(isGrey(names) && RGB.contains(name) ? "Y" : name);
      sources[channel] = own >= 0 ? own : name.equals("A") ? ONE : ZERO;
    }
  }

  /**
   * The channels in which two images are compared; none if one lacks a channel that has no default.
   */
  static List<String> common(ImageReader a, ImageReader b) {
    List<String> first = names(a, b);
    List<String> second = names(b, a);
    if (!Set.copyOf(others(first)).equals(Set.copyOf(others(second)))) {
      return List.of();
    }
    boolean same = Set.copyOf(first).equals(Set.copyOf(second));
    if (same && isGrey(first)) {
      return first.size() == 1 ? GREY : GREY_ALPHA;
    }
    List<String> common = new ArrayList<>();
    for (String name : RGBA) {
      if (first.contains(name) || second.contains(name) || (!same && RGB.contains(name))) {
        common.add(name);
      }
    }
    common.addAll(others(first));
    return common;
  }

  /** The same channels for a picture: three to show as colours, alpha, and then the rest. */
  static List<String> forViewing(List<String> common) {
    List<String> shown = new ArrayList<>(common);
    shown.remove("A");
    String filler = shown.size() == 1 ? shown.get(0) : "";
    while (shown.size() < RGB.size()) {
      shown.add(filler);
    }
    shown.add(RGB.size(), "A");
    return shown;
  }

  /** The names by which an image's channels are matched with those of {@code other}. */
  static List<String> names(ImageReader image, ImageReader other) {
    List<String> names = image.tags().channels();
    List<String> theirs = other.tags().channels();
    String layer = layer(names);
    if (layer(theirs).isEmpty() || layer(theirs).equals(layer)) {
      names = names.stream().map(name -> name.substring(layer.length())).toList();
    }
    // Against a format that has no names, channels such as X, Y and Z count by their order.
    boolean byOrder = theirs.isEmpty() && (names.size() == 1 || !others(names).isEmpty());
    if (names.isEmpty() || (byOrder && names.size() <= RGBA.size())) {
      return image.isGreyAndAlpha()
          ? GREY_ALPHA
          : ImageTags.usualChannels(image.shape().channels());
    }
    return names.equals(List.of("R")) ? GREY : names;
  }

  /** What every name starts with, such as "diffuse."; else empty. */
  private static String layer(List<String> names) {
    String layer =
        names.isEmpty() ? "" : names.get(0).substring(0, names.get(0).lastIndexOf('.') + 1);
    return names.stream().allMatch(name -> name.startsWith(layer)) ? layer : "";
  }

  private static boolean isGrey(List<String> names) {
    return names.contains("Y") && GREY_ALPHA.containsAll(names);
  }

  /** The names that are neither colours, grey nor alpha. */
  private static List<String> others(List<String> names) {
    return isGrey(names) ? List.of() : names.stream().filter(name -> !RGBA.contains(name)).toList();
  }

  /** Whether equal bytes in the two images mean equal values. */
  boolean isLike(ChannelMap other) {
    return depth == other.depth && stored == other.stored && Arrays.equals(sources, other.sources);
  }

  /** Decodes {@code count} texels of a strip, from the one at {@code first}. */
  void decode(ByteBuffer strip, int first, int count, double[] values) {
    int step = stored * depth.bytes();
    for (int channel = 0; channel < sources.length; channel++) {
      int source = sources[channel];
      int at = first * step + source * depth.bytes();
      for (int i = channel; i < count * sources.length; i += sources.length, at += step) {
        values[i] = source < 0 ? source - ZERO : depth.value(strip, at);
      }
    }
  }
}
