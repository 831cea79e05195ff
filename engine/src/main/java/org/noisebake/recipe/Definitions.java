package org.noisebake.recipe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.syntax.yaml.YamlNode;

/**
 * What one YAML file gives, whether it is baked or included.
 *
 * @param places of the names of its params, fields and functions, which share one space
 */
record Definitions(
    List<Expr.FileName> includes,
    Map<String, Expr> params,
    Map<String, Expr> fields,
    Map<String, UserFunction> functions,
    Map<String, Span> places) {

  /** Reads the top-level {@code keys} of a file in {@code folder}. */
  static Definitions read(Map<String, YamlNode> keys, Path folder) {
    Definitions file =
        new Definitions(
            new ArrayList<>(),
            new LinkedHashMap<>(),
            new LinkedHashMap<>(),
            new LinkedHashMap<>(),
            new LinkedHashMap<>());
    YamlNode include = keys.get("include");
    if (include != null && !include.isNull()) {
      for (YamlNode item : include.items()) {
        file.includes.add(Expr.FileName.of(item.text(), folder));
      }
    }
    for (YamlNode param : RecipeLoader.entries(keys.get("params"))) {
      Names.checkParam(param.key());
      file.claim(param.name(), param.key());
      file.params.put(param.name(), Params.read(param, folder));
    }
    for (YamlNode field : RecipeLoader.entries(keys.get("fields"))) {
      Names.checkField(field.key());
      file.claim(field.name(), field.key());
      file.fields.put(field.name(), RecipeLoader.expression(field, folder));
    }
    for (YamlNode entry : RecipeLoader.entries(keys.get("functions"))) {
      UserFunction function = UserFunction.read(entry, folder);
      file.claim(function.name(), function.span());
      file.functions.put(function.name(), function);
    }
    return file;
  }

  /** What a name is in this file, for a message. */
  String kindOf(String name) {
    return params.containsKey(name) ? "param" : fields.containsKey(name) ? "field" : "function";
  }

  private void claim(String name, Span place) {
    if (places.putIfAbsent(name, place) != null) {
      throw place.error("'" + name + "' is already a " + kindOf(name) + "; rename one");
    }
  }
}
