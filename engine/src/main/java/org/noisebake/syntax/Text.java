package org.noisebake.syntax;

import org.noisebake.error.InputException;

/** A value as typed, in a recipe or on the command line, which knows where its characters are. */
public interface Text extends Span {
  String value();

  /** The place of the value's characters from {@code start} up to {@code end}. */
  Span span(int start, int end);

  /** An error for a value that stops too soon. */
  default InputException cutShort(String message) {
    int end = value().stripTrailing().length();
    return span(end, end).error(message);
  }

  @Override
  default InputException error(String message) {
    return span(0, value().length()).error(message);
  }

  /** A part of this value, without the spaces round it. */
  default Text part(int start, int end) {
    String all = value();
    int from = start;
    int to = end;
    while (from < to && Character.isWhitespace(all.charAt(from))) {
      from++;
    }
    while (from < to && Character.isWhitespace(all.charAt(to - 1))) {
      to--;
    }
    return new TextPart(this, from, all.substring(from, to));
  }

  /** A value worked out from what was typed at {@code place}, where all its errors point. */
  static Text at(Span place, String value) {
    return new DerivedText(place, value);
  }

  /** The first {@code length} characters of {@code start}, and then {@code rest}. */
  static Text extended(Text start, int length, String rest) {
    return new TextPart(start, 0, start.value().substring(0, length) + rest);
  }

  /** An argument; its errors start with {@code name}, such as {@code --size}. */
  static Text of(String name, String value) {
    return new PlainText(new SourceText(name, value));
  }
}
