package org.noisebake.syntax.expression;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.noisebake.error.InputException;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;

/** Cuts an expression into tokens, one at a time. */
public final class Lexer {
  public enum TokenKind {
    NUMBER,
    NAME,
    COLOUR,
    PATH,
    SYMBOL,
    END
  }

  /** A colour's or a path's {@code text} is without its quotes. */
  public record Token(TokenKind kind, String text, int start, int end) {
    public boolean is(String word) {
      return kind != TokenKind.COLOUR && kind != TokenKind.PATH && text.equals(word);
    }
  }

  private final Text text;
  private final String chars;
  private int at;

  public Lexer(Text text) {
    this.text = text;
    this.chars = text.value();
  }

  public Token next() {
    while (Character.isWhitespace(peek(0)) || Character.isSpaceChar(peek(0))) {
      at++;
    }
    int start = at;
    char c = peek(0);
    if (at == chars.length()) {
      return new Token(TokenKind.END, "", start, start);
    } else if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
      return number();
    } else if (Names.starts(c)) {
      skipWord();
      return token(TokenKind.NAME, start);
    } else if (c == '"' || c == '\'' || c == '#') {
      return quoted();
    } else if ("<>=!".indexOf(c) >= 0 && peek(1) == '=') {
      at += 2;
      return token(TokenKind.SYMBOL, start);
    } else if ("+-*/<>=()[],.".indexOf(c) >= 0 && !chars.startsWith("**", at)) {
      at++;
      return token(TokenKind.SYMBOL, start);
    }
    throw stranger();
  }

  /** The three or four numbers of a colour token. */
  static List<Double> components(Token colour) {
    String digits = colour.text().substring(1);
    int width = digits.length() <= 4 ? 1 : 2;
    List<Double> components = new ArrayList<>();
    for (int i = 0; i < digits.length(); i += width) {
      int value = HexFormat.fromHexDigits(digits, i, i + width);
      components.add((width == 1 ? 17 * value : value) / 255.0);
    }
    return List.copyOf(components);
  }

  private Token number() {
    int start = at;
    skipDigits();
    if (peek(0) == '.' && (!Names.starts(peek(1)) || isExponent(1))) {
      at++;
      skipDigits();
    }
    if (isExponent(0)) {
      at += 2;
      skipDigits();
    }
    if (Names.continues(peek(0)) || (peek(0) == '.' && isDigit(peek(1)))) {
      at++;
      skipWord();
      throw text.span(start, at)
          .error("'" + chars.substring(start, at) + "' is not a number; a product needs '*'");
    }
    return token(TokenKind.NUMBER, start);
  }

  private boolean isExponent(int ahead) {
    char next = peek(ahead + 1);
    return (peek(ahead) == 'e' || peek(ahead) == 'E')
        && (isDigit(next) || ((next == '+' || next == '-') && isDigit(peek(ahead + 2))));
  }

  /** A string is a colour if it starts with {@code #}, and else a path. */
  private Token quoted() {
    int start = at;
    char quote = chars.charAt(at++);
    String body;
    if (quote == '#') {
      skipWord();
      body = chars.substring(start, at);
    } else {
      int close = chars.indexOf(quote, at);
      if (close < 0) {
        throw text.span(start, at).error("this quote is never closed");
      }
      body = chars.substring(at, close);
      at = close + 1;
      if (!body.startsWith("#") && !body.isBlank()) {
        return new Token(TokenKind.PATH, body, start, at);
      }
    }
    int digits = body.length() - 1;
    boolean valid =
        body.startsWith("#") && (digits == 3 || digits == 4 || digits == 6 || digits == 8);
    for (int i = 1; valid && i <= digits; i++) {
      valid = HexFormat.isHexDigit(body.charAt(i));
    }
    if (!valid && quote == '#') {
      throw text.span(start, at)
          .error(
              "a comment cannot stand inside an expression, nor in a '>' block; move it above the"
                  + " key. A colour is \"#rrggbb\" or \"#rrggbbaa\"");
    } else if (!valid) {
      throw text.span(start, at).error("a colour is \"#rrggbb\" or \"#rrggbbaa\"");
    }
    return new Token(TokenKind.COLOUR, body, start, at);
  }

  private InputException stranger() {
    int c = chars.codePointAt(at);
    String typed = chars.startsWith("**", at) ? "**" : Character.toString(c);
    String hint =
        switch (c) {
          case '^', '*' -> "; write pow(x, y)";
          case '%' -> "; write mod(x, y)";
          case '&' -> "; write 'and'";
          case '|' -> "; write 'or'";
          case '!' -> "; write 'not'";
          case '?' -> "; write select(condition, a, b)";
          case ':' -> "; write an argument as name=value";
          case '\u00d7' -> "; write '*'";
          default -> Spelling.oddCharacter(typed);
        };
    String shown = Character.isISOControl(c) ? "control character" : "'" + typed + "'";
    return text.span(at, at + typed.length()).error("unexpected " + shown + hint);
  }

  private Token token(TokenKind kind, int start) {
    return new Token(kind, chars.substring(start, at), start, at);
  }

  private void skipWord() {
    while (Names.continues(peek(0))) {
      at++;
    }
  }

  private void skipDigits() {
    while (isDigit(peek(0))) {
      at++;
    }
  }

  private char peek(int ahead) {
    return at + ahead < chars.length() ? chars.charAt(at + ahead) : '\0';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
