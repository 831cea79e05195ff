package org.noisebake.syntax;

import java.util.List;
import java.util.StringJoiner;

/**
 * An option's value that a program gave as numbers. {@link Values} takes them as they are.
 *
 * @param shown how they would have been typed, for messages
 */
public record GivenNumbers(Text shown, List<Number> items) implements Text {
  /** The value of the option {@code name}, which is typed with {@code separator} between items. */
  public static GivenNumbers of(String name, List<Number> items, String separator) {
    StringJoiner shown = new StringJoiner(separator);
    for (Number item : items) {
      shown.add(item instanceof Double real ? Values.show(real) : item.toString());
    }
    return new GivenNumbers(Text.of(name, shown.toString()), items);
  }

  @Override
  public String value() {
    return shown.value();
  }

  @Override
  public Span span(int start, int end) {
    return shown.span(start, end);
  }
}
