package org.noisebake.userglsl.graph;

import static org.noisebake.userglsl.graph.Sort.BOOL;
import static org.noisebake.userglsl.graph.Sort.FLOAT;
import static org.noisebake.userglsl.graph.Sort.INTEGER;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The operations that IEEE 754 or two's complement settles to the bit, so that the host can fold
 * them. {@link Floats} keeps denormals and infinities away from those on floats.
 */
public enum Primitive {
  ADD(FLOAT, "$ + $"),
  SUBTRACT(FLOAT, "$ - $"),
  MULTIPLY(FLOAT, "$ * $"),
  NEGATE(FLOAT, "-$"),
  ABS(FLOAT, "abs($)"),
  FLOOR(FLOAT, "floor($)"),
  MIN(FLOAT, "min($, $)"),
  MAX(FLOAT, "max($, $)"),
  FLUSH(FLOAT, "flushed($)"),
  CAP(FLOAT, "clamp($, -HUGE, HUGE)"),
  FROM_INT(FLOAT, "opaque(float(int($)))"),
  TO_INT(INTEGER, "toInt($)"),
  LESS(BOOL, "$ < $"),
  EQUAL(BOOL, "$ == $"),

  INTEGER_ADD(INTEGER, "$ + $"),
  INTEGER_SUBTRACT(INTEGER, "$ - $"),
  INTEGER_MULTIPLY(INTEGER, "$ * $"),
  /** The divisor is not 0. */
  UNSIGNED_DIVIDE(INTEGER, "$ / $"),
  AND(INTEGER, "$ & $"),
  OR(INTEGER, "$ | $"),
  XOR(INTEGER, "$ ^ $"),
  SHIFT_LEFT(INTEGER, "$ << ($ & 31u)"),
  SHIFT_RIGHT(INTEGER, "$ >> ($ & 31u)"),
  SIGNED_SHIFT_RIGHT(INTEGER, "uint(int($) >> ($ & 31u))"),
  UNSIGNED_LESS(BOOL, "$ < $"),
  SIGNED_LESS(BOOL, "int($) < int($)"),
  /** Of two integers, or of two bools. */
  SAME(BOOL, "$ == $"),

  BOTH(BOOL, "both($, $)"),
  EITHER(BOOL, "either($, $)"),
  NOT(BOOL, "!$"),
  /** It has the sort of the two that it chooses from. */
  PICK(BOOL, "pick($, $, $)");

  final Sort sort;
  final String template;

  Primitive(Sort sort, String template) {
    this.sort = sort;
    this.template = template;
  }

  /**
   * The result's bits, from those of the operands; a bool is 0 or 1. An operand that is not known
   * is null, and so is the result unless the others settle it.
   */
  @Nullable Integer fold(@Nullable Integer[] operands) {
    Integer first = operands[0];
    Integer last = operands[operands.length - 1];
    if (this == PICK) {
      Integer chosen = operands[1];
      return first == null
          ? (Objects.equals(chosen, last) ? last : null)
          : first != 0 ? chosen : last;
    } else if (first != null && last != null) {
      return fold(first, last);
    }
    Integer known = first == null ? last : first;
    return known != null && (known == 0 ? this == BOTH : this == EITHER) ? known : null;
  }

  private int fold(int a, int b) {
    float x = Float.intBitsToFloat(a);
    float y = Float.intBitsToFloat(b);
    return switch (this) {
      case ADD -> bits(x + y);
      case SUBTRACT -> bits(x - y);
      case MULTIPLY -> bits(x * y);
      case NEGATE -> bits(-x);
      case ABS -> bits(Math.abs(x));
      case FLOOR -> bits((float) Math.floor(x));
      case MIN -> bits(Math.min(x, y));
      case MAX -> bits(Math.max(x, y));
      case FLUSH -> bits(Magnitude.flush(x));
      case CAP -> bits(Magnitude.clamp(x, -Magnitude.HUGE, Magnitude.HUGE));
      case FROM_INT -> bits((float) a);
      case TO_INT -> (int) x;
      case LESS -> x < y ? 1 : 0;
      case EQUAL -> x == y ? 1 : 0;
      case INTEGER_ADD -> a + b;
      case INTEGER_SUBTRACT -> a - b;
      case INTEGER_MULTIPLY -> a * b;
      case UNSIGNED_DIVIDE -> Integer.divideUnsigned(a, b);
      case AND, BOTH -> a & b;
      case OR, EITHER -> a | b;
      case XOR -> a ^ b;
      case SHIFT_LEFT -> a << b;
      case SHIFT_RIGHT -> a >>> b;
      case SIGNED_SHIFT_RIGHT -> a >> b;
      case UNSIGNED_LESS -> Integer.compareUnsigned(a, b) < 0 ? 1 : 0;
      case SIGNED_LESS -> a < b ? 1 : 0;
      case SAME -> a == b ? 1 : 0;
      case NOT -> a ^ 1;
      case PICK -> throw new IllegalArgumentException("three operands");
    };
  }

  /** There is one zero. */
  static int bits(float x) {
    return Float.floatToRawIntBits(x + 0f);
  }
}
