package org.noisebake.function;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The function table. */
public final class FunctionTable {
  private static final Map<String, Function> NAMED =
      index(NoiseFunctions.all(), ValueFunctions.all());
  private static final Map<String, Function> OPERATORS =
      index(ValueFunctions.operators(), List.of());

  private FunctionTable() {}

  /** Every function that is called by name, group by group. */
  public static List<Function> all() {
    return new ArrayList<>(NAMED.values());
  }

  public static @Nullable Function find(String name, boolean operator) {
    return (operator ? OPERATORS : NAMED).get(name);
  }

  public static List<String> names() {
    return new ArrayList<>(NAMED.keySet());
  }

  private static Map<String, Function> index(List<Function> first, List<Function> second) {
    Map<String, Function> index = new LinkedHashMap<>();
    for (List<Function> functions : List.of(first, second)) {
      for (Function function : functions) {
        index.put(function.name(), function);
      }
    }
    return index;
  }
}
