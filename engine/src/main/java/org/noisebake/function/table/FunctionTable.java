package org.noisebake.function.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.function.Function;

/** The function table. */
public final class FunctionTable {
  private static final Map<String, Function> NAMED;
  private static final Map<String, Function> OPERATORS;

  static {
    Declarations named = new Declarations();
    SourceFunctions.declare(named);
    FractalFunctions.declare(named);
    DomainFunctions.declare(named);
    DerivativeFunctions.declare(named);
    FilterFunctions.declare(named);
    PatternFunctions.declare(named);
    ShapeFunctions.declare(named);
    ShapingFunctions.declare(named);
    MathsFunctions.declare(named);
    ValueFunctions.declare(named);
    ColourFunctions.declare(named);
    NAMED = index(named);
    Declarations operators = new Declarations();
    Operators.declare(operators);
    OPERATORS = index(operators);
  }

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

  /** Our name for a function that other shading languages and editors call {@code foreign}. */
  public static @Nullable String ourNameFor(String foreign) {
    return switch (foreign) {
      case "lerp" -> "mix";
      case "saturate" -> "clamp";
      case "voronoi", "cellular" -> "worley";
      case "frac" -> "fract";
      case "fmod" -> "mod";
      case "atan" -> "atan2";
      case "noise", "pnoise", "cnoise" -> "perlin";
      case "snoise" -> "simplex";
      case "rand", "hash" -> "random";
      case "turbulence" -> "billow";
      case "fractal" -> "fbm";
      case "translate" -> "offset";
      case "fit", "map_range" -> "remap";
      case "float2" -> "vec2";
      case "float3" -> "vec3";
      case "float4" -> "vec4";
      case "if" -> "select";
      default -> null;
    };
  }

  private static Map<String, Function> index(Declarations declarations) {
    Map<String, Function> index = new LinkedHashMap<>();
    for (Function function : declarations.functions()) {
      if (index.put(function.name(), function) != null) {
        throw new IllegalStateException(function.name() + " is declared twice");
      }
    }
    return index;
  }
}
