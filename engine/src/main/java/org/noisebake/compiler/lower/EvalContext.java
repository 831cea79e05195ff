package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Variation;
import org.noisebake.compiler.glsl.Value;

/**
 * Where a field is evaluated.
 *
 * @param position in images, before any scale
 * @param salt a uint that holds the values of all reseeds by a field on the way here; null if there
 *     is none
 * @param instance that of the innermost scatter's stamp; null outside every scatter
 * @param stampTexel in a stamp, a texel's width in stamps; else null
 */
public record EvalContext(
    List<Value> position,
    Copies copies,
    @Nullable Value salt,
    @Nullable Value instance,
    @Nullable Value stampTexel) {
  public EvalContext(List<Value> position, Copies copies) {
    this(position, copies, null, null, null);
  }

  public EvalContext at(List<Value> other) {
    return new EvalContext(other, copies, salt, instance, stampTexel);
  }

  EvalContext with(Copies other) {
    return new EvalContext(position, other, salt, instance, stampTexel);
  }

  EvalContext salted(Value other) {
    return new EvalContext(position, copies, other, instance, stampTexel);
  }

  /** This context for the stamp of an instance, at another x and y. */
  public EvalContext forStamp(Value x, Value y, Value other) {
    List<Value> moved = new ArrayList<>(position);
    moved.set(0, x);
    moved.set(1, y);
    return new EvalContext(moved, copies, salt, other, stampTexel);
  }

  /** Inside the stamp of an instance, where {@code u} and {@code v} run from 0 to 1. */
  public EvalContext inStamp(Value u, Value v, Value other, Value texel) {
    List<Value> inside = forStamp(u, v, other).position;
    return new EvalContext(inside, copies.at(Variation.STAMP, 0), salt, other, texel);
  }

  /** The same position, with each copy as it is at one turn of a variation. */
  EvalContext varied(Variation variation, int turn) {
    return with(copies.at(variation, turn));
  }

  public String name() {
    StringBuilder name = new StringBuilder(copies.name());
    for (Value coordinate : position) {
      name.append(' ').append(coordinate.text);
    }
    for (Value more : Arrays.asList(salt, instance, stampTexel)) {
      name.append(more == null ? "," : "," + more.text);
    }
    return name.toString();
  }
}
