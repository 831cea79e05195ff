package org.noisebake.userglsl;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.noisebake.userglsl.translate.Interpreter;

/**
 * Keeps the user's names apart from those that the compiler or the prelude has taken. Macros give
 * them a prefix, which nobody is shown.
 */
final class UserNames {
  private static final String PREFIX = "noisebake_own_";

  /**
   * The user's {@code main} is just another function, and {@code sample} is no keyword in WebGL.
   */
  static final List<String> TAKEN =
      List.of(
          "main",
          "sample",
          Interpreter.ROOTS,
          "noisebake_bytes",
          "noisebake_levels",
          "noisebake_along_x",
          "noisebake_along_xy");

  /** The built-ins that WebGL 1 lacks, so that code for it brings its own. */
  private static final List<String> NEWER_BUILT_INS =
      List.of(
          "round roundEven trunc modf frexp ldexp fma isnan isinf sinh cosh tanh asinh acosh atanh inverse transpose determinant outerProduct"
              .split(" ", -1));

  private UserNames() {}

  /** {@link #TAKEN}, and each built-in of which a preprocessed text defines its own. */
  static List<String> withOwnBuiltIns(String preprocessed) {
    List<String> names = new ArrayList<>(TAKEN);
    for (String name : NEWER_BUILT_INS) {
      if (definitionOf(name).matcher(preprocessed).find()) {
        names.add(name);
      }
    }
    return names;
  }

  /** Finds what looks like the head of a function of this name. */
  static Pattern definitionOf(String name) {
    return Pattern.compile("\\b" + Pattern.quote(name) + "\\s*\\([^;{}()]*\\)\\s*\\{");
  }

  /** A text in which, and only in which, the names have the prefix. */
  static String renamedIn(String text, List<String> names) {
    StringBuilder renamed = new StringBuilder(text);
    for (String name : names) {
      renamed.insert(0, "#define " + name + " " + PREFIX + name + "\n");
      renamed.append("#undef ").append(name).append('\n');
    }
    return renamed.toString();
  }

  /** A name, or a message, as the user would have written it. */
  static String asWritten(String text) {
    return text.replace(PREFIX, "");
  }
}
