package org.noisebake.function;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.field.Typing;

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

  /** How the result's type follows from the arguments'. {@link Typing} has the rules. */
  public enum Result {
    SCALAR,
    /** A scalar, or a position for the feature {@code center}. */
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
    /** Made of the arguments' components. */
    BUILT
  }

  /** What works the function out. */
  public sealed interface Binding {}

  /** The compiler's own rule for it, or a Java one: it moves, repeats or rearranges fields. */
  public record Compiled() implements Binding {}

  /** A scalar GLSL function in a file under {@code shaders/}, applied to each component. */
  public record Pointwise(String file, String glsl) implements Binding {}

  /**
   * A GLSL function of a lattice's axes, then of the parameters between {@code cells} and {@code
   * seed}.
   *
   * @param cost of one evaluation in 2D, counted in simplex noises
   * @param loops the most loop iterations that one evaluation takes, in 2D and then in 3D
   */
  public record Source(String file, String glsl, Lattice lattice, int cost, List<Integer> loops)
      implements Binding {}

  /** The kinds of lattice. */
  public enum Lattice {
    /** Square, moved by a seeded phase. */
    PHASED,
    /** Square, with cells that start at 0. */
    ALIGNED,
    /** Triangles, tetrahedra or their 4D kind, which wrap at even counts. */
    SIMPLEX
  }

  /** As in {@code fbm(f, octaves=5, lacunarity=2, gain=0.5)}. */
  public String signature() {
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
