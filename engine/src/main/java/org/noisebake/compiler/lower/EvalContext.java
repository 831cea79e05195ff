package org.noisebake.compiler.lower;

import java.util.List;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.schedule.Variation;

/** Where a field is evaluated: a position in images, before any scale, and the copies there. */
public record EvalContext(List<Value> position, Copies copies) {
  EvalContext at(List<Value> other) {
    return new EvalContext(other, copies);
  }

  EvalContext with(Copies other) {
    return new EvalContext(position, other);
  }

  /** The same position, with each copy as it is at one turn of a variation. */
  EvalContext varied(Variation variation, int turn) {
    return with(copies.at(variation, turn));
  }

  String name() {
    StringBuilder name = new StringBuilder(copies.name());
    for (Value coordinate : position) {
      name.append(' ').append(coordinate.text);
    }
    return name.toString();
  }
}
