package org.noisebake.request;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** A path with parts to fill in, such as {@code out/{output}_{frame:04}.png}. */
public final class PathTemplate {
  private static final int WIDEST = 32;

  /** Literal text, or with {@code part} the name of a part, padded to {@code width}. */
  private record Piece(String text, boolean part, int width) {}

  private final List<Piece> pieces;

  private PathTemplate(List<Piece> pieces) {
    this.pieces = pieces;
  }

  /** Reads a pattern whose parts are among {@code known}. A doubled brace is a plain one. */
  public static PathTemplate parse(Text text, Collection<String> known) {
    String typed = text.value();
    List<Piece> pieces = new ArrayList<>();
    StringBuilder literal = new StringBuilder();
    int at = 0;
    while (at < typed.length()) {
      char c = typed.charAt(at);
      if (Character.isISOControl(c)) {
        throw text.span(at, at + 1).error("a path cannot hold a control character");
      } else if (typed.startsWith("{{", at) || typed.startsWith("}}", at)) {
        literal.append(c);
        at += 2;
      } else if (c == '{' && typed.indexOf('}', at) > 0) {
        int close = typed.indexOf('}', at);
        pieces.add(new Piece(literal.toString(), false, 0));
        literal.setLength(0);
        pieces.add(part(text.part(at + 1, close), known));
        at = close + 1;
      } else if (c == '{' || c == '}') {
        throw text.span(at, at + 1).error("this brace has no partner; double it for a plain one");
      } else {
        literal.append(c);
        at++;
      }
    }
    pieces.add(new Piece(literal.toString(), false, 0));
    return new PathTemplate(pieces);
  }

  public PathTemplate then(PathTemplate rest) {
    List<Piece> both = new ArrayList<>(pieces);
    both.addAll(rest.pieces);
    return new PathTemplate(both);
  }

  public boolean uses(String part) {
    for (Piece piece : pieces) {
      if (piece.part && piece.text.equals(part)) {
        return true;
      }
    }
    return false;
  }

  public String fill(UnaryOperator<String> values) {
    StringBuilder path = new StringBuilder(64);
    for (Piece piece : pieces) {
      String value = piece.part ? values.apply(piece.text) : piece.text;
      int sign = piece.width > 0 && value.startsWith("-") ? 1 : 0;
      path.append(value, 0, sign);
      for (int length = value.length(); length < piece.width; length++) {
        path.append('0');
      }
      path.append(value, sign, value.length());
    }
    return path.toString();
  }

  private static Piece part(Text inside, Collection<String> known) {
    List<Text> halves = Values.split(inside, ":");
    String name = halves.get(0).value();
    if (!known.contains(name)) {
      throw halves
          .get(0)
          .error("a pattern has no part '" + name + "'" + Spelling.suggestOrList(name, known));
    }
    if (halves.size() > 2) {
      throw inside.error("a padded part is written {" + name + ":04}");
    }
    int width = halves.size() == 1 ? 0 : Values.whole("padding", halves.get(1), 1, WIDEST);
    return new Piece(name, true, width);
  }
}
