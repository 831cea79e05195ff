package org.noisebake.userglsl.graph;

import org.jspecify.annotations.Nullable;

/** One value in a {@link ScalarGraph}. Equal expressions are one object. */
public final class Scalar {
  /** How a scalar comes about. */
  enum Derivation {
    CONSTANT,
    /** An argument of the function, or the seed. */
    INPUT,
    /** A primitive or a function of the library, on its operands. */
    OPERATION,
    /** A loop's variable as a turn starts. Its operands are its first value and its next. */
    CARRIED,
    /** The whole of a loop. Its operand says, as each turn ends, whether another follows. */
    LOOP,
    /** What its operand was in the last turn of a loop. */
    LAST
  }

  public final Sort sort;
  final Derivation derivation;
  final Scalar[] operands;

  /** GLSL, with a {@code $} for each operand. */
  final String template;

  /** Above those of all that it is worked out from in the same turn. */
  int number;

  /** The outermost loop that knows its operands. Null outside all loops. */
  @Nullable UserLoop scope;

  @Nullable Primitive primitive;

  /** For a constant. A bool is 0 or 1. */
  @Nullable Integer bits;

  /** For a float. */
  Magnitude magnitude = Magnitude.TAME;

  /** About how many instructions it takes. */
  int cost;

  Scalar(Derivation derivation, Sort sort, String template, Scalar... operands) {
    this.derivation = derivation;
    this.sort = sort;
    this.template = template;
    this.operands = operands;
  }

  /** The bits of a constant; null for anything else. */
  public @Nullable Integer constant() {
    return bits;
  }

  /** Whether it is a constant with these bits. */
  public boolean is(int expected) {
    return bits != null && bits == expected;
  }

  /** The value of a constant float; NaN for anything else. */
  public float literal() {
    return bits == null ? Float.NaN : Float.intBitsToFloat(bits);
  }
}
