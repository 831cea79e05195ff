package org.noisebake.userglsl.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.graph.Scalar.Derivation;

/**
 * A function as it is built up. Equal expressions are shared, constants are folded, and each scalar
 * belongs to the outermost loop that knows its operands. Nothing here has an effect, so what turns
 * out to be unused is simply never written.
 */
public final class ScalarGraph {
  final List<Scalar> scalars = new ArrayList<>();

  /** In the order in which they end. */
  final List<UserLoop> loops = new ArrayList<>();

  final List<Scalar> arguments = new ArrayList<>();

  /** The constant arrays that are read at a varying index, by the name that a template gives. */
  final Map<List<Integer>, String> tables = new LinkedHashMap<>();

  private final Map<String, Scalar> known = new HashMap<>();
  private @Nullable UserLoop open;
  private long cost;

  final Scalar seed = add(new Scalar(Derivation.INPUT, Sort.INTEGER, "seed"), null);

  /** The cost of all that has been added, used or not. */
  public long cost() {
    return cost;
  }

  private Scalar add(Scalar scalar, @Nullable UserLoop scope) {
    scalar.number = scalars.size();
    scalar.scope = scope;
    scalars.add(scalar);
    cost += scalar.cost;
    return scalar;
  }

  public Scalar seed() {
    return seed;
  }

  /** One more argument of the function: a tame float. */
  public Scalar argument() {
    arguments.add(add(new Scalar(Derivation.INPUT, Sort.FLOAT, "a" + arguments.size()), null));
    return arguments.get(arguments.size() - 1);
  }

  /** A float must be 0 or normal. */
  public Scalar constant(Sort sort, int bits) {
    // Every float is opaque, so that no driver can fold a chain of them in its own way.
    String text =
        switch (sort) {
          case FLOAT -> "uintBitsToFloat(0x" + Integer.toHexString(bits) + "u | noBits)";
          case INTEGER -> Integer.toUnsignedString(bits) + "u";
          case BOOL -> bits == 0 ? "false" : "true";
        };
    Scalar constant = known.get(text);
    if (constant == null) {
      constant = add(new Scalar(Derivation.CONSTANT, sort, text), null);
      constant.bits = bits;
      if (sort == Sort.FLOAT) {
        constant.magnitude = Magnitude.of(Float.intBitsToFloat(bits));
      }
      known.put(text, constant);
    }
    return constant;
  }

  public Scalar integer(int value) {
    return constant(Sort.INTEGER, value);
  }

  public Scalar bool(boolean value) {
    return constant(Sort.BOOL, value ? 1 : 0);
  }

  /** A primitive whose result is no float. Those are made by {@link Floats}. */
  public Scalar apply(Primitive primitive, Scalar... operands) {
    return apply(primitive, Magnitude.TAME, operands);
  }

