package org.noisebake.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Green;
import org.noisebake.recipe.Normalization;
import org.noisebake.recipe.OutputKeys;
import org.noisebake.syntax.Values;

/** What a request may say. The command line, batch lines and the Java API share this table. */
public enum Option {
  OUTPUT(
      Form.VALUE,
      "PATH",
      "A file, a pattern such as 'out/{output}_{seed}.png', a folder, or - for standard output."
          + " An extension sets the format."),
  SEED(Form.LIST, "LIST", "Seeds, one job each: numbers, ranges and words, as in 1..100,250."),
  SET(Form.LIST, "NAME=VALUE", "Change a param. With -e, define one."),
  SWEEP(
      Form.LIST,
      "NAME=VALUES",
      "One job for each value of a param: A,B,C, or A..B:N for N values. Sweeps multiply."),
  ONLY(Form.LIST, "NAME,...", "Only these outputs."),
  SIZE(Form.VALUE, "SIZE", "1024, 2048x512, or 128x128x128 for a volume."),
  SEAMLESS(Form.SWITCH, "AXES", "Wrap on every axis, or on those named: x, y, xy or xyz."),
  FRAMES(Form.VALUE, "N", "Frames of animation. Frame k has t = k/N."),
  LOOP(Form.SWITCH, null, "Make the last frame lead into the first."),
  TIME(Form.VALUE, "T", "One frame, at this t."),
  ORIGIN(Form.VALUE, "X,Y", "Which tile of the endless plane, counted in whole images."),
  GRID(Form.VALUE, "CxR", "C by R neighbouring tiles."),
  REGION(Form.VALUE, "X,Y,W,H", "A crop, in texels."),
  SAMPLES(Form.VALUE, "N", "N by N samples a texel."),
  SAMPLING(Form.VALUE, "WHERE", "center, or vertex so that neighbouring tiles share an edge."),
  PROJECTION(Form.VALUE, "SURFACE", "plane, sphere or cube."),
  FORMAT(Form.VALUE, "FORMAT", "png, exr, raw, ktx2, dds or apng."),
  DEPTH(Form.VALUE, "DEPTH", "8, 16, half or float."),
  GREEN(Form.VALUE, "WAY", "Where a direction's y points: up (OpenGL) or down (DirectX)."),
  SIGNED(Form.SWITCH, null, "A normal at a float depth is -1..1, not 0..1."),
  LEVELS(Form.VALUE, "LEVELS", "fixed, stretch or equalize, for scalar and vector outputs."),
  MIPS(Form.SWITCH, null, "A full mip chain, in KTX2 or DDS."),
  ATLAS(Form.VALUE, "CxR", "Frames or slices in one image: columns by rows, or auto."),
  COMPRESS(Form.VALUE, "BLOCKS", "bc4, bc5, bc7 or auto: block compression, in KTX2 or DDS."),
  COVERAGE(Form.VALUE, "ALPHA", "Every mip keeps the share of texels whose alpha is above this."),
  PADDING(Form.VALUE, "N", "Texels around each cell of an atlas."),
  DITHER(Form.SWITCH, null, "Blue noise before rounding to 8 or 16 bits."),
  SEAM(Form.VALUE, "RULE", "refuse or allow an output that does not wrap."),
  SHARD(Form.VALUE, "K/N", "The K-th of N equal parts of the batch, K from 1.");

  /** How an option is given. */
  public enum Form {
    /** One value; a later one replaces it. */
    VALUE,
    /** Any number of values. */
    LIST,
    /** True or false, as its name or its {@code no-} form. */
    SWITCH
  }

  private final Form form;
  private final @Nullable String label;
  private final String help;
  private final String key = name().toLowerCase(Locale.ROOT);

  Option(Form form, @Nullable String label, String help) {
    this.form = form;
    this.label = label;
    this.help = help;
  }

  /** The long name, without its dashes. */
  public String key() {
    return key;
  }

  public Form form() {
    return form;
  }

  /** What stands for the value in help; null for a switch that takes none. */
  public @Nullable String label() {
    return label;
  }

  public String help() {
    return help;
  }

  /** Whether it has a {@code no-} form, which is the value {@code false}. */
  public boolean isNegatable() {
    return form == Form.SWITCH || this == ATLAS || this == COMPRESS || this == COVERAGE;
  }

  /** The words that it takes, if they are few. */
  public List<String> choices() {
    Object[] choices =
        switch (this) {
          case SAMPLING -> Canvas.Sampling.values();
          case PROJECTION -> Canvas.Projection.values();
          case FORMAT -> Format.values();
          case DEPTH -> Depth.values();
          case GREEN -> Green.values();
          case LEVELS -> Normalization.values();
          case COMPRESS -> OutputKeys.Compress.values();
          case SEAM -> OutputKeys.Seam.values();
          default -> new Object[0];
        };
    List<String> words = new ArrayList<>();
    for (Object choice : choices) {
      words.add(Values.name(choice));
    }
    return words;
  }

  public static @Nullable Option find(String key) {
    for (Option option : values()) {
      if (option.key.equals(key)) {
        return option;
      }
    }
    return null;
  }

  static List<String> keys() {
    List<String> keys = new ArrayList<>();
    for (Option option : values()) {
      keys.add(option.key);
    }
    return keys;
  }
}
