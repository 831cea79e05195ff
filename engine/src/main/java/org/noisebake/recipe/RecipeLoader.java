package org.noisebake.recipe;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.syntax.Expr;
import org.noisebake.syntax.ExpressionParser;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.SourceText;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.yaml.YamlNode;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads recipes. Names, functions and types in their expressions are left to the checker. */
public final class RecipeLoader {
  /** The keys of a recipe. */
  public static final List<String> KEYS =
      join(List.of("version", "seed"), CanvasKeys.NAMES, List.of("params", "fields", "outputs"));

  /** The keys of an output. */
  public static final List<String> OUTPUT_KEYS =
      join(List.of("value"), OutputKeys.NAMES, List.of());

  private RecipeLoader() {}

  public static Recipe read(Path file) {
    return parse(file.toString(), text(file));
  }

  /**
   * Reads a recipe's text.
   *
   * @param name the file that errors name; without its folder and extension, the recipe's name
   */
  public static Recipe parse(String name, String yaml) {
    if (yaml.length() > Limits.RECIPE_BYTES) {
      throw tooLarge(name);
    }
    SourceText source = new SourceText(name, yaml.startsWith("\ufeff") ? yaml.substring(1) : yaml);
    YamlNode root = YamlNode.root(source, "a recipe").orElse(null);
    Map<String, YamlNode> keys = root == null ? Map.of() : root.entries(KEYS);
    YamlNode version = keys.get("version");
    if (version != null && !List.of("1", "1.0").contains(version.text().value().strip())) {
      throw version.error("this noisebake reads version 1 only; a newer one may read this recipe");
    }
    CanvasKeys canvas = CanvasKeys.read(texts(keys, CanvasKeys.NAMES));
    YamlNode seedKey = keys.get("seed");
    Seed seed = seedKey == null ? Seed.of(0) : Seed.parse(seedKey.text());

    Map<String, Expr> params = new LinkedHashMap<>();
    for (YamlNode param : entries(keys.get("params"))) {
      Names.checkParam(param.key());
      params.put(param.name(), Params.read(param));
    }
    Map<String, Expr> fields = new LinkedHashMap<>();
    for (YamlNode field : entries(keys.get("fields"))) {
      Names.checkField(field.key());
      if (params.containsKey(field.name())) {
        throw field.key().error("'" + field.name() + "' is already a param; rename one");
      }
      fields.put(field.name(), expression(field));
    }
    List<Output> outputs = new ArrayList<>();
    YamlNode outputsKey = keys.get("outputs");
    for (YamlNode output : entries(outputsKey)) {
      if (outputs.size() == Limits.ITEMS) {
        throw output.key().error("this is more than the limit of " + Limits.ITEMS + " outputs");
      }
      outputs.add(output(output));
    }
    if (outputs.isEmpty()) {
      Span place = outputsKey == null ? source.span(0, 0) : outputsKey.key();
      throw place.error(
          "a recipe needs 'outputs:' and, indented below it, a line such as 'clouds: perlin(8)'");
    }
    return new Recipe(
        stem(name),
        canvas.settle(),
        seed.bits(),
        Collections.unmodifiableMap(params),
        Collections.unmodifiableMap(fields),
        List.copyOf(outputs),
        seed.label(),
        canvas);
  }

  /** The recipe {@code noise}, whose one output, also {@code noise}, is this expression. */
  public static Recipe of(Text expression) {
    if (expression.value().length() > Limits.RECIPE_BYTES) {
      throw tooLarge("the expression");
    }
    List<Output> outputs = List.of(new Output("noise", ExpressionParser.parse(expression)));
    return new Recipe("noise", CanvasKeys.NONE.settle(), 0, Map.of(), Map.of(), outputs);
  }

  /** A recipe file's text. */
  public static String text(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder; name the recipes in it, as in *.yaml");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return text(file.toString(), in);
    } catch (IOException e) {
      throw Failures.reading(file, e);
    }
  }

  /** A recipe's text, in UTF-8 or in the encoding that its byte order mark names. */
  public static String text(String name, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(Limits.RECIPE_BYTES + 1);
    if (bytes.length > Limits.RECIPE_BYTES) {
      throw tooLarge(name);
    }
    StringWriter text = new StringWriter();
    try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
      reader.transferTo(text);
    } catch (CharacterCodingException e) {
      throw new InputException(name + " is not UTF-8 text; save it as UTF-8", e);
    }
    return text.toString();
  }

  private static Output output(YamlNode entry) {
    Names.checkOutput(entry.key());
    if (!entry.isMap()) {
      return new Output(entry.name(), expression(entry), entry.key(), OutputKeys.NONE);
    }
    Map<String, YamlNode> keys = entry.entries(OUTPUT_KEYS);
    YamlNode value = keys.get("value");
    if (value == null) {
      throw entry.key().error(entry.name() + " needs 'value:' with its expression");
    }
    OutputKeys written = OutputKeys.read(texts(keys, OutputKeys.NAMES));
    return new Output(entry.name(), expression(value), entry.key(), written);
  }

  private static Expr expression(YamlNode entry) {
    if (entry.isList()) {
      throw entry.error("expected an expression, not a list; write a vector as vec3(a, b, c)");
    }
    return ExpressionParser.parse(entry.text());
  }

  private static Iterable<YamlNode> entries(@Nullable YamlNode map) {
    return map == null ? List.of() : map.entries(null).values();
  }

  private static Map<String, Text> texts(Map<String, YamlNode> keys, List<String> names) {
    Map<String, Text> texts = new HashMap<>();
    for (String name : names) {
      YamlNode entry = keys.get(name);
      if (entry != null) {
        if (name.equals("file") && entry.isMap()) {
          throw entry.error("put a pattern that starts with '{' in quotes");
        }
        texts.put(name, name.equals("file") ? entry.text() : entry.joined());
      }
    }
    return texts;
  }

  private static String stem(String file) {
    String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  private static InputException tooLarge(String name) {
    return new InputException(name + " is larger than the limit of 1 MiB for a recipe");
  }

  private static List<String> join(List<String> first, List<String> second, List<String> third) {
    List<String> all = new ArrayList<>(first);
    all.addAll(second);
    all.addAll(third);
    return List.copyOf(all);
  }
}