  Scalar apply(Primitive primitive, Magnitude magnitude, Scalar... operands) {
    Sort sort = primitive == Primitive.PICK ? operands[1].sort : primitive.sort;
    @Nullable Integer[] bits = new Integer[operands.length];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = operands[i].bits;
    }
    Integer folded = primitive.fold(bits);
    if (folded != null) {
      return constant(sort, folded);
    }
    Scalar result = operation(sort, primitive.template, 1, magnitude, operands);
    result.primitive = primitive;
    return result;
  }

  /** A function of {@code shaders/user/} that takes and gives integers. */
  public Scalar call(String function, Scalar... operands) {
    return call(Sort.INTEGER, function, 6, Magnitude.TAME, operands);
  }

  Scalar call(Sort sort, String function, int cost, Magnitude magnitude, Scalar... operands) {
    String template = function + "(" + "$, ".repeat(operands.length - 1) + "$)";
    return operation(sort, template, cost, magnitude, operands);
  }

  private Scalar operation(
      Sort sort, String template, int cost, Magnitude magnitude, Scalar... operands) {
    StringBuilder key = new StringBuilder(template);
    UserLoop scope = null;
    for (Scalar operand : operands) {
      key.append(' ').append(operand.number);
      UserLoop other = operand.scope;
      scope = other != null && (scope == null || other.depth > scope.depth) ? other : scope;
    }
    Scalar result = known.get(key.toString());
    if (result == null) {
      result = new Scalar(Derivation.OPERATION, sort, template, operands);
      result.magnitude = magnitude;
      result.cost = cost;
      known.put(key.toString(), add(result, scope));
    }
    return result;
  }

  /** One of some scalars of one sort. The index is within the list. */
  public Scalar choose(List<Scalar> choices, Scalar index) {
    List<Integer> bits = new ArrayList<>();
    Magnitude magnitude = choices.get(0).magnitude;
    for (Scalar choice : choices) {
      if (choice.bits != null) {
        bits.add(choice.bits);
      }
      magnitude = magnitude.or(choice.magnitude);
    }
    Sort sort = choices.get(0).sort;
    if (bits.size() == choices.size() && bits.size() > 16 && sort != Sort.BOOL) {
      tables.putIfAbsent(bits, "@Table" + tables.size());
      String word = tables.get(bits) + "[$]";
      String template = sort == Sort.FLOAT ? "uintBitsToFloat(" + word + " | noBits)" : word;
      return operation(sort, template, 16, magnitude, index);
    }
    Scalar chosen = choices.get(0);
    for (int i = 1; i < choices.size(); i++) {
      chosen = pick(apply(Primitive.SAME, index, integer(i)), choices.get(i), chosen);
    }
    return chosen;
  }

  public Scalar pick(Scalar condition, Scalar then, Scalar otherwise) {
    if (condition.bits != null || then == otherwise) {
      return condition.is(0) ? otherwise : then;
    }
    Magnitude either = then.magnitude.or(otherwise.magnitude);
    return apply(Primitive.PICK, either, condition, then, otherwise);
  }

  public Scalar not(Scalar a) {
    return a.primitive == Primitive.NOT ? a.operands[0] : apply(Primitive.NOT, a);
  }

  public Scalar both(Scalar a, Scalar b) {
    return a.is(1) ? b : b.is(1) ? a : apply(Primitive.BOTH, a, b);
  }

  /** The two sides of a branch add up to the condition under which it was reached. */
  public Scalar either(Scalar a, Scalar b) {
    if (areOpposite(a, b)) {
      return bool(true);
    } else if (a.primitive == Primitive.BOTH
        && b.primitive == Primitive.BOTH
        && a.operands[0] == b.operands[0]
        && areOpposite(a.operands[1], b.operands[1])) {
      return a.operands[0];
    }
    return a.is(0) ? b : b.is(0) ? a : apply(Primitive.EITHER, a, b);
  }

  private static boolean areOpposite(Scalar a, Scalar b) {
    return (a.primitive == Primitive.NOT && a.operands[0] == b)
        || (b.primitive == Primitive.NOT && b.operands[0] == a);
  }

  public UserLoop openLoop(Span span) {
    open = new UserLoop(open, span, bool(false));
    return open;
  }

  /** A variable of a loop. If it is a float, its first value and each next one must be tame. */
  public Scalar carry(UserLoop loop, Scalar first) {
    Scalar variable = new Scalar(Derivation.CARRIED, first.sort, "", first, first);
    variable.cost = 1;
    loop.carried.add(add(variable, loop));
    return variable;
  }

  public void setNext(Scalar variable, Scalar next) {
    variable.operands[1] = next;
  }

  public void closeLoop(UserLoop loop, Scalar goesOn) {
    loop.whole.operands[0] = goesOn;
    open = loop.outer;
    add(loop.whole, open);
    loops.add(loop);
  }

  /** What a value was in the last turn of a loop that has been closed. */
  public Scalar last(UserLoop loop, Scalar value) {
    Scalar last = value.scope == loop ? loop.lasts.get(value) : value;
    if (last == null) {
      last = add(new Scalar(Derivation.LAST, value.sort, "", value), loop.outer);
      last.magnitude = value.magnitude;
      loop.lasts.put(value, last);
    }
    return last;
  }

  public int loopCount() {
    return loops.size();
  }

  /** Forgets all loops but the first so many. Nothing that came from them may be used. */
  public void keepLoops(int count) {
    loops.subList(count, loops.size()).clear();
  }

  /** The numbers of all that these scalars need, and that the loops need to run their turns. */
  BitSet neededBy(List<Scalar> results) {
    BitSet needed = new BitSet();
    Deque<Scalar> waiting = new ArrayDeque<>(results);
    for (UserLoop loop : loops) {
      waiting.add(loop.whole);
    }
    while (!waiting.isEmpty()) {
      Scalar scalar = waiting.pop();
      if (!needed.get(scalar.number)) {
        needed.set(scalar.number);
        Collections.addAll(waiting, scalar.operands);
      }
    }
    return needed;
  }

  /** Those scalars of one scope whose numbers are in a set, in order. */
  List<Scalar> within(@Nullable UserLoop scope, BitSet numbers) {
    List<Scalar> found = new ArrayList<>();
    for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
      if (scalars.get(i).scope == scope) {
        found.add(scalars.get(i));
      }
    }
    return found;
  }

  /** The place in {@link #loops} of the one that a {@code LOOP} scalar stands for. */
  int indexOfLoop(Scalar whole) {
    int index = 0;
    while (loops.get(index).whole != whole) {
      index++;
    }
    return index;
  }
}
