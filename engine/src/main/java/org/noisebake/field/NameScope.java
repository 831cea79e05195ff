package org.noisebake.field;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.expression.Expr;

/**
 * The names that an expression sees besides the recipe's: in a function's body, the arguments of
 * one call and the function's own fields.
 */
final class NameScope {
  /** Outside every function. */
  static final NameScope RECIPE = new NameScope("", false, null, null, Map.of());

  private static final int CALLS_SHOWN = 6;

  private final String function;
  private final boolean prelude;
  private final @Nullable NameScope caller;
  private final @Nullable Span call;
  private final Map<String, Local> locals;

  /**
   * What a name stands for. It is checked when the body first uses it, since only that use tells
   * whether it is a field, a choice, a list or a path.
   */
  static final class Local {
    final Expr expr;
    final NameScope scope;
    @Nullable Field field;
    boolean checking;
    boolean used;

    Local(Expr expr, NameScope scope) {
      this.expr = expr;
      this.scope = scope;
    }
  }

  private NameScope(
      String function,
      boolean prelude,
      @Nullable NameScope caller,
      @Nullable Span call,
      Map<String, Local> locals) {
    this.function = function;
    this.prelude = prelude;
    this.caller = caller;
    this.call = call;
    this.locals = locals;
  }

  /** The scope, with no names yet, of the body of a function that is called from this one. */
  NameScope enter(String function, boolean prelude, Span call) {
    return new NameScope(function, prelude, this, call, new HashMap<>());
  }

  /** This scope with only the names that it has so far. A default sees the parameters before it. */
  NameScope soFar() {
    return new NameScope(function, prelude, caller, call, new HashMap<>(locals));
  }

  void define(String name, Local local) {
    locals.put(name, local);
  }

  @Nullable Local find(String name) {
    return locals.get(name);
  }

  Set<String> names() {
    return locals.keySet();
  }

  /** Whether this is the body of a function of the prelude, which sees nothing of the recipe. */
  boolean isPrelude() {
    return prelude;
  }

  /** The place of a part of this scope's text, whose errors also show the calls that led here. */
  Span locate(Span span) {
    return caller == null ? span : new SpanInBody(span, this);
  }

  private record SpanInBody(Span span, NameScope scope) implements Span {
    /** Users do not see the prelude's text, so an error in it points at their call. */
    @Override
    public InputException error(String message) {
      NameScope at = scope;
      Span place = span;
      String prefix = "";
      for (; at.prelude && at.caller != null && at.call != null; at = at.caller) {
        place = at.call;
        prefix = "in " + at.function + ": ";
      }
      StringBuilder text = new StringBuilder().append(place.error(prefix + message).getMessage());
      for (int shown = 0; at.caller != null && at.call != null; at = at.caller, shown++) {
        if (shown < CALLS_SHOWN || at.caller.caller == null) {
          text.append('\n').append(at.call.error("in this call of " + at.function).getMessage());
        } else if (shown == CALLS_SHOWN) {
          text.append("\n...");
        }
      }
      return new InputException(text.toString());
    }
  }
}
