package org.noisebake.cli;

import java.util.HexFormat;
import java.util.Locale;

/** A JSON object on one line, written key by key. */
public final class Json {
  private final StringBuilder text = new StringBuilder("{");

  public Json put(String key, String value) {
    return raw(key, quote(value));
  }

  public Json put(String key, long value) {
    return raw(key, Long.toString(value));
  }

  /** A constant's name, in lower case. */
  public Json put(String key, Enum<?> value) {
    return put(key, value.name().toLowerCase(Locale.ROOT));
  }

  /** A value that is JSON already. */
  public Json raw(String key, Object json) {
    text.append(text.length() > 1 ? "," : "").append(quote(key)).append(':').append(json);
    return this;
  }

  @Override
  public String toString() {
    return text + "}";
  }

  /** A JSON string. */
  public static String quote(String value) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == '"' || c == '\\') {
        quoted.append('\\').append(c);
      } else if (c == '\n') {
        quoted.append("\\n");
      } else if (c < ' ') {
        quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
