package org.noisebake.bake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.request.OutputPath;
import org.noisebake.request.PathTemplate;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;

/**
 * What to bake: recipes, and options as they are typed on the command line. Each method returns a
 * changed copy. Nothing is read or checked until the request is used.
 */
public final class Request {
  private final List<RecipeSource> sources;
  private final EnumMap<Option, List<Text>> options;

  private Request(List<RecipeSource> sources, EnumMap<Option, List<Text>> options) {
    this.sources = sources;
    this.options = options;
  }

  public static Request of(List<RecipeSource> sources) {
    return new Request(List.copyOf(sources), new EnumMap<>(Option.class));
  }

  public static Request recipe(Path file) {
    return of(List.of(new RecipeSource.File(file)));
  }

  /** A recipe's text; {@code name} stands in messages and for {@code {recipe}}. */
  public static Request yaml(String name, String text) {
    return of(List.of(new RecipeSource.Yaml(name, text)));
  }

  public static Request expression(String expression) {
    return of(List.of(new RecipeSource.Expression(Text.of("-e", expression))));
  }

  /** Adds a seed: one more job. */
  public Request seed(long seed) {
    return with("seed", Long.toString(seed));
  }

  public Request size(int width, int height) {
    return with("size", width + "x" + height);
  }

  /** Changes a param to a number, or to text such as {@code "#20242b"} or {@code "[1, 2]"}. */
  public Request set(String param, Object value) {
    return with("set", param + "=" + value);
  }

  /** Adds an output to the only ones wanted. */
  public Request only(String output) {
    return with("only", output);
  }

  /** Writes into this folder, under the default names. */
  public Request into(Path folder) {
    return with(
        "output", PathTemplate.quote(folder.toString().isEmpty() ? "." : folder.toString()) + "/");
  }

  /** Any option of {@code bake} that shapes the files, by its long name; a switch takes "true". */
  public Request with(String key, String value) {
    Option option = Option.find(key);
    if (option == null) {
      throw new InputException(
          "there is no option '" + key + "'" + Spelling.suggestOrList(key, Option.keys()));
    }
    return with(option, Text.of("--" + key, value));
  }

  /** Replaces an option's value, or adds to its list. */
  public Request with(Option option, Text value) {
    List<Text> values =
        new ArrayList<>(option.form() == Option.Form.LIST ? all(option) : List.of());
    values.add(value);
    EnumMap<Option, List<Text>> changed = options.clone();
    changed.put(option, values);
    return new Request(sources, changed);
  }

  public List<RecipeSource> sources() {
    return sources;
  }

  /** The same options for other recipes. */
  public Request withSources(List<RecipeSource> others) {
    return new Request(List.copyOf(others), options);
  }

  public boolean has(Option option) {
    return options.containsKey(option);
  }

  /** Whether the one file goes to standard output. */
  public boolean isToStandardOutput() {
    return OutputPath.isStandardOutput(one(Option.OUTPUT));
  }

  public Request without(Option option) {
    EnumMap<Option, List<Text>> changed = options.clone();
    changed.remove(option);
    return new Request(sources, changed);
  }

  /** This request, and {@code defaults} for what it does not say. Changes to params add up. */
  Request over(Request defaults) {
    EnumMap<Option, List<Text>> merged = defaults.options.clone();
    for (Map.Entry<Option, List<Text>> entry : options.entrySet()) {
      List<Text> values = new ArrayList<>();
      if (entry.getKey() == Option.SET) {
        values.addAll(defaults.all(Option.SET));
      }
      values.addAll(entry.getValue());
      merged.put(entry.getKey(), values);
    }
    return new Request(sources.isEmpty() ? defaults.sources : sources, merged);
  }

  public List<Text> all(Option option) {
    return options.getOrDefault(option, List.of());
  }

  public @Nullable Text one(Option option) {
    List<Text> values = options.get(option);
    return values == null ? null : values.get(0);
  }
}
