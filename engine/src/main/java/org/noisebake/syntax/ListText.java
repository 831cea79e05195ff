package org.noisebake.syntax;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.syntax.yaml.YamlNode;

/** A YAML list of scalars, read as the command line's form of it: items between commas. */
public record ListText(Span whole, List<Text> items, String value) implements Text {
  public static ListText of(YamlNode list) {
    List<Text> items = new ArrayList<>();
    StringBuilder value = new StringBuilder();
    for (YamlNode item : list.items()) {
      Text text = item.text();
      value.append(items.isEmpty() ? "" : ",").append(text.value());
      items.add(text);
    }
    return new ListText(list, items, value.toString());
  }

  @Override
  public Span span(int start, int end) {
    int offset = 0;
    for (Text item : items) {
      int length = item.value().length();
      if (start >= offset && end <= offset + length) {
        return item.span(start - offset, end - offset);
      }
      offset += length + 1;
    }
    return whole;
  }
}
