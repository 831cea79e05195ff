package org.noisebake.recipe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.ListText;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.syntax.expression.ExpressionParser;
import org.noisebake.syntax.expression.Lexer;
import org.noisebake.syntax.expression.Lexer.Token;
import org.noisebake.syntax.expression.Lexer.TokenKind;
import org.noisebake.syntax.yaml.YamlNode;

/** Reads the value of a param. */
public final class Params {
  private Params() {}

  /** An expression, or a vector as {@code [1, 2]} or {@code 1,2}. */
  public static Expr parse(Text text) {
    List<Text> parts = Values.split(text, ",");
    if (parts.size() == 1 && !(text instanceof ListText)) {
      Expr value = ExpressionParser.parse(text);
      return value instanceof Expr.Sequence list ? vector(list.items(), text) : value;
    }
    requireVector(parts.size(), text);
    List<Expr> items = new ArrayList<>();
    for (Text part : parts) {
      items.add(ExpressionParser.parse(part));
    }
    return vector(items, text);
  }

  /** The value that {@code --set} gives a param: a path if it was one, from {@code folder}. */
  public static Expr change(Expr before, Text value, Path folder) {
    return before instanceof Expr.FileName ? Expr.FileName.of(value, folder) : parse(value);
  }

  /** Checks a name that is to become a param of {@code expression}, which must use it. */
  public static void requireUse(Text name, Text expression) {
    Names.checkParam(name);
    List<String> used = new ArrayList<>();
    Lexer lexer = new Lexer(expression);
    Token token = lexer.next();
    while (token.kind() != TokenKind.END) {
      Token next = lexer.next();
      if (token.kind() == TokenKind.NAME && !next.is("(") && !next.is("=")) {
        used.add(token.text());
      }
      token = next;
    }
    if (!used.contains(name.value())) {
      throw name.error(
          "the expression does not use '"
              + name.value()
              + "'"
              + Spelling.suggest(name.value(), used));
    }
  }

  /** A value as it could be typed. */
  public static String show(Expr value) {
    return show(value, 0);
  }

  /**
   * A value as file names show it: {@code 0.5}, {@code 1_-2}, {@code 20242b}, a file's stem. It is
   * never empty, starts with no dot and holds no separator.
   */
  public static String label(Expr value) {
    if (value instanceof Expr.FileName file) {
      String stem = RecipeLoader.stem(file.path().toString());
      return stem.isBlank() || stem.startsWith(".") ? "_" + stem : stem;
    }
    StringBuilder label = new StringBuilder();
    String shown = show(value);
    for (int i = 0; i < shown.length(); i++) {
      char c = shown.charAt(i);
      if (Names.continues(c) || c == '.' || c == '-' || c == '+') {
        label.append(c);
      } else if (" #[])".indexOf(c) < 0) {
        label.append(c == '*' ? "x" : c == '/' ? "over" : "_");
      }
    }
    return label.isEmpty() ? "_" : label.toString();
  }

  private static String show(Expr value, int depth) {
    if (depth > Limits.NESTING) {
      return "_";
    } else if (value instanceof Expr.Literal number) {
      return Values.show(number.value());
    } else if (value instanceof Expr.Name name) {
      return name.name();
    } else if (value instanceof Expr.FileName file) {
      return '"' + file.path().toString() + '"';
    } else if (value instanceof Expr.Colour colour) {
      StringBuilder digits = new StringBuilder("#");
      for (double component : colour.components()) {
        digits.append(HexFormat.of().toHexDigits((byte) Math.round(255 * component)));
      }
      return digits.toString();
    } else if (value instanceof Expr.Swizzle swizzle) {
      return operand(swizzle.value(), depth) + "." + swizzle.letters();
    }
    List<String> parts = new ArrayList<>();
    if (!(value instanceof Expr.Application call)) {
      ((Expr.Sequence) value).items().forEach(item -> parts.add(show(item, depth + 1)));
      return "[" + String.join(", ", parts) + "]";
    }
    for (Expr.Argument argument : call.arguments()) {
      Expr.Name name = argument.name();
      String shown =
          call.operator() ? operand(argument.value(), depth) : show(argument.value(), depth + 1);
      parts.add(name == null ? shown : name.name() + "=" + shown);
    }
    String function = call.function();
    if (!call.operator()) {
      String inside = String.join(", ", parts);
      return function.equals("vec" + parts.size())
          ? "[" + inside + "]"
          : function + "(" + inside + ")";
    }
    return parts.size() == 2
        ? String.join(" " + function + " ", parts)
        : (function.equals("negate") ? "-" : "not ") + parts.get(0);
  }

  private static String operand(Expr value, int depth) {
    String shown = show(value, depth + 1);
    return value instanceof Expr.Application call && call.operator() ? "(" + shown + ")" : shown;
  }

  /** In a recipe a bare {@code 0,5} is more likely a decimal comma than a vector. */
  static Expr read(YamlNode entry, Path folder) {
    if (entry.isMap()) {
      YamlNode file = entry.entries(List.of("file")).get("file");
      if (file == null) {
        throw entry.error("a param that is a path is written {file: logo.png}");
      }
      return Expr.FileName.of(file.text(), folder);
    }
    Text text = entry.joined();
    if (!entry.isList() && Values.split(text, ",").size() > 1) {
      throw text.error("write a decimal with a point, as 0.5, or a vector in brackets, as [0, 5]");
    }
    Expr value = parse(text);
    if (value instanceof Expr.FileName) {
      throw text.error("a param that is a path is written {file: logo.png}");
    }
    return value;
  }

  private static void requireVector(int size, Span span) {
    if (size < 2 || size > 4) {
      throw span.error("a vector has 2, 3 or 4 numbers");
    }
  }

  private static Expr vector(List<Expr> items, Span span) {
    requireVector(items.size(), span);
    List<Expr.Argument> arguments = new ArrayList<>();
    for (Expr item : items) {
      arguments.add(new Expr.Argument(null, item));
    }
    return new Expr.Application("vec" + items.size(), List.copyOf(arguments), false, span, span);
  }
}
