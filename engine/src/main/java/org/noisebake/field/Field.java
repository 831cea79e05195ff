package org.noisebake.field;

import java.util.List;
import org.noisebake.function.Function;
import org.noisebake.syntax.Span;

/**
 * A checked expression: a pure function of position, time and seed.
 *
 * <p>Within a recipe, equal expressions are one object. Compare fields by identity: they form a
 * graph that can be exponentially larger when written out.
 */
public sealed interface Field {
  Type type();

  /** Where it was first written. */
  Span span();

  /**
   * Numbers that the host knows. A choice is its index.
   *
   * @param varies whether a param has a part in it, so that it should reach the device as data
   */
  record Constant(List<Double> numbers, boolean varies, Type type, Span span) implements Field {
    /** Component {@code i}; a scalar broadcasts. */
    public double number(int i) {
      return numbers.get(numbers.size() == 1 ? 0 : i);
    }
  }

  /** One of {@code u v w uv x y z p t}. */
  record Variable(String name, Type type, Span span) implements Field {}

  /** Some components of a value. */
  record Pick(Field value, List<Integer> components, Type type, Span span) implements Field {}

  /** A call. It has one list of fields a parameter: none if left out, several for a list. */
  record Call(Function function, List<List<Field>> arguments, Type type, Span span)
      implements Field {
    public List<Field> all(String parameter) {
      return arguments.get(function.indexOf(parameter));
    }

    public boolean has(String parameter) {
      return !all(parameter).isEmpty();
    }

    public Field get(String parameter) {
      return all(parameter).get(0);
    }

    /** An argument that the function declares to be a constant. */
    public Constant constant(String parameter) {
      return (Constant) get(parameter);
    }

    /** A whole-numbered constant, or the index of a choice. */
    public int whole(String parameter) {
      return (int) constant(parameter).number(0);
    }

    /** The word that was chosen. */
    public String choice(String parameter) {
      return function.parameters().get(function.indexOf(parameter)).choices().get(whole(parameter));
    }
  }
}
