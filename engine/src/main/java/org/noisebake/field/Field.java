package org.noisebake.field;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;
import org.noisebake.syntax.Span;

/**
 * A checked expression: a pure function of position, time and seed.
 *
 * <p>Within a recipe, equal expressions are one object, literals aside. Compare fields by identity:
 * they form a graph that can be exponentially larger when written out.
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

  /**
   * One of {@code u v w uv x y z p t}.
   *
   * @param axis that of its first component
   */
  record Variable(Unit unit, int axis, Type type, Span span) implements Field {
    /** What a variable counts. */
    public enum Unit {
      /** Images along each axis, as {@code uv} does. */
      IMAGES,
      /** Image widths, as {@code p} does. */
      WIDTHS,
      TIME
    }
  }

  /** A file that a call reads. Its type means nothing, as it has no value at a position. */
  record FilePath(Path path, Span span) implements Field {
    @Override
    public Type type() {
      return Type.SCALAR;
    }
  }

  /** Some components of a value. */
  record Pick(Field value, List<Integer> components, Type type, Span span) implements Field {}

  /** A call. It has one list of fields a parameter: none if left out, several for a list. */
  record Call(Function function, List<List<Field>> arguments, Type type, Span span)
      implements Field {
    public List<Field> all(String parameter) {
      return arguments.get(function.indexOf(parameter));
    }

    /** The fields of all arguments, in order, in a new list. */
    public List<Field> operands() {
      List<Field> operands = new ArrayList<>();
      for (List<Field> argument : arguments) {
        operands.addAll(argument);
      }
      return operands;
    }

    /** What the host knows of a pointwise function; {@code OTHER} for any other. */
    public Binding.Operation operation() {
      return function.binding() instanceof Binding.Pointwise pointwise
          ? pointwise.operation()
          : Binding.Operation.OTHER;
    }

    /** Whether any of the call's choices is this word. */
    public boolean chooses(String word) {
      for (Parameter parameter : function.parameters()) {
        if (!parameter.choices().isEmpty() && choice(parameter.name()).equals(word)) {
          return true;
        }
      }
      return false;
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

    /** An argument that the function declares to be a path. */
    public FilePath file(String parameter) {
      return (FilePath) get(parameter);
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
