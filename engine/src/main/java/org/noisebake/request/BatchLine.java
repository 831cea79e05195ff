package org.noisebake.request;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.noisebake.bake.Option;
import org.noisebake.bake.RecipeSource;
import org.noisebake.file.TypedPath;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.SourceText;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;
import org.noisebake.syntax.yaml.YamlNode;

/** One line of a batch, as a request. */
final class BatchLine {
  private static final List<String> KEYS = keys();

  private BatchLine() {}

  static LocatedRequest parse(SourceText source) {
    if (source.text().length() > Limits.RECIPE_BYTES) {
      throw source.span(0, 0).error("this line is longer than the limit of 1 MiB");
    }
    String text = source.text().strip();
    if (!text.startsWith("{") || !text.endsWith("}")) {
      throw source
          .span(0, source.text().length())
          .error(
              "each line of a batch is one whole JSON object, as in"
                  + " {\"recipe\": \"marble.yaml\", \"seed\": 7}, with no comma after it");
    }
    Map<String, YamlNode> entries =
        YamlNode.root(source, "a batch line").orElseThrow().entries(KEYS);
    entries.values().removeIf(YamlNode::isNull);
    Map<Option, List<Text>> options = new EnumMap<>(Option.class);
    for (YamlNode entry : entries.values()) {
      boolean negated = entry.name().startsWith("no-");
      Option option = Option.find(entry.name().substring(negated ? 3 : 0));
      if (option != null && !negated) {
        options.put(option, values(option, entry));
      } else if (option != null && Values.flag(entry.name(), entry.text()).value()) {
        options.put(option, List.of(Text.at(entry, "false")));
      }
    }
    options.values().removeIf(List::isEmpty);
    YamlNode expression = entries.get("expr");
    return new LocatedRequest(
        sources(entries), expression == null ? null : expression.text(), options);
  }

  private static List<RecipeSource> sources(Map<String, YamlNode> entries) {
    YamlNode recipes = entries.get("recipe");
    YamlNode expression = entries.get("expr");
    if (expression != null) {
      if (recipes != null) {
        throw expression.key().error("a line has recipe or expr, not both");
      }
      return List.of(new RecipeSource.LoneExpression(expression.text().value()));
    }
    List<RecipeSource> sources = new ArrayList<>();
    for (YamlNode recipe : recipes == null ? List.<YamlNode>of() : recipes.items()) {
      sources.add(new RecipeSource.RecipeFile(TypedPath.of(recipe.text().value())));
    }
    return sources;
  }

  /** {@code set} and {@code sweep} also take an object, whose lists are vectors and values. */
  private static List<Text> values(Option option, YamlNode entry) {
    List<Text> values = new ArrayList<>();
    if (option == Option.SET || option == Option.SWEEP) {
      if (!entry.isMap()) {
        entry.items().forEach(item -> values.add(item.text()));
        return values;
      }
      for (YamlNode param : entry.entries(null).values()) {
        if (param.isNull()) {
          continue;
        }
        List<String> items = new ArrayList<>();
        for (YamlNode item : param.items()) {
          items.add(item.isList() ? "[" + item.joined().value() + "]" : item.text().value());
        }
        values.add(Text.at(param.key(), param.name() + "=" + String.join(",", items)));
      }
      return values;
    }
    return List.of(option == Option.OUTPUT ? entry.text() : entry.joined());
  }

  private static List<String> keys() {
    List<String> keys = new ArrayList<>(List.of("recipe", "expr"));
    for (Option option : Option.values()) {
      if (option != Option.SHARD) {
        keys.add(option.key());
      }
      if (option.isNegatable()) {
        keys.add("no-" + option.key());
      }
    }
    return List.copyOf(keys);
  }
}
