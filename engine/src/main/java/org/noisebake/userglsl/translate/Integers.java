package org.noisebake.userglsl.translate;

import static org.noisebake.userglsl.graph.Primitive.*;

import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;

/** Integer arithmetic, defined for all operands. It wraps, and what is divided by 0 gives 0. */
record Integers(ScalarGraph graph) {
  Scalar less(Scalar a, Scalar b, boolean signed) {
    return graph.apply(signed ? SIGNED_LESS : UNSIGNED_LESS, a, b);
  }

  Scalar min(Scalar a, Scalar b, boolean signed) {
    return graph.pick(less(b, a, signed), b, a);
  }

  Scalar max(Scalar a, Scalar b, boolean signed) {
    return graph.pick(less(a, b, signed), b, a);
  }

  Scalar negate(Scalar a) {
    return graph.apply(INTEGER_SUBTRACT, graph.integer(0), a);
  }

  /** {@code a}, negated where {@code sign} is negative. */
  private Scalar signedAs(Scalar sign, Scalar a) {
    return graph.pick(less(sign, graph.integer(0), true), negate(a), a);
  }

  Scalar abs(Scalar a) {
    return signedAs(a, a);
  }

  Scalar sign(Scalar a) {
    return max(min(a, graph.integer(1), true), graph.integer(-1), true);
  }

  /** Towards 0. */
  Scalar divide(Scalar a, Scalar b, boolean signed) {
    if (signed) {
      return signedAs(graph.apply(XOR, a, b), divide(abs(a), abs(b), false));
    }
    return unlessZero(b, graph.apply(UNSIGNED_DIVIDE, a, max(b, graph.integer(1), false)));
  }

  /** As {@code mod} is for floats, the remainder is on the divisor's side of 0. */
  Scalar mod(Scalar a, Scalar b, boolean signed) {
    Scalar product = graph.apply(INTEGER_MULTIPLY, divide(a, b, signed), b);
    Scalar rest = graph.apply(INTEGER_SUBTRACT, a, product);
    if (signed) {
      Scalar otherSide = less(graph.apply(XOR, rest, b), graph.integer(0), true);
      rest = unlessZero(rest, graph.pick(otherSide, graph.apply(INTEGER_ADD, rest, b), rest));
    }
    return unlessZero(b, rest);
  }

  private Scalar unlessZero(Scalar tested, Scalar result) {
    Scalar zero = graph.integer(0);
    return graph.pick(graph.apply(SAME, tested, zero), zero, result);
  }

  /** 1 or 0. */
  Scalar of(Scalar bool) {
    return graph.pick(bool, graph.integer(1), graph.integer(0));
  }
}
