package org.noisebake.syntax.expression;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.file.TypedPath;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;

/** An expression as typed. Each part knows its place in the text. */
public sealed interface Expr {
  Span span();

  /** This expression and all that are inside it, each after the one that holds it. */
  default List<Expr> parts() {
    List<Expr> parts = new ArrayList<>();
    parts.add(this);
    for (int i = 0; i < parts.size(); i++) {
      Expr part = parts.get(i);
      if (part instanceof Application call) {
        for (Argument argument : call.arguments()) {
          parts.add(argument.value());
        }
      } else if (part instanceof Sequence list) {
        parts.addAll(list.items());
      } else if (part instanceof Swizzle swizzle) {
        parts.add(swizzle.value());
      }
    }
    return parts;
  }

  /** A finite number. A minus sign before it is a call of {@code negate}. */
  record Literal(double value, Span span) implements Expr {}

  /** A variable, param or field, or a choice such as {@code cubic}. */
  record Name(String name, Span span) implements Expr {}

  /** {@code "#rrggbb"} or {@code "#rrggbbaa"}: three or four numbers in 0..1. */
  record Colour(List<Double> components, Span span) implements Expr {}

  /**
   * A string that is no colour.
   *
   * @param path what was typed, resolved against the folder of the file that names it
   */
  record FileName(Path path, Span span) implements Expr {
    public static FileName of(String typed, Path folder, Span span) {
      try {
        return new FileName(folder.resolve(TypedPath.of(typed)), span);
      } catch (InputException e) {
        throw span.error(String.valueOf(e.getMessage()));
      }
    }

    /** A whole value as a path. */
    public static FileName of(Text typed, Path folder) {
      if (typed.value().isBlank()) {
        throw typed.error("expected the path of a file");
      }
      return of(typed.value(), folder, typed);
    }
  }

  /** {@code [a, b, c]}. */
  record Sequence(List<Expr> items, Span span) implements Expr {}

  /** {@code value.xy}; {@code at} is the place of the letters. */
  record Swizzle(Expr value, String letters, Span at, Span span) implements Expr {}

  /**
   * A function call or an operator; {@code at} is the place of its name. Operators are named {@code
   * + - * / < <= > >= == != and or not}, and the unary minus {@code negate}.
   */
  record Application(
      String function, List<Argument> arguments, boolean operator, Span at, Span span)
      implements Expr {}

  /** An argument, with its name if it was given as {@code name=value}. */
  record Argument(@Nullable Name name, Expr value) {}
}
