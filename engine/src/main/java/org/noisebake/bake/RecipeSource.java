package org.noisebake.bake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.noisebake.file.Failures;
import org.noisebake.recipe.RecipeLoader;

/** Where a recipe comes from. */
public sealed interface RecipeSource {
  /** A file, read afresh each time that a request is used. */
  record RecipeFile(Path path) implements RecipeSource {}

  /** YAML at hand; {@code name} stands for the file's name. */
  record RecipeText(String name, String text) implements RecipeSource {}

  /** One expression, as given to {@code -e}. */
  record LoneExpression(String text) implements RecipeSource {}

  /** The YAML that a stream holds, in any encoding that a recipe's file may have. */
  static RecipeSource read(String name, InputStream in) {
    try {
      return new RecipeText(name, RecipeLoader.text(name, in));
    } catch (IOException e) {
      throw Failures.reading(name, e);
    }
  }
}
