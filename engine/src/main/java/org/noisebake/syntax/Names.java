package org.noisebake.syntax;

import java.util.List;

/** What params, fields and outputs may be called. */
public final class Names {
  /** The parts that a file pattern may use, besides params. */
  public static final List<String> PATTERN_PARTS =
      List.of("recipe", "output", "seed", "frame", "slice", "face", "col", "row", "ext");

  public static final List<String> KEYWORDS = List.of("and", "or", "not");

  private static final List<String> VARIABLES =
      List.of("u", "v", "w", "uv", "x", "y", "z", "p", "t", "pi", "tau");

  private Names() {}

  public static boolean starts(char c) {
    return c == '_' || Character.isLetter(c);
  }

  public static boolean continues(char c) {
    return starts(c) || (c >= '0' && c <= '9');
  }

  public static void checkField(Text name) {
    String word = name.value();
    boolean valid = !word.isEmpty() && starts(word.charAt(0));
    for (int i = 0; i < word.length(); i++) {
      valid &= continues(word.charAt(i));
    }
    if (!valid) {
      throw name.error(
          "a name is letters, digits and '_', and does not start with a digit" + hint(word));
    }
    if (VARIABLES.contains(word) || KEYWORDS.contains(word)) {
      throw name.error("'" + word + "' is built in; choose another name");
    }
  }

  public static void checkParam(Text name) {
    checkField(name);
    if (PATTERN_PARTS.contains(name.value())) {
      throw name.error("'" + name.value() + "' is a part of file patterns; choose another name");
    }
  }

  /** An output's name goes into file names, so it can hold nothing that a path gives meaning to. */
  public static void checkOutput(Text name) {
    if (!isWord(name.value())) {
      throw name.error("an output's name is letters, digits, '_' and '-'" + hint(name.value()));
    }
  }

  /** Whether this is only letters, digits, {@code _} and {@code -}. */
  public static boolean isWord(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (!continues(word.charAt(i)) && word.charAt(i) != '-') {
        return false;
      }
    }
    return !word.isEmpty();
  }

  /** The likely cause of a key that is no name at all. */
  public static String hint(String word) {
    return word.endsWith(")") || word.contains("=")
        ? "; inside { }, put an expression that has commas in quotes"
        : Spelling.oddCharacter(word);
  }
}
