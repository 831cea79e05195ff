package org.noisebake.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as typed. Each part knows its place in the text. */
public sealed interface Expr {
  Span span();

  /** A finite number. A minus sign before it is a call of {@code negate}. */
  record Literal(double value, Span span) implements Expr {}

  /** A variable, param or field, or a choice such as {@code cubic}. */
  record Name(String name, Span span) implements Expr {}

  /** {@code "#rrggbb"} or {@code "#rrggbbaa"}: three or four numbers in 0..1. */
  record Colour(List<Double> components, Span span) implements Expr {}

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
