package org.noisebake.syntax.yaml;

import java.util.HexFormat;
import org.noisebake.error.InputException;
import org.noisebake.syntax.SourceText;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/**
 * A YAML scalar. Quoting and folding change only white space and escapes, so the n-th visible
 * character of the value is the n-th visible character or escape in the file. That walk is made
 * only when there is an error to show.
 */
record YamlText(SourceText source, ScalarNode node) implements Text {
  @Override
  public String value() {
    return node.getValue();
  }

  @Override
  public Span span(int start, int end) {
    return new ScalarSpan(this, start, end);
  }

  @Override
  public InputException cutShort(String message) {
    String text = source.text();
    int hash = YamlDocument.offset(source, node.getEndMark());
    while (hash < text.length() && (text.charAt(hash) == ' ' || text.charAt(hash) == '\t')) {
      hash++;
    }
    int end = hash + 1;
    while (end < text.length() && HexFormat.isHexDigit(text.charAt(end))) {
      end++;
    }
    if (text.startsWith("#", hash) && end - hash > 3) {
      String colour = text.substring(hash, end);
      return source.error(
          hash, end, "YAML reads this as a comment; put the colour in quotes: \"" + colour + "\"");
    }
    return Text.super.cutShort(message);
  }

  private InputException error(int start, int end, String message) {
    int from = locate(visible(start), true);
    int to = locate(visible(end), false);
    return source.error(start == end ? to : from, to, message);
  }

  private int visible(int end) {
    int count = 0;
    for (int i = 0; i < end; i++) {
      count += isBlank(value().charAt(i)) ? 0 : 1;
    }
    return count;
  }

  /** The offset after {@code count} visible characters; with {@code next}, of the one after. */
  private int locate(int count, boolean next) {
    String text = source.text();
    int limit = YamlDocument.offset(source, node.getEndMark());
    int at = contentStart(limit);
    int seen = 0;
    while (at < limit && (next || seen < count)) {
      int length = length(at);
      int weight = weight(at, length);
      if (weight > 0 && seen >= count) {
        break;
      }
      seen += weight;
      at += length;
    }
    return Math.min(at, text.length());
  }

  /** How many characters of the file the character or escape at {@code at} takes. */
  private int length(int at) {
    String text = source.text();
    if (node.getScalarStyle() == ScalarStyle.SINGLE_QUOTED && text.startsWith("''", at)) {
      return 2;
    }
    if (node.getScalarStyle() != ScalarStyle.DOUBLE_QUOTED || text.charAt(at) != '\\') {
      return 1;
    }
    return switch (text.charAt(at + 1)) {
      case 'x' -> 4;
      case 'u' -> 6;
      case 'U' -> 10;
      default -> 2;
    };
  }

  /** How many visible characters of the value it stands for. */
  private int weight(int at, int length) {
    String text = source.text();
    if (length > 2) {
      int c = HexFormat.fromHexDigits(text, at + 2, at + length);
      return isBlank(c) ? 0 : Character.charCount(c);
    }
    char c = text.charAt(at + length - 1);
    return isBlank(c) || (length == 2 && "nrt".indexOf(c) >= 0) ? 0 : 1;
  }

  /** Skips the anchor, the tag, and the opening quote or the block's header. */
  private int contentStart(int limit) {
    String text = source.text();
    int at = YamlDocument.offset(source, node.getStartMark());
    while (at < limit && (text.charAt(at) == '&' || text.charAt(at) == '!')) {
      while (at < limit && !isBlank(text.charAt(at))) {
        at++;
      }
      while (at < limit && isBlank(text.charAt(at))) {
        at++;
      }
    }
    ScalarStyle style = node.getScalarStyle();
    if (style == ScalarStyle.LITERAL || style == ScalarStyle.FOLDED) {
      while (at < limit && !SourceText.isBreak(text.charAt(at))) {
        at++;
      }
    }
    return style == ScalarStyle.SINGLE_QUOTED || style == ScalarStyle.DOUBLE_QUOTED ? at + 1 : at;
  }

  private static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
  }

  private record ScalarSpan(YamlText text, int start, int end) implements Span {
    @Override
    public InputException error(String message) {
      return text.error(start, end, message);
    }
  }
}
