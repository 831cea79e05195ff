package org.noisebake.compiler.lower;

import java.util.List;
import org.noisebake.compiler.glsl.Value;

/** Where a field is evaluated: a position in images, before any scale, and the copies there. */
public record EvalContext(List<Value> position, Copies copies) {
  EvalContext at(List<Value> other) {
    return new EvalContext(other, copies);
  }

  EvalContext with(Copies other) {
    return new EvalContext(position, other);
  }

  String name() {
    StringBuilder name = new StringBuilder(copies.name());
    for (Value coordinate : position) {
      name.append(' ').append(coordinate.text);
    }
    return name.toString();
  }
}
