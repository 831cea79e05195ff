package org.noisebake.bake;

import java.nio.file.Path;
import org.noisebake.syntax.Text;

/** Where a recipe comes from. */
public sealed interface RecipeSource {
  /** A file, read afresh for each plan. */
  record File(Path path) implements RecipeSource {}

  /** YAML at hand; {@code name} stands for the file's name. */
  record Yaml(String name, String text) implements RecipeSource {}

  /** One expression, as given to {@code -e}. */
  record Expression(Text text) implements RecipeSource {}
}
