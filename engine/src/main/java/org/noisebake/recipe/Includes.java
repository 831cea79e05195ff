package org.noisebake.recipe;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.syntax.yaml.YamlNode;

/**
 * Reads the files that a recipe includes, and merges their names with its own.
 *
 * <p>A file is known by its real path, so one that is reached twice counts once. A name may be
 * defined in only one file, except that a param wins over those of the files that its own file
 * includes, directly or not.
 */
final class Includes {
  /**
   * A YAML file that has been read whole.
   *
   * @param below the places in {@link #finished} of all the files that it includes
   */
  private record YamlFile(String name, Definitions definitions, BitSet below) {}

  private static final int GLSL = -1;

  private final Collection<Path> opening;
  private final List<IncludedFile> files = new ArrayList<>();

  /** Each file comes after all that it includes, so the recipe's own is the last. */
  private final List<YamlFile> finished = new ArrayList<>();

  /** By real path, each file's place in {@link #finished}, or {@link #GLSL}. */
  private final Map<Path, Integer> places = new HashMap<>();

  /** The real paths of the files that GLSL includes. */
  private final Set<Path> headers = new HashSet<>();

  /** The names of the files that are being read, outermost first. */
  private final List<String> chain = new ArrayList<>();

  private final Map<String, Expr> params = new LinkedHashMap<>();
  private final Map<String, Expr> fields = new LinkedHashMap<>();
  private final Map<String, UserFunction> functions = new LinkedHashMap<>();

  /** Follows the includes of a recipe, and adds each path to {@code opening} before opening it. */
  Includes(String name, Definitions recipe, Collection<Path> opening) {
    this.opening = opening;
    follow(name, recipe);
    merge();
  }

  /** The params of all files, the recipe's own first. */
  Map<String, Expr> params() {
    return Collections.unmodifiableMap(params);
  }

  Library library() {
    return new Library(
        Collections.unmodifiableMap(functions),
        Collections.unmodifiableMap(fields),
        List.copyOf(files));
  }

  private int follow(String name, Definitions definitions) {
    chain.add(name);
    BitSet below = new BitSet();
    for (Expr.FileName include : definitions.includes()) {
      int place = include(include.path(), include.span());
      if (place != GLSL) {
        below.set(place);
        below.or(finished.get(place).below());
      }
    }
    chain.remove(chain.size() - 1);
    finished.add(new YamlFile(name, definitions, below));
    return finished.size() - 1;
  }

  private int include(Path path, Span span) {
    opening.add(path);
    Path real = realPath(path, span);
    Integer known = places.get(real);
    if (known != null) {
      return known;
    }
    requireNoCycle(real, span);
    if (files.size() >= Limits.ITEMS) {
      throw span.error("this is more than the limit of " + Limits.ITEMS + " included files");
    } else if (chain.size() > Limits.NESTING) {
      throw span.error(Limits.TOO_DEEP);
    }
    IncludedFile file = new IncludedFile(path, text(path, span), span, false);
    files.add(file);
    int place = file.isGlsl() ? GLSL : follow(path.toString(), definitions(file));
    places.put(real, place);
    if (file.isGlsl()) {
      addHeaders(file);
    }
    return place;
  }

  /** A missing one is no error here, since a comment or an {@code #if} may hide its line. */
  private void addHeaders(IncludedFile glsl) {
    Deque<Path> waiting = new ArrayDeque<>(GlslIncludes.of(glsl));
    while (!waiting.isEmpty()) {
      Path path = waiting.pop();
      opening.add(path);
      if (Files.isRegularFile(path) && headers.add(realPath(path, glsl.span()))) {
        IncludedFile header = new IncludedFile(path, text(path, glsl.span()), glsl.span(), true);
        files.add(header);
        waiting.addAll(GlslIncludes.of(header));
      }
    }
  }

  private void requireNoCycle(Path real, Span span) {
    for (int i = 0; i < chain.size(); i++) {
      File outer = new File(chain.get(i));
      // A recipe that came as text has a name, but no file.
      if (outer.isFile() && realPath(outer.toPath(), span).equals(real)) {
        String cycle = String.join(" -> ", chain.subList(i, chain.size()));
        throw span.error(chain.get(i) + " includes itself: " + cycle + " -> " + chain.get(i));
      }
    }
  }

  private static Path realPath(Path path, Span span) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw span.error(String.valueOf(Failures.reading(path, e).getMessage()));
    }
  }

  private static String text(Path path, Span span) {
    if (!Files.isRegularFile(path)) {
      throw span.error(path + " is not a file; include a .yaml or a .glsl file");
    }
    try {
      return RecipeLoader.text(path);
    } catch (InputException | FileException e) {
      throw span.error(String.valueOf(e.getMessage()));
    }
  }

  private static Definitions definitions(IncludedFile file) {
    String name = file.path().toString();
    YamlNode root =
        YamlNode.root(RecipeLoader.source(name, file.text()), "an included file").orElse(null);
    return Definitions.read(
        root == null ? Map.of() : root.entries(null), RecipeLoader.folderOf(name));
  }

  /** Goes from the includers to the included, so the first file to define a name must win. */
  private void merge() {
    Map<String, YamlFile> owners = new HashMap<>();
    for (int place = finished.size() - 1; place >= 0; place--) {
      YamlFile file = finished.get(place);
      Definitions definitions = file.definitions();
      for (String name : definitions.places().keySet()) {
        YamlFile owner = owners.putIfAbsent(name, file);
        if (owner == null) {
          continue;
        }
        boolean bothParams = params.containsKey(name) && definitions.params().containsKey(name);
        if (!bothParams || !owner.below().get(place)) {
          throw clash(name, owner, file, bothParams);
        }
      }
      for (Map.Entry<String, Expr> param : definitions.params().entrySet()) {
        params.putIfAbsent(param.getKey(), param.getValue());
      }
      functions.putAll(definitions.functions());
      if (place < finished.size() - 1) {
        fields.putAll(definitions.fields());
      }
    }
  }

  private static InputException clash(String name, YamlFile at, YamlFile other, boolean params) {
    return Objects.requireNonNull(at.definitions().places().get(name))
        .error(
            "'"
                + name
                + "' is already a "
                + other.definitions().kindOf(name)
                + " in "
                + other.name()
                + "; rename one"
                + (params ? ", or give it a value in a file that includes both" : ""));
  }
}
