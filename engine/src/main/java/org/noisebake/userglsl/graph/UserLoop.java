package org.noisebake.userglsl.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.syntax.Span;

/** A loop in a graph. It runs a turn, and then asks whether to run another. */
public final class UserLoop {
  final @Nullable UserLoop outer;
  final int depth;
  final Span span;

  /** Its variables, and the values of its last turn that are used after it. */
  final List<Scalar> carried = new ArrayList<>();

  final Map<Scalar, Scalar> lasts = new LinkedHashMap<>();

  /** It stands in the outer scope, at the place where the loop runs. */
  final Scalar whole;

  /** Itself and all that are nested in it. */
  int loopsWithin = 1;

  UserLoop(@Nullable UserLoop outer, Span span, Scalar unsettled) {
    this.outer = outer;
    this.depth = outer == null ? 1 : outer.depth + 1;
    this.span = span;
    whole = new Scalar(Scalar.Derivation.LOOP, Sort.BOOL, "", unsettled);
  }

  Scalar goesOn() {
    return whole.operands[0];
  }
}
