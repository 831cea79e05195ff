package org.noisebake.syntax;

import java.util.Collection;
import java.util.Locale;

/** The likely fix for a word that is not known. Each hint is empty or starts with "; ". */
public final class Spelling {
  private static final int LONGEST_WORD = 64;

  private Spelling() {}

  /** {@code "; did you mean 'x'?"} for the nearest known word, if one is near enough. */
  public static String suggest(String typed, Collection<String> known) {
    if (typed.length() > LONGEST_WORD) {
      return "";
    }
    String lower = typed.toLowerCase(Locale.ROOT);
    String best = null;
    int bestDistance = Integer.MAX_VALUE;
    for (String word : known) {
      if (word.length() > LONGEST_WORD) {
        continue;
      }
      String other = word.toLowerCase(Locale.ROOT);
      int distance = distance(lower, other);
      int shorter = Math.min(lower.length(), other.length());
      boolean near =
          (distance <= Math.max(1, (shorter + 1) / 3) && distance < lower.length())
              || (shorter >= 3 && (lower.startsWith(other) || other.startsWith(lower)));
      if (near && distance < bestDistance) {
        best = word;
        bestDistance = distance;
      }
    }
    return best == null ? "" : "; did you mean '" + best + "'?";
  }

  /** The nearest known word, or else all of them. */
  public static String suggestOrList(String typed, Collection<String> known) {
    String nearest = suggest(typed, known);
    return nearest.isEmpty() && !known.isEmpty()
        ? "; the choices are " + String.join(", ", known)
        : nearest;
  }

  /** Names a character that word processors and web pages put in place of a plain one. */
  public static String oddCharacter(String typed) {
    for (int i = 0; i < typed.length(); i++) {
      String hint =
          switch (typed.charAt(i)) {
            case '\u2018', '\u2019', '\u201c', '\u201d', '\u201e' ->
                "; replace the curly quotes with straight ones";
            case '\u00a0', '\u202f', '\u2009', '\u3000' ->
                "; replace the no-break or wide space with a plain one";
            case '\u200b', '\ufeff', '\u00ad' -> "; delete the invisible character";
            case '\u2212', '\u2013', '\u2014' -> "; replace the dash with a plain '-'";
            case '\ufffd' -> "; save the file as UTF-8";
            default -> "";
          };
      if (!hint.isEmpty()) {
        return hint;
      }
    }
    return "";
  }

  /** Edits from one word to the other, a swap of neighbours counting as one. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        int best = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        boolean swapped =
            i > 1
                && j > 1
                && a.charAt(i - 1) == b.charAt(j - 2)
                && a.charAt(i - 2) == b.charAt(j - 1);
        edits[i][j] = swapped ? Math.min(best, edits[i - 2][j - 2] + 1) : best;
      }
    }
    return edits[a.length()][b.length()];
  }
}
