package org.noisebake.syntax;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the simple values that recipes, batch lines and options share. */
public final class Values {
  private Values() {}

  public static Setting<Boolean> flag(String key, Text text) {
    return switch (lower(text)) {
      case "true", "yes", "on" -> new Setting<>(true, text);
      case "false", "no", "off" -> new Setting<>(false, text);
      default -> throw text.error(key + " is true or false" + Spelling.oddCharacter(text.value()));
    };
  }

  /** The choice whose lower-case name was typed, in any case. */
  public static <T> Setting<T> choice(String key, Text text, T[] choices) {
    String typed = lower(text);
    List<String> names = new ArrayList<>();
    for (T choice : choices) {
      String name = name(choice);
      if (name.equals(typed)) {
        return new Setting<>(choice, text);
      }
      names.add(name);
    }
    String odd = Spelling.oddCharacter(typed);
    throw text.error(
        "there is no "
            + key
            + " '"
            + text.value().strip()
            + "'"
            + (odd.isEmpty() ? Spelling.suggestOrList(typed, names) : odd));
  }

  /** A choice as users type it. */
  public static String name(Object choice) {
    return choice.toString().toLowerCase(Locale.ROOT);
  }

  /** A whole number from {@code least} to {@code most}. */
  public static int whole(String what, Text text, int least, int most) {
    long value =
        text instanceof GivenNumbers given ? given.items().get(0).longValue() : digits(text);
    if (value < least) {
      throw text.error(
          what + " is a whole number, " + least + " or more" + Spelling.oddCharacter(text.value()));
    }
    if (value > most) {
      throw text.error(what + " is past the limit of " + most);
    }
    return (int) value;
  }

  /** The number that decimal digits spell, or one just past an int's range; else the least long. */
  private static long digits(Text text) {
    String typed = withoutPoint(text.value().strip());
    long value = 0;
    for (int i = 0; i < typed.length(); i++) {
      char c = typed.charAt(i);
      if (c < '0' || c > '9') {
        return Long.MIN_VALUE;
      }
      value = Math.min(10 * value + (c - '0'), Integer.MAX_VALUE + 1L);
    }
    return typed.isEmpty() ? Long.MIN_VALUE : value;
  }

  /** A finite decimal number. */
  public static double number(String what, Text text) {
    if (text instanceof GivenNumbers given && Double.isFinite(given.items().get(0).doubleValue())) {
      return given.items().get(0).doubleValue() + 0.0;
    }
    String typed = text.value().strip();
    try {
      double value = typed.length() > 400 ? Double.NaN : new BigDecimal(typed).doubleValue();
      if (Double.isFinite(value)) {
        return value + 0.0;
      }
    } catch (NumberFormatException e) {
      throw text.error(what + " is a number, such as 0.25" + Spelling.oddCharacter(typed));
    }
    throw text.error(what + " is too large");
  }

  /** A number for names and messages: no trailing zeros, and an exponent only at the extremes. */
  public static String show(double value) {
    double size = Math.abs(value);
    if (value == (long) value && size < 1e15) {
      return Long.toString((long) value);
    }
    return size >= 1e-12 && size < 1e15
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value).replace(".0E", "E").toLowerCase(Locale.ROOT);
  }

  /** {@code CxR}. */
  public static Grid grid(String what, Text text) {
    List<Text> parts = split(text, "xX\u00d7");
    if (parts.size() != 2) {
      throw text.error(what + " is columns by rows, such as 8x8");
    }
    return new Grid(
        whole("a count of columns", parts.get(0), 1, Limits.SIDE),
        whole("a count of rows", parts.get(1), 1, Limits.SIDE));
  }

  /** The parts between any of the {@code separators} that are not inside brackets. */
  public static List<Text> split(Text text, String separators) {
    if (text instanceof GivenNumbers given) {
      List<Text> items = split(given.shown(), separators);
      for (int i = 0; i < items.size(); i++) {
        items.set(i, new GivenNumbers(items.get(i), List.of(given.items().get(i))));
      }
      return items;
    }
    String value = text.value();
    List<Text> parts = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      if (depth == 0 && separators.indexOf(c) >= 0) {
        parts.add(text.part(start, i));
        start = i + 1;
      }
    }
    parts.add(text.part(start, value.length()));
    return parts;
  }

  /** Spreadsheets and data frames write 64 as 64.0. Past 15 digits they have lost some. */
  public static String withoutPoint(String typed) {
    return typed.endsWith(".0") && typed.length() <= 17
        ? typed.substring(0, typed.length() - 2)
        : typed;
  }

  public static String lower(Text text) {
    return text.value().strip().toLowerCase(Locale.ROOT);
  }
}
