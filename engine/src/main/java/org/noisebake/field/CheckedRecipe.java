package org.noisebake.field;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A recipe's fields: that of each output, and those that it names. */
public record CheckedRecipe(Map<String, Field> outputs, Map<String, Field> named) {
  /** What the recipe calls a field; else the function that makes it. */
  @SuppressWarnings("ReferenceEquality") // Equal fields are one object.
  public String nameOf(Field field) {
    for (Map<String, Field> names : List.of(named, outputs)) {
      for (Map.Entry<String, Field> entry : new TreeMap<>(names).entrySet()) {
        if (entry.getValue() == field) {
          return entry.getKey();
        }
      }
    }
    return field instanceof Field.Call call ? "(" + call.function().name() + ")" : "(a part)";
  }
}
