package org.noisebake.recipe;

import java.nio.file.Path;
import java.util.Locale;
import org.noisebake.syntax.Span;

/**
 * A file that a recipe includes, directly or through another, as it was read.
 *
 * @param text without a byte order mark
 * @param span the place that first named it
 * @param header whether it is there for an {@code #include}, and not for a recipe's {@code include}
 */
public record IncludedFile(Path path, String text, Span span, boolean header) {
  /** Whether a recipe includes it as GLSL. Any other file that a recipe includes is YAML. */
  public boolean isGlsl() {
    return !header && path.toString().toLowerCase(Locale.ROOT).endsWith(".glsl");
  }
}
