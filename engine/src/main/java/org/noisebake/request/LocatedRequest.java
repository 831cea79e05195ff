package org.noisebake.request;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Option;
import org.noisebake.bake.RecipeSource;
import org.noisebake.bake.Request;
import org.noisebake.syntax.GivenNumbers;
import org.noisebake.syntax.Text;

/**
 * A request whose values know where they were given, so that an error can point at an option or
 * into a line of a batch.
 *
 * @param expression the text of the one source, if that is an expression in a line of a batch
 * @param folder where the paths in an expression and in the values of params start
 */
public record LocatedRequest(
    List<RecipeSource> sources,
    @Nullable Text expression,
    Map<Option, List<Text>> options,
    Path folder) {
  LocatedRequest(
      List<RecipeSource> sources, @Nullable Text expression, Map<Option, List<Text>> options) {
    this(sources, expression, options, Path.of(""));
  }

  public static LocatedRequest of(Request request) {
    Map<Option, List<Text>> options = new EnumMap<>(Option.class);
    for (Option option : Option.values()) {
      if (request.has(option)) {
        List<Text> values = new ArrayList<>();
        for (Object value : request.values(option)) {
          values.add(locate(option, value));
        }
        options.put(option, values);
      }
    }
    return new LocatedRequest(request.sources(), null, options);
  }

  private static Text locate(Option option, Object value) {
    String name = option == Option.OUTPUT ? "-o" : "--" + option.key();
    if (!(value instanceof List<?> given)) {
      return Text.of(name, (String) value);
    }
    String separator =
        switch (option) {
          case SIZE, GRID -> "x";
          case SEED -> "..";
          case SHARD -> "/";
          default -> ",";
        };
    return GivenNumbers.of(name, List.of(given.toArray(new Number[0])), separator);
  }

  public boolean has(Option option) {
    return options.containsKey(option);
  }

  public List<Text> all(Option option) {
    return options.getOrDefault(option, List.of());
  }

  public @Nullable Text one(Option option) {
    List<Text> values = options.get(option);
    return values == null ? null : values.get(0);
  }

  /** The text of one of the sources, and its place. */
  public Text text(RecipeSource.LoneExpression source) {
    return expression != null ? expression : Text.of("-e", source.text());
  }

  /** Whether the one file goes to standard output. */
  public boolean isToStandardOutput() {
    Text output = one(Option.OUTPUT);
    return output != null && Extras.isStandardOutput(output.value());
  }

  /** This request with its relative paths, and those that it leaves to the default, in a folder. */
  LocatedRequest within(Path folder, LocatedRequest defaults) {
    List<RecipeSource> found = new ArrayList<>();
    for (RecipeSource source : sources) {
      found.add(
          source instanceof RecipeSource.RecipeFile file
              ? new RecipeSource.RecipeFile(folder.resolve(file.path()))
              : source);
    }
    Text start = of(Request.of(found).into(folder)).all(Option.OUTPUT).get(0);
    Text output = one(Option.OUTPUT);
    Map<Option, List<Text>> moved = new HashMap<>(options);
    if (output == null && !defaults.has(Option.OUTPUT)) {
      moved.put(Option.OUTPUT, List.of(start));
    } else if (output != null && !isToStandardOutput() && !new File(output.value()).isAbsolute()) {
      moved.put(Option.OUTPUT, List.of(Text.at(output, start.value() + output.value())));
    }
    return new LocatedRequest(found, expression, moved, folder);
  }

  /** This request, and {@code defaults} for what it does not say. Changes to params add up. */
  LocatedRequest over(LocatedRequest defaults) {
    Map<Option, List<Text>> merged = new EnumMap<>(Option.class);
    merged.putAll(defaults.options);
    merged.putAll(options);
    if (has(Option.SET)) {
      List<Text> changes = new ArrayList<>(defaults.all(Option.SET));
      changes.addAll(all(Option.SET));
      merged.put(Option.SET, changes);
    }
    return new LocatedRequest(
        sources.isEmpty() ? defaults.sources : sources, expression, merged, folder);
  }
}
