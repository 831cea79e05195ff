package org.noisebake.recipe;

import static org.noisebake.syntax.Setting.first;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.recipe.Canvas.Axis;
import org.noisebake.recipe.Canvas.Origin;
import org.noisebake.recipe.Canvas.Projection;
import org.noisebake.recipe.Canvas.Sampling;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.ListText;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/**
 * The keys that make a canvas, as a recipe or a command line gave them; null if not given.
 *
 * @param size two numbers, or three for a volume
 */
public record CanvasKeys(
    @Nullable Setting<List<Integer>> size,
    @Nullable Setting<Wrap> seamless,
    @Nullable Setting<Integer> frames,
    @Nullable Setting<Boolean> loop,
    @Nullable Setting<Sampling> sampling,
    @Nullable Setting<Origin> origin,
    @Nullable Setting<Projection> projection,
    @Nullable Setting<Integer> samples) {

  public static final List<String> NAMES =
      List.of("size", "seamless", "frames", "loop", "sampling", "origin", "projection", "samples");

  public static final CanvasKeys NONE = read(Map.of());

  /** The axes named, or {@code every} axis that the canvas turns out to have. */
  public record Wrap(boolean every, Set<Axis> axes) {}

  /** Reads those of {@link #NAMES} that are there. */
  public static CanvasKeys read(Map<String, Text> keys) {
    Text size = keys.get("size");
    Text seamless = keys.get("seamless");
    Text frames = keys.get("frames");
    Text loop = keys.get("loop");
    Text sampling = keys.get("sampling");
    Text origin = keys.get("origin");
    Text projection = keys.get("projection");
    Text samples = keys.get("samples");
    return new CanvasKeys(
        size == null ? null : new Setting<>(size(size), size),
        seamless == null ? null : new Setting<>(wrap(seamless), seamless),
        frames == null ? null : count("frames", frames, Limits.FILES),
        loop == null ? null : Values.flag("loop", loop),
        sampling == null ? null : Values.choice("sampling", sampling, Sampling.values()),
        origin == null ? null : new Setting<>(origin(origin), origin),
        projection == null ? null : Values.choice("projection", projection, Projection.values()),
        samples == null ? null : count("samples", samples, Limits.SAMPLES));
  }

  /** Keys that change only the size: two sides, or three for a volume. */
  public static CanvasKeys ofSize(Setting<List<Integer>> size) {
    return new CanvasKeys(size, null, null, null, null, null, null, null);
  }

  /** These keys, and those of {@code base} for the ones not given. */
  public CanvasKeys over(CanvasKeys base) {
    return new CanvasKeys(
        first(size, base.size),
        first(seamless, base.seamless),
        first(frames, base.frames),
        first(loop, base.loop),
        first(sampling, base.sampling),
        first(origin, base.origin),
        first(projection, base.projection),
        first(samples, base.samples));
  }

  /** Fills in the defaults, and refuses keys that contradict each other. */
  public Canvas settle() {
    List<Integer> sides = Setting.or(size, List.of(1024, 1024));
    boolean volume = sides.size() == 3;
    Origin place = Setting.or(origin, new Origin(0, 0));
    Projection surface = Setting.or(projection, Projection.PLANE);
    if (projection != null && surface != Projection.PLANE) {
      String name = "projection: " + Values.name(surface);
      if (volume) {
        throw projection.span().error(name + " needs a flat size, not a volume");
      }
      if (surface == Projection.CUBE && !sides.get(0).equals(sides.get(1))) {
        throw projection.span().error("a cube map's faces are square; give one number for size");
      }
      if (origin != null && (place.x() != 0 || place.y() != 0)) {
        throw origin.span().error("origin is a place on the plane, so " + name + " has none");
      }
    }
    if (sampling != null && sampling.value() == Sampling.VERTEX && sides.contains(1)) {
      throw sampling.span().error("sampling: vertex needs at least 2 texels a side");
    }
    return new Canvas(
        sides.get(0),
        sides.get(1),
        volume ? sides.get(2) : 1,
        volume,
        axes(volume, surface),
        Setting.or(frames, 1),
        Setting.or(loop, false),
        Setting.or(sampling, Sampling.CENTER),
        place,
        surface,
        Setting.or(samples, 1));
  }

  private Set<Axis> axes(boolean volume, Projection surface) {
    if (seamless == null) {
      return Set.of();
    }
    Wrap wrap = seamless.value();
    if (wrap.axes.contains(Axis.Z) && !volume) {
      throw seamless.span().error("only a volume has a z axis; write true, x, y or xy");
    }
    if (surface != Projection.PLANE) {
      if (wrap.axes.contains(Axis.Y)) {
        throw seamless.span().error("a sphere has no seam, and its poles cannot meet; remove this");
      }
      return Set.of();
    }
    return Collections.unmodifiableSet(
        wrap.every ? EnumSet.range(Axis.X, volume ? Axis.Z : Axis.Y) : wrap.axes);
  }

  private static Setting<Integer> count(String key, Text text, int most) {
    return new Setting<>(Values.whole(key, text, 1, most), text);
  }

  private static List<Integer> size(Text text) {
    List<Text> parts = Values.split(text, text instanceof ListText ? "," : "xX\u00d7");
    if (parts.size() > 3 || text.value().indexOf(text instanceof ListText ? 'x' : ',') >= 0) {
      throw text.error("a size is written 1024, 2048x512 or 128x128x128");
    }
    if (parts.size() == 3) {
      return List.of(
          Values.whole("a volume's width", parts.get(0), 1, Limits.VOLUME_SIDE),
          Values.whole("a volume's height", parts.get(1), 1, Limits.VOLUME_SIDE),
          Values.whole("a volume's count of slices", parts.get(2), 1, Limits.VOLUME_SIDE));
    }
    return List.of(
        Values.whole("the width", parts.get(0), 1, Limits.SIDE),
        Values.whole("the height", parts.get(parts.size() - 1), 1, Limits.SIDE));
  }

  private static Wrap wrap(Text text) {
    String typed = Values.lower(text);
    EnumSet<Axis> axes = EnumSet.noneOf(Axis.class);
    if (List.of("true", "false", "yes", "no", "on", "off").contains(typed)) {
      return new Wrap(Values.flag("seamless", text).value(), axes);
    }
    String letters = typed.replace(",", "").replace(" ", "");
    for (int i = 0; i < letters.length(); i++) {
      int axis = "xyz".indexOf(letters.charAt(i));
      if (axis < 0 || !axes.add(Axis.values()[axis])) {
        axes.clear();
        break;
      }
    }
    if (axes.isEmpty()) {
      throw text.error("seamless is true, false, or the axes that wrap, such as x or xy");
    }
    return new Wrap(false, axes);
  }

  private static Origin origin(Text text) {
    List<Text> parts = Values.split(text, ",");
    if (parts.size() != 2) {
      throw text.error("origin is two numbers: [1, 0] in a recipe, 1,0 as an option");
    }
    return new Origin(
        Values.number("origin's x", parts.get(0)), Values.number("origin's y", parts.get(1)));
  }
}
