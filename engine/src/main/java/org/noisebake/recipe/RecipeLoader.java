package org.noisebake.recipe;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.file.TypedPath;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.SourceText;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.syntax.expression.ExpressionParser;
import org.noisebake.syntax.yaml.YamlNode;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads recipes. Names, functions and types in their expressions are left to the checker. */
public final class RecipeLoader {
  /** The keys of a recipe. */
  public static final List<String> KEYS =
      join(
          List.of("version", "seed"),
          CanvasKeys.NAMES,
          List.of("include", "params", "functions", "fields", "outputs"));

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
   * @param name the file that errors name, from whose folder its paths start; without its folder
   *     and extension, the recipe's name
   */
  public static Recipe parse(String name, String yaml) {
    return parse(name, yaml, new ArrayList<>());
  }

  /** The same, and adds to {@code opening} each file that it includes, before it opens it. */
  public static Recipe parse(String name, String yaml, Collection<Path> opening) {
    if (yaml.length() > Limits.RECIPE_BYTES) {
      throw tooLarge(name);
    }
    SourceText source = source(name, yaml);
    YamlNode root = YamlNode.root(source, "a recipe").orElse(null);
    Map<String, YamlNode> keys = root == null ? Map.of() : root.entries(KEYS);
    YamlNode version = keys.get("version");
    if (version != null && !List.of("1", "1.0").contains(version.text().value().strip())) {
      throw version.error("this noisebake reads version 1 only; a newer one may read this recipe");
    }
    CanvasKeys canvas = CanvasKeys.read(texts(keys, CanvasKeys.NAMES));
    YamlNode seedKey = keys.get("seed");
    Seed seed = seedKey == null ? Seed.of(0) : Seed.parse(seedKey.text());

    Path folder = folderOf(name);
    Definitions own = Definitions.read(keys, folder);
    Includes includes = new Includes(name, own, opening);
    List<Output> outputs = new ArrayList<>();
    YamlNode outputsKey = keys.get("outputs");
    for (YamlNode output : entries(outputsKey)) {
      if (outputs.size() == Limits.ITEMS) {
        throw output.key().error("this is more than the limit of " + Limits.ITEMS + " outputs");
      }
      outputs.add(output(output, folder));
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
        includes.params(),
        Collections.unmodifiableMap(own.fields()),
        includes.library(),
        List.copyOf(outputs),
        seed.label(),
        canvas);
  }

  /** The recipe {@code noise}, whose one output, also {@code noise}, is this expression. */
  public static Recipe of(Text expression, Path folder) {
    if (expression.value().length() > Limits.RECIPE_BYTES) {
      throw tooLarge("the expression");
    }
    List<Output> outputs = List.of(new Output("noise", ExpressionParser.parse(expression, folder)));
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

  private static Output output(YamlNode entry, Path folder) {
    Names.checkOutput(entry.key());
    if (!entry.isMap()) {
      return new Output(entry.name(), expression(entry, folder), entry.key(), OutputKeys.NONE);
    }
    Map<String, YamlNode> keys = entry.entries(OUTPUT_KEYS);
    YamlNode value = keys.get("value");
    if (value == null) {
      throw entry.key().error(entry.name() + " needs 'value:' with its expression");
    }
    OutputKeys written = OutputKeys.read(texts(keys, OutputKeys.NAMES));
    return new Output(entry.name(), expression(value, folder), entry.key(), written);
  }

  static Expr expression(YamlNode entry, Path folder) {
    if (entry.isList()) {
      throw entry.error("expected an expression, not a list; write a vector as vec3(a, b, c)");
    }
    return ExpressionParser.parse(entry.text(), folder);
  }

  static Iterable<YamlNode> entries(@Nullable YamlNode map) {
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

  static SourceText source(String name, String text) {
    return new SourceText(name, text.startsWith("\ufeff") ? text.substring(1) : text);
  }

  /** The folder from which the paths in a file start. */
  static Path folderOf(String file) {
    String parent = new File(file).getParent();
    return TypedPath.of(parent == null ? "" : parent);
  }

  static String stem(String file) {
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
