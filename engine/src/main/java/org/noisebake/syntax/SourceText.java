package org.noisebake.syntax;

import org.noisebake.error.InputException;

/**
 * A named text that errors point into.
 *
 * @param firstLine the number of the text's first line in its file
 */
public record SourceText(String name, String text, long firstLine) {
  /** A longer line is shown in part. */
  private static final int WIDTH = 160;

  public SourceText(String name, String text) {
    this(name, text, 1);
  }

  /** The characters from {@code start} up to {@code end}. */
  public Span span(int start, int end) {
    return new Stretch(this, start, end);
  }

  public InputException error(int from, int to, String message) {
    int start = Math.min(from, text.length());
    long line = firstLine;
    int lineStart = 0;
    for (int i = 0; i < start; i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        line++;
        lineStart = i + 1;
      }
    }
    int lineEnd = start;
    while (lineEnd < text.length() && !isBreak(text.charAt(lineEnd))) {
      lineEnd++;
    }
    int left = lineEnd - lineStart > WIDTH ? Math.max(lineStart, start - WIDTH / 2) : lineStart;
    int right = Math.min(lineEnd, left + WIDTH);
    StringBuilder shown = new StringBuilder(left > lineStart ? "..." : "");
    StringBuilder carets = new StringBuilder(" ".repeat(shown.length()));
    for (int i = left; i < right; i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      shown.appendCodePoint(c != '\t' && Character.isISOControl(c) ? '?' : c);
      if (i < start) {
        carets.append(c == '\t' ? '\t' : ' ');
      }
    }
    shown.append(right < lineEnd ? "..." : "");
    int end = Math.max(start, Math.min(to, right));
    carets.append("^".repeat(Math.max(1, text.codePointCount(start, end))));
    int column = text.codePointCount(lineStart, start) + 1;
    return new InputException(
        name + ":" + line + ":" + column + ": " + message + "\n" + shown + "\n" + carets);
  }

  public static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }

  private record Stretch(SourceText source, int start, int end) implements Span {
    @Override
    public InputException error(String message) {
      return source.error(start, end, message);
    }
  }
}
