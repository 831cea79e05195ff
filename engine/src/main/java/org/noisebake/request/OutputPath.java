package org.noisebake.request;

import java.io.File;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Extras;
import org.noisebake.syntax.Text;

/**
 * What {@code -o} names.
 *
 * @param pattern a folder's is empty or ends in a slash
 * @param extension a file's, if it says or contradicts a format
 */
public record OutputPath(Text pattern, boolean folder, @Nullable Extension extension) {
  static final String STANDARD_OUTPUT = "-";

  static OutputPath of(@Nullable Text text) {
    if (text == null) {
      return new OutputPath(Text.of("-o", ""), true, null);
    }
    String typed = text.value();
    if (typed.isBlank()) {
      throw text.error("the output's path is empty; write . for the current folder");
    }
    if (Extras.isStandardOutput(typed)) {
      return new OutputPath(Text.at(text, STANDARD_OUTPUT), false, null);
    }
    if (typed.endsWith("/") || typed.endsWith(File.separator)) {
      return new OutputPath(text, true, null);
    }
    File existing = new File(typed);
    Extension extension = Extension.of(text);
    if (existing.isDirectory() || (extension == null && !existing.exists())) {
      return new OutputPath(Text.extended(text, typed.length(), "/"), true, null);
    }
    boolean device =
        extension != null && extension.isForeign() && existing.exists() && !existing.isFile();
    return new OutputPath(text, false, device ? null : extension);
  }
}
