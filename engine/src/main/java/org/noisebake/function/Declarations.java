package org.noisebake.function;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.function.Function.Binding;
import org.noisebake.function.Function.Result;

/** Collects a part of the function table, group by group. */
final class Declarations {
  static final Binding COMPILED = new Function.Compiled();

  private final List<Function> functions = new ArrayList<>();
  private String group = "";

  void group(String name) {
    group = name;
  }

  /** The function's name is that of the call that {@code example} starts with. */
  void add(String example, String help, Result result, Binding binding, Parameter... parameters) {
    String name = example.substring(0, example.indexOf('('));
    functions.add(new Function(name, group, result, binding, List.of(parameters), help, example));
  }

  List<Function> functions() {
    return functions;
  }
}
