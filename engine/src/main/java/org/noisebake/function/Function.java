package org.noisebake.function;

import java.util.ArrayList;
import java.util.List;

/**
 * The one declaration of a function. It drives the checker, the compiler, the reference and the
 * tests.
 *
 * @param example an expression that uses it
 */
public record Function(
    String name,
    String group,
    Result result,
    Binding binding,
    List<Parameter> parameters,
    String help,
    String example) {

  /** How the result's type follows from the arguments'. {@code Typing} has the rules. */
  public enum Result {
    SCALAR,
    /** A scalar, unless a choice names another type, as {@code center} names a position. */
    FEATURE,
    /** The type of the first argument. */
    SAME,
    /** That of a weighted sum of the first argument. */
    AVERAGE,
    /** Component by component, scalars broadcast. */
    EACH,
    SUM,
    PRODUCT,
    /** That of the values that are blended or chosen from. */
    BLEND,
    /** A direction with one number an axis. */
    DIRECTION,
    DIRECTION_3D,
    CURL,
    NORMAL,
    /** A scalar from vectors of one size. */
    MEASURE,
    CROSS,
    /** That of a scatter's stamps and its background together. */
    STAMPED,
    /** A plain vector with one number an axis. */
    POSITION,
    VEC4,
    /** That of the body, for a function of the prelude. */
    WRITTEN,
    /** Made of the arguments' components. */
    BUILT
  }

  /** As in {@code fbm(f, octaves=5, lacunarity=2, gain=0.5)}. */
  public String signature() {
    return signature(name, parameters);
  }

  public static String signature(String name, List<Parameter> parameters) {
    List<String> written = new ArrayList<>();
    for (Parameter parameter : parameters) {
      written.add(parameter.written());
    }
    return name + "(" + String.join(", ", written) + ")";
  }

  /** The parameter's position, or -1. */
  public int indexOf(String parameter) {
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).name().equals(parameter)) {
        return i;
      }
    }
    return -1;
  }
}
