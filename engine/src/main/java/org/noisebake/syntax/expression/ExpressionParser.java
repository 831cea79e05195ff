package org.noisebake.syntax.expression;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.expression.Lexer.Token;
import org.noisebake.syntax.expression.Lexer.TokenKind;

/**
 * Reads an expression. From the loosest to the tightest: {@code or}, {@code and}, {@code not},
 * comparisons, {@code + -}, {@code * /}, the unary minus, {@code .xy}.
 *
 * <p>Operators group to the left, so a flat sum of n terms is a tree n deep on its left side. All
 * other nesting is limited.
 */
public final class ExpressionParser {
  private static final int NOT = 3;
  private static final int COMPARISON = 4;
  private static final int NEGATE = 7;

  private final Text text;
  private final Path folder;
  private final Lexer lexer;
  private Token token;
  private @Nullable Token ahead;
  private int previousEnd;
  private int depth;

  private ExpressionParser(Text text, Path folder) {
    this.folder = folder;
    this.text = text;
    this.lexer = new Lexer(text);
    this.token = lexer.next();
  }

  public static Expr parse(String sourceName, String text) {
    return parse(Text.of(sourceName, text));
  }

  /** Reads an expression whose paths start from the current folder. */
  public static Expr parse(Text text) {
    return parse(text, Path.of(""));
  }

  /** Reads an expression whose relative paths start from {@code folder}. */
  public static Expr parse(Text text, Path folder) {
    ExpressionParser parser = new ExpressionParser(text, folder);
    Expr expr = parser.expression(1);
    if (parser.token.kind() != TokenKind.END) {
      throw parser.token.is(")") || parser.token.is("]")
          ? parser.at(parser.token).error("this '" + parser.token.text() + "' closes nothing")
          : parser.expected("an operator");
    }
    return expr;
  }

  private static int precedence(Token token) {
    return switch (token.text()) {
      case "or" -> 1;
      case "and" -> 2;
      case "<", "<=", ">", ">=", "==", "!=" -> COMPARISON;
      case "+", "-" -> 5;
      case "*", "/" -> 6;
      default -> 0;
    };
  }

  private Expr expression(int loosest) {
    int start = token.start();
    Expr left = operand();
    boolean compared = false;
    while (precedence(token) >= loosest) {
      Token operator = advance();
      int precedence = precedence(operator);
      if (compared && precedence == COMPARISON) {
        throw at(operator).error("comparisons do not chain; write a < b and b < c");
      }
      compared = precedence == COMPARISON;
      Expr right = expression(precedence + 1);
      List<Expr.Argument> both =
          List.of(new Expr.Argument(null, left), new Expr.Argument(null, right));
      left = new Expr.Application(operator.text(), both, true, at(operator), from(start));
    }
    return left;
  }

  private Expr operand() {
    int start = token.start();
    if (token.is("-") || token.is("+") || token.is("not")) {
      Token operator = descend();
      Expr value = expression(operator.is("not") ? NOT : NEGATE);
      depth--;
      String name = operator.is("-") ? "negate" : "not";
      return operator.is("+")
          ? value
          : new Expr.Application(
              name, List.of(new Expr.Argument(null, value)), true, at(operator), from(start));
    }
    Expr value = primary();
    int outer = depth;
    while (token.is(".")) {
      descend();
      if (token.kind() != TokenKind.NAME) {
        throw expected("components such as .x or .rgb");
      }
      Token letters = advance();
      value = new Expr.Swizzle(value, letters.text(), at(letters), from(start));
    }
    depth = outer;
    return value;
  }

  private Expr primary() {
    Token first = token;
    if (first.kind() == TokenKind.NUMBER) {
      double value = Double.parseDouble(advance().text());
      if (Double.isInfinite(value)) {
        throw at(first).error("this number is too large");
      }
      return new Expr.Literal(value, at(first));
    } else if (first.kind() == TokenKind.COLOUR) {
      return new Expr.Colour(Lexer.components(advance()), at(first));
    } else if (first.kind() == TokenKind.PATH) {
      return Expr.FileName.of(advance().text(), folder, at(first));
    } else if (first.kind() == TokenKind.NAME && !Names.KEYWORDS.contains(first.text())) {
      advance();
      return token.is("(") ? call(first) : new Expr.Name(first.text(), at(first));
    } else if (first.is("(")) {
      descend();
      Expr inner = expression(1);
      close(first, ")", "an operator or ')'");
      return inner;
    } else if (first.is("[")) {
      descend();
      List<Expr> items = new ArrayList<>();
      while (hasItem("]", items.size())) {
        items.add(expression(1));
      }
      close(first, "]", "',' or ']'");
      return new Expr.Sequence(List.copyOf(items), from(first.start()));
    }
    throw expected("a number, a name or '('");
  }

  private Expr call(Token function) {
    Token open = descend();
    List<Expr.Argument> arguments = new ArrayList<>();
    while (hasItem(")", arguments.size())) {
      Expr.Name name = null;
      if (token.kind() == TokenKind.NAME && peek().is("=")) {
        name = new Expr.Name(token.text(), at(token));
        advance();
        advance();
      }
      arguments.add(new Expr.Argument(name, expression(1)));
    }
    close(open, ")", "',' or ')'");
    return new Expr.Application(
        function.text(), List.copyOf(arguments), false, at(function), from(function.start()));
  }

  /** Takes the comma before the next item of a list. One may follow the last item. */
  private boolean hasItem(String closer, int taken) {
    if (taken > 0) {
      if (!token.is(",")) {
        return false;
      }
      advance();
    }
    if (taken == Limits.ITEMS && !token.is(closer)) {
      throw at(token).error("this list is longer than the limit of " + Limits.ITEMS);
    }
    return !token.is(closer);
  }

  private Token descend() {
    if (++depth > Limits.NESTING) {
      throw at(token).error(Limits.TOO_DEEP + "; move a part into a field");
    }
    return advance();
  }

  private void close(Token open, String closer, String wanted) {
    if (token.kind() == TokenKind.END) {
      throw at(open).error("this '" + open.text() + "' is never closed; add '" + closer + "'");
    }
    if (!token.is(closer)) {
      throw expected(wanted);
    }
    advance();
    depth--;
  }

  private InputException expected(String wanted) {
    if (token.kind() == TokenKind.END) {
      return text.cutShort("expected " + wanted + ", but the expression ends");
    }
    String hint = token.is("=") ? "; to compare, write '=='" : "";
    return at(token).error("expected " + wanted + ", not '" + token.text() + "'" + hint);
  }

  private Token peek() {
    if (ahead == null) {
      ahead = lexer.next();
    }
    return ahead;
  }

  private Token advance() {
    Token taken = token;
    previousEnd = taken.end();
    token = peek();
    ahead = null;
    return taken;
  }

  private Span at(Token token) {
    return text.span(token.start(), token.end());
  }

  private Span from(int start) {
    return text.span(start, previousEnd);
  }
}
