package org.noisebake.function.table;

import static org.noisebake.function.Parameter.any;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The functions that only the prelude and the checker can call. */
public final class InternalFunctions {
  private static final Function SCATTER =
      Objects.requireNonNull(FunctionTable.find("scatter", false));

  /** It has a scatter's name, which messages show and from which its seed is made. */
  public static final Function TOP_STAMP =
      internal(SCATTER.name(), Result.VEC4, Binding.Pattern.TOP_STAMP, layoutOfAScatter());

  public static final Function IN_STAMP =
      internal(
          SCATTER.name(),
          Result.STAMPED,
          Binding.Pattern.IN_STAMP,
          List.of(any("f", ""), any("background", ""), any("stamp", "")));

  private static final List<Function> FOR_THE_PRELUDE =
      List.of(
          internal("image_center", Result.POSITION, Binding.Ambient.IMAGE_CENTER, List.of()),
          internal("greatest", Result.MEASURE, Binding.Geometry.GREATEST, List.of(any("x", ""))),
          internal("as_normal", Result.BUILT, Binding.Constructor.NORMAL, List.of(any("x", ""))));

  private InternalFunctions() {}

  public static @Nullable Function find(String name) {
    for (Function function : FOR_THE_PRELUDE) {
      if (function.name().equals(name)) {
        return function;
      }
    }
    return null;
  }

  /** The parameters that decide which stamp is on top. */
  private static List<Parameter> layoutOfAScatter() {
    List<Parameter> layout = new ArrayList<>();
    for (Parameter parameter : SCATTER.parameters()) {
      if (!List.of("f", "blend", "background").contains(parameter.name())) {
        layout.add(parameter);
      }
    }
    return List.copyOf(layout);
  }

  private static Function internal(
      String name, Result result, Binding binding, List<Parameter> parameters) {
    return new Function(name, "", result, binding, parameters, "", "");
  }
}
