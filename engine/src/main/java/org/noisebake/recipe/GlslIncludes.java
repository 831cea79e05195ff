package org.noisebake.recipe;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a GLSL file may {@code #include}, so that they are read with the recipe and
 * count as its inputs. Which of them the preprocessor does reach is the compiler's to say.
 */
public final class GlslIncludes {
  private static final Pattern INCLUDE =
      Pattern.compile("#[ \\t]*include[ \\t]*(?:\"([^\"\\r\\n]+)\"|<([^>\\r\\n]+)>)");

  private GlslIncludes() {}

  static List<Path> of(IncludedFile file) {
    List<Path> paths = new ArrayList<>();
    Matcher include = INCLUDE.matcher(file.text());
    while (include.find()) {
      Path path = resolve(file, include.group(include.group(1) != null ? 1 : 2));
      if (path != null) {
        paths.add(path);
      }
    }
    return paths;
  }

  /** The path that a name has in a file; null if it is no path. */
  public static @Nullable Path resolve(IncludedFile includer, String name) {
    try {
      return includer.path().resolveSibling(name);
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
