package org.noisebake.recipe;

import org.noisebake.syntax.Span;
import org.noisebake.syntax.expression.Expr;

/**
 * One named result of a recipe.
 *
 * @param span the place of its name
 */
public record Output(String name, Expr value, Span span, OutputKeys keys) {
  /** An output written in the default way. */
  public Output(String name, Expr value) {
    this(name, value, value.span(), OutputKeys.NONE);
  }
}
