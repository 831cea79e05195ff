package org.noisebake.userglsl.graph;

import static org.noisebake.userglsl.graph.Magnitude.HUGE;

/**
 * Float arithmetic that never meets a denormal, an infinity or NaN, on which devices differ.
 *
 * <p>To make every result tame would cost five times the arithmetic. So each float's {@link
 * Magnitude} is followed, and only where an operation might overflow is an operand capped at 2^60,
 * and only where its result might be denormal is that flushed to 0 below 2^-60. Which places those
 * are depends on the code alone. Numbers that stay within the tame range never notice; the pixels
 * of others depend on these rules, so the rules are frozen as pixels are.
 */
public final class Floats {
  private static final float BELOW_ONE = 0x1.fffffep-1f;

  /** The library's square roots take a sum of tame squares. */
  private static final float MOST_SQUARES = 0x1p123f;

  private final ScalarGraph graph;

  public Floats(ScalarGraph graph) {
    this.graph = graph;
  }

  /** A constant, made tame. NaN is 0. */
  public Scalar of(float x) {
    float tame = Float.isNaN(x) ? 0 : Magnitude.flush(Magnitude.clamp(x, -HUGE, HUGE));
    return graph.constant(Sort.FLOAT, Primitive.bits(tame));
  }

  public Scalar tame(Scalar x) {
    return cap(flush(x));
  }

  private Scalar flush(Scalar x) {
    boolean may = x.magnitude.least() < -Magnitude.TAME_EXPONENT;
    return may ? graph.apply(Primitive.FLUSH, x.magnitude.flushed(), x) : x;
  }

  private Scalar cap(Scalar x) {
    return x.magnitude.most() > HUGE ? graph.apply(Primitive.CAP, x.magnitude.capped(), x) : x;
  }

  public Scalar add(Scalar a, Scalar b) {
    return a.is(0) ? b : b.is(0) ? a : arithmetic(Primitive.ADD, a, b);
  }

  public Scalar subtract(Scalar a, Scalar b) {
    return a == b ? of(0) : b.is(0) ? a : arithmetic(Primitive.SUBTRACT, a, b);
  }

  public Scalar multiply(Scalar a, Scalar b) {
    if (a.is(0) || b.is(0)) {
      return of(0);
    }
    return a.literal() == 1 ? b : b.literal() == 1 ? a : arithmetic(Primitive.MULTIPLY, a, b);
  }

  private Scalar arithmetic(Primitive operation, Scalar a, Scalar b) {
    Magnitude magnitude = magnitude(operation, a, b);
    if (magnitude.mayOverflow()) {
      float most = Math.max(a.magnitude.most(), b.magnitude.most());
      return arithmetic(
          operation,
          a.magnitude.most() < most ? a : cap(a),
          b.magnitude.most() < most ? b : cap(b));
    }
    // One device may give a denormal here and another 0. Flushed at once, the two are alike.
    Scalar result = graph.apply(operation, magnitude, a, b);
    return result.magnitude.mayBeDenormal() ? flush(result) : result;
  }

  private static Magnitude magnitude(Primitive operation, Scalar a, Scalar b) {
    if (operation == Primitive.ADD) {
      return a.magnitude.plus(b.magnitude);
    } else if (operation == Primitive.MULTIPLY) {
      return a == b ? a.magnitude.abs().times(a.magnitude.abs()) : a.magnitude.times(b.magnitude);
    }
    Magnitude difference = a.magnitude.plus(b.magnitude.negated());
    boolean fraction = b.primitive == Primitive.FLOOR && b.operands[0] == a;
    return fraction ? difference.within(0, 1) : difference;
  }

  public Scalar negate(Scalar x) {
    return graph.apply(Primitive.NEGATE, x.magnitude.negated(), x);
  }

  public Scalar abs(Scalar x) {
    return graph.apply(Primitive.ABS, x.magnitude.abs(), x);
  }

  public Scalar floor(Scalar x) {
    return x.magnitude.grain() >= 0 ? x : graph.apply(Primitive.FLOOR, x.magnitude.floor(), x);
  }

  /** Always below 1, also for a tiny negative x. */
  public Scalar fract(Scalar x) {
    return min(subtract(x, floor(x)), of(BELOW_ONE));
  }

  public Scalar min(Scalar a, Scalar b) {
    Magnitude x = a.magnitude;
    Magnitude y = b.magnitude;
    Magnitude either = x.or(y, Math.min(x.low(), y.low()), Math.min(x.high(), y.high()));
    return graph.apply(Primitive.MIN, either, a, b);
  }

  public Scalar max(Scalar a, Scalar b) {
    Magnitude x = a.magnitude;
    Magnitude y = b.magnitude;
    Magnitude either = x.or(y, Math.max(x.low(), y.low()), Math.max(x.high(), y.high()));
    return graph.apply(Primitive.MAX, either, a, b);
  }

