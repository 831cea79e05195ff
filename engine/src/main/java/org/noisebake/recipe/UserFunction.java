package org.noisebake.recipe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.syntax.expression.ExpressionParser;
import org.noisebake.syntax.yaml.YamlNode;

/**
 * A function that is written in the recipe language.
 *
 * @param defaults of the parameters that have one
 * @param fields its own, which only its body sees
 * @param span the place of its name
 */
public record UserFunction(
    String name,
    List<String> parameters,
    Map<String, Expr> defaults,
    Map<String, Expr> fields,
    Expr value,
    Span span) {

  /** Reads {@code rings(count, wobble=0.3): expression}, or a map of fields and a value. */
  static UserFunction read(YamlNode entry, Path folder) {
    Text key = entry.key();
    if (!key.value().contains("(")) {
      Names.checkField(key);
      throw key.error("a function lists its parameters, if any, as in '" + key.value() + "():'");
    }
    if (!(ExpressionParser.parse(key, folder) instanceof Expr.Application head)
        || head.operator()) {
      throw key.error("a function is declared as 'name(parameter, another=0.5):'");
    }
    List<String> parameters = new ArrayList<>();
    Map<String, Expr> defaults = new LinkedHashMap<>();
    for (Expr.Argument argument : head.arguments()) {
      Expr declared = argument.name() != null ? argument.name() : argument.value();
      if (!(declared instanceof Expr.Name parameter)) {
        throw declared.span().error("a parameter is a name, or name=default");
      } else if (parameters.contains(parameter.name())) {
        throw declared.span().error("'" + parameter.name() + "' is given twice; rename one");
      } else if (argument.name() != null) {
        defaults.put(parameter.name(), argument.value());
      }
      parameters.add(parameter.name());
    }
    Map<String, YamlNode> body =
        entry.isMap() ? entry.entries(List.of("fields", "value")) : Map.of("value", entry);
    YamlNode value = body.get("value");
    if (value == null) {
      throw key.error(head.function() + " needs 'value:' with its expression");
    }
    Map<String, Expr> fields = new LinkedHashMap<>();
    for (YamlNode field : RecipeLoader.entries(body.get("fields"))) {
      Names.checkField(field.key());
      if (parameters.contains(field.name())) {
        throw field.key().error("'" + field.name() + "' is already a parameter; rename one");
      }
      fields.put(field.name(), RecipeLoader.expression(field, folder));
    }
    return new UserFunction(
        head.function(),
        List.copyOf(parameters),
        defaults,
        fields,
        RecipeLoader.expression(value, folder),
        head.at());
  }

  /** Its defaults, its fields and its value. */
  public List<Expr> expressions() {
    List<Expr> all = new ArrayList<>(defaults.values());
    all.addAll(fields.values());
    all.add(value);
    return all;
  }
}
