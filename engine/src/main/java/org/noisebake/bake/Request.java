package org.noisebake.bake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import org.noisebake.error.InputException;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Values;

/**
 * What to bake: recipes, and the options that choose jobs, override the recipes and name the files.
 * Each method returns a changed copy. Nothing is read or checked until the request is used.
 */
public final class Request {
  private final List<RecipeSource> sources;
  private final EnumMap<Option, List<Object>> options;

  private Request(List<RecipeSource> sources, EnumMap<Option, List<Object>> options) {
    this.sources = sources;
    this.options = options;
  }

  /** Several recipes; or none, for the defaults of a batch. */
  public static Request of(List<RecipeSource> sources) {
    return new Request(List.copyOf(sources), new EnumMap<>(Option.class));
  }

  public static Request recipe(Path file) {
    return of(List.of(new RecipeSource.RecipeFile(file)));
  }

  /** A recipe's text; {@code name} stands in messages and for {@code {recipe}}. */
  public static Request yaml(String name, String text) {
    return of(List.of(new RecipeSource.RecipeText(name, text)));
  }

  public static Request expression(String expression) {
    return of(List.of(new RecipeSource.LoneExpression(expression)));
  }

  /** Adds a seed: one more job. */
  public Request seed(long seed) {
    return put(Option.SEED, List.of(seed));
  }

  /** Adds the seeds from {@code first} to {@code last}, both included. */
  public Request seeds(long first, long last) {
    return put(Option.SEED, List.of(first, last));
  }

  public Request size(int width, int height) {
    return put(Option.SIZE, List.of(width, height));
  }

  /** The size of a volume. */
  public Request size(int width, int height, int slices) {
    return put(Option.SIZE, List.of(width, height, slices));
  }

  /** Whether every axis wraps. */
  public Request seamless(boolean wraps) {
    return with(Option.SEAMLESS, String.valueOf(wraps));
  }

  public Request frames(int count) {
    return put(Option.FRAMES, List.of(count));
  }

  public Request loop(boolean loops) {
    return with(Option.LOOP, String.valueOf(loops));
  }

  /** One frame, at this {@code t}. */
  public Request time(double t) {
    return put(Option.TIME, List.of(t));
  }

  /** Which tile of the endless plane, counted in whole images. */
  public Request origin(double x, double y) {
    return put(Option.ORIGIN, List.of(x, y));
  }

  /** Neighbouring tiles, from the origin. */
  public Request grid(int columns, int rows) {
    return put(Option.GRID, List.of(columns, rows));
  }

  /** A crop, in texels from the top left. */
  public Request region(int x, int y, int width, int height) {
    return put(Option.REGION, List.of(x, y, width, height));
  }

  /** Samples along each side of a texel. */
  public Request samples(int count) {
    return put(Option.SAMPLES, List.of(count));
  }

  public Request depth(ImageShape.BitDepth depth) {
    return with(Option.DEPTH, depth.toString());
  }

  public Request mips(boolean wanted) {
    return with(Option.MIPS, String.valueOf(wanted));
  }

  /** Block compression, for KTX2 and DDS. */
  public Request compress(BlockFormat blocks) {
    return with(Option.COMPRESS, Values.name(blocks));
  }

  /** Every mip keeps the share of texels whose alpha, or whose scalar, is above a threshold. */
  public Request coverage(double threshold) {
    return put(Option.COVERAGE, List.of(threshold));
  }

  /** Texels around each cell of an atlas. */
  public Request padding(int texels) {
    return put(Option.PADDING, List.of(texels));
  }

  /** Whether blue noise is added before rounding to 8 or 16 bits. */
  public Request dither(boolean wanted) {
    return with(Option.DITHER, String.valueOf(wanted));
  }

  /** One of {@code count} equal parts of the jobs; {@code index} is from 1. */
  public Request shard(int index, int count) {
    return put(Option.SHARD, List.of(index, count));
  }

  /** Changes a param to a number, or to text such as {@code "#20242b"} or {@code "[1, 2]"}. */
  public Request set(String param, Object value) {
    return with(Option.SET, param + "=" + value);
  }

  /** Adds an output to the only ones wanted. */
  public Request only(String output) {
    return with(Option.ONLY, output);
  }

  /** Writes into this folder, under the default names. */
  public Request into(Path folder) {
    return with(Option.OUTPUT, (folder.toString().isEmpty() ? "." : pattern(folder)) + "/");
  }

  /** Writes one file, whose extension sets the format. */
  public Request to(Path file) {
    return with(Option.OUTPUT, pattern(file));
  }

  /** Any option of {@code bake} that shapes the files, by its long name; a switch takes "true". */
  public Request with(String key, String value) {
    Option option = Option.find(key);
    if (option == null) {
      throw new InputException(
          "there is no option '" + key + "'" + Spelling.suggestOrList(key, Option.keys()));
    }
    return with(option, value);
  }

  /** Replaces an option's value, or adds to its list. The value is as on the command line. */
  public Request with(Option option, String value) {
    return put(option, value);
  }

  public Request without(Option option) {
    EnumMap<Option, List<Object>> changed = options.clone();
    changed.remove(option);
    return new Request(sources, changed);
  }

  /** The same options for other recipes. */
  public Request withSources(List<RecipeSource> others) {
    return new Request(List.copyOf(others), options);
  }

  public List<RecipeSource> sources() {
    return sources;
  }

  public boolean has(Option option) {
    return options.containsKey(option);
  }

  /** An option's values: each is text, or the list of numbers that a typed setter was given. */
  public List<Object> values(Option option) {
    return options.getOrDefault(option, List.of());
  }

  private Request put(Option option, Object value) {
    List<Object> values =
        new ArrayList<>(option.form() == Option.Form.LIST ? values(option) : List.of());
    values.add(value);
    EnumMap<Option, List<Object>> changed = options.clone();
    changed.put(option, List.copyOf(values));
    return new Request(sources, changed);
  }

  /** The pattern that stands for exactly this path. */
  private static String pattern(Path path) {
    return path.toString().replace("{", "{{").replace("}", "}}");
  }
}