  public Scalar clamp(Scalar x, Scalar low, Scalar high) {
    return min(max(x, low), high);
  }

  public Scalar less(Scalar a, Scalar b) {
    return graph.apply(Primitive.LESS, a, b);
  }

  /** {@code then} where x is below 0. */
  public Scalar ifNegative(Scalar x, Scalar then, Scalar otherwise) {
    return graph.pick(less(x, of(0)), then, otherwise);
  }

  /** As the library divides. The reciprocal is shared, and that of a constant is the host's. */
  public Scalar divide(Scalar dividend, Scalar divisor) {
    Scalar b = tame(divisor);
    boolean known = b.bits != null && !b.is(0);
    if (known && b.magnitude.least() == b.magnitude.grain()) {
      // It is a power of two.
      return multiply(dividend, of(1 / b.literal()));
    }
    Scalar a = tame(dividend);
    Scalar reciprocal = known ? of(1 / b.literal()) : library("reciprocal", 9, b);
    float most = Math.min(HUGE, 2 * a.magnitude.most() / b.magnitude.abs().low());
    Magnitude size = b.magnitude.abs().low() > 0 ? Magnitude.tame(-most, most) : Magnitude.TAME;
    return graph.call(Sort.FLOAT, "exactDivide", 28, size, a, b, reciprocal);
  }

  /**
   * On y's side of 0, and short of y. Hashes take whole numbers modulo a constant, so that is fast.
   */
  public Scalar mod(Scalar x, Scalar y) {
    float size = y.literal();
    if (size >= 1 && size <= 0x1p23f && size == Math.floor(size)) {
      Scalar tame = tame(x);
      Magnitude rest =
          new Magnitude(0, size, -Magnitude.TAME_EXPONENT, Math.min(0, tame.magnitude.grain()));
      return graph.call(Sort.FLOAT, "wholeMod", 12, rest, tame, y, of(1 / size));
    }
    Scalar divisor = tame(y);
    return library("exactMod", 60, divisor.magnitude.most(), x, divisor);
  }

  /** 0 below 0. */
  public Scalar sqrt(Scalar x) {
    Magnitude root = Magnitude.tame(0, Math.min(HUGE, 2 * (float) Math.sqrt(x.magnitude.most())));
    return graph.call(Sort.FLOAT, "exactSqrt", 36, root, capSquares(x));
  }

  public Scalar inverseSqrt(Scalar x) {
    return graph.call(Sort.FLOAT, "userInverseSqrt", 24, Magnitude.tame(0, HUGE), capSquares(x));
  }

  private Scalar capSquares(Scalar x) {
    return x.magnitude.most() > MOST_SQUARES ? cap(x) : x;
  }

  /** A function of the exact library. It is given tame floats, and gives one. */
  public Scalar library(String function, int cost, Scalar... operands) {
    return library(function, cost, HUGE, operands);
  }

  /** The same, for a function whose size is at most {@code most}. */
  public Scalar library(String function, int cost, float most, Scalar... operands) {
    return graph.call(Sort.FLOAT, function, cost, Magnitude.tame(-most, most), tamed(operands));
  }

  /** A function of the library from tame floats to an integer. */
  public Scalar integerOf(String function, Scalar... operands) {
    return graph.call(function, tamed(operands));
  }

  private Scalar[] tamed(Scalar[] operands) {
    Scalar[] tamed = operands.clone();
    for (int i = 0; i < tamed.length; i++) {
      tamed[i] = tamed[i].sort == Sort.FLOAT ? tame(tamed[i]) : tamed[i];
    }
    return tamed;
  }

  public Scalar fromInt(Scalar integer) {
    return graph.apply(Primitive.FROM_INT, Magnitude.whole(-0x1p31f, 0x1p31f), integer);
  }

  /** In two halves, since SwiftShader rounds a number past 2^31 twice. */
  public Scalar fromUint(Scalar integer) {
    Scalar high = graph.apply(Primitive.SHIFT_RIGHT, integer, graph.integer(16));
    Scalar low = graph.apply(Primitive.AND, integer, graph.integer(0xFFFF));
    Magnitude half = Magnitude.whole(0, 0xFFFF);
    return add(
        multiply(graph.apply(Primitive.FROM_INT, half, high), of(0x1p16f)),
        graph.apply(Primitive.FROM_INT, half, low));
  }

  /** A negative number wraps as its int does. Past either end it saturates. */
  public Scalar toUint(Scalar x) {
    Scalar top = of(0x1p31f);
    Scalar beyond = graph.apply(Primitive.TO_INT, subtract(x, top));
    return graph.pick(
        less(x, top),
        graph.apply(Primitive.TO_INT, x),
        graph.apply(Primitive.OR, beyond, graph.integer(Integer.MIN_VALUE)));
  }
}
