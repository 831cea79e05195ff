package org.noisebake.recipe;

import static org.noisebake.syntax.Setting.first;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** How an output is written, as a recipe or a command line gave it; null if not given. */
public record OutputKeys(
    @Nullable Setting<Format> format,
    @Nullable Setting<Depth> depth,
    @Nullable Text file,
    @Nullable Setting<Green> green,
    @Nullable Setting<Boolean> signed,
    @Nullable Setting<Normalization> levels,
    @Nullable Setting<Seam> seam,
    @Nullable Setting<Boolean> mips,
    @Nullable Setting<Atlas> atlas,
    @Nullable Setting<Compress> compress,
    @Nullable Setting<Double> coverage,
    @Nullable Setting<Integer> padding,
    @Nullable Setting<Boolean> dither) {

  public static final List<String> NAMES =
      List.of(
          "format",
          "depth",
          "file",
          "green",
          "signed",
          "levels",
          "seam",
          "mips",
          "atlas",
          "compress",
          "coverage",
          "padding",
          "dither");

  private static final int MOST_PADDING = 256;

  public static final OutputKeys NONE = read(Map.of());

  /** What to do with an output that would not wrap. */
  public enum Seam {
    REFUSE,
    ALLOW
  }

  /** The choices of {@code compress}. */
  public enum Compress {
    BC4,
    BC5,
    BC7,
    AUTO,
    NONE
  }

  /** Whether there is an atlas, and its grid unless that is {@code auto}. */
  public record Atlas(boolean wanted, @Nullable Grid grid) {}

  /** Reads those of {@link #NAMES} that are there. */
  public static OutputKeys read(Map<String, Text> keys) {
    Text format = keys.get("format");
    Text depth = keys.get("depth");
    Text green = keys.get("green");
    Text signed = keys.get("signed");
    Text levels = keys.get("levels");
    Text seam = keys.get("seam");
    Text mips = keys.get("mips");
    Text atlas = keys.get("atlas");
    Text compress = keys.get("compress");
    Text coverage = keys.get("coverage");
    Text padding = keys.get("padding");
    Text dither = keys.get("dither");
    return new OutputKeys(
        format == null ? null : Values.choice("format", format, Format.values()),
        depth == null ? null : Values.choice("depth", depth, Depth.values()),
        keys.get("file"),
        green == null ? null : Values.choice("green", green, Green.values()),
        signed == null ? null : Values.flag("signed", signed),
        levels == null ? null : Values.choice("levels", levels, Normalization.values()),
        seam == null ? null : Values.choice("seam", seam, Seam.values()),
        mips == null ? null : Values.flag("mips", mips),
        atlas == null ? null : new Setting<>(atlas(atlas), atlas),
        compress == null ? null : compress(compress),
        coverage == null ? null : new Setting<>(coverage(coverage), coverage),
        padding == null
            ? null
            : new Setting<>(Values.whole("padding", padding, 0, MOST_PADDING), padding),
        dither == null ? null : Values.flag("dither", dither));
  }

  /** These keys, and those of {@code base} for the ones not given. */
  public OutputKeys over(OutputKeys base) {
    return new OutputKeys(
        first(format, base.format),
        first(depth, base.depth),
        file != null ? file : base.file,
        first(green, base.green),
        first(signed, base.signed),
        first(levels, base.levels),
        first(seam, base.seam),
        first(mips, base.mips),
        first(atlas, base.atlas),
        first(compress, base.compress),
        first(coverage, base.coverage),
        first(padding, base.padding),
        first(dither, base.dither));
  }

  private static Setting<Compress> compress(Text text) {
    return switch (Values.lower(text)) {
      case "true" -> new Setting<>(Compress.AUTO, text);
      case "false" -> new Setting<>(Compress.NONE, text);
      default -> Values.choice("compress", text, Compress.values());
    };
  }

  /** The threshold, or 0 for none. */
  private static double coverage(Text text) {
    if (Values.lower(text).equals("none") || Values.lower(text).equals("false")) {
      return 0;
    }
    double threshold = Values.number("coverage", text);
    if (threshold <= 0 || threshold >= 1) {
      throw text.error("coverage is the alpha test's threshold, between 0 and 1, such as 0.5");
    }
    return threshold;
  }

  private static Atlas atlas(Text text) {
    return switch (Values.lower(text)) {
      case "auto", "true" -> new Atlas(true, null);
      case "none", "false" -> new Atlas(false, null);
      default -> new Atlas(true, Values.grid("atlas, unless it is auto or none,", text));
    };
  }
}
