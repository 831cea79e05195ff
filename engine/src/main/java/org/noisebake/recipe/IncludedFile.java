package org.noisebake.recipe;

import java.nio.file.Path;
import java.util.Locale;
import org.noisebake.syntax.Span;

/**
 * A file that a recipe includes, directly or through another, as it was read.
 *
 * @param text without a byte order mark
 * @param span the place that first named it
 */
public record IncludedFile(Path path, String text, Span span) {
  /** Whether it is GLSL. Any other file is YAML. */
  public boolean isGlsl() {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".glsl");
  }
}
