package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.field.Type;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;

/** Functions of values at one place, a component at a time. Every result is tame. */
public final class Arithmetic {
  public final GlslBuilder code;

  public Arithmetic(GlslBuilder code) {
    this.code = code;
    code.use("math/exact.glsl");
  }

  public static List<Value> components(Value vector, int size) {
    List<Value> components = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      components.add(vector.component(i));
    }
    return components;
  }

  /** Component {@code i}; a scalar broadcasts. */
  static Value pick(List<Value> value, int i) {
    return value.get(value.size() == 1 ? 0 : i);
  }

  public Value add(Value a, Value b) {
    return code.scalar("exactAdd($, $)", a, b);
  }

  Value subtract(Value a, Value b) {
    return code.scalar("exactSubtract($, $)", a, b);
  }

  public Value multiply(Value a, Value b) {
    return code.scalar("exactMultiply($, $)", a, b);
  }

  /** The reciprocal stands alone, since it can often leave the loop. */
  public Value divide(Value a, Value b) {
    return code.scalar("exactDivide($, $, $)", a, b, code.scalar("reciprocal($)", b));
  }

  /** Each component times that of a GLSL vector. */
  public List<Value> times(List<Value> value, Value factors) {
    List<Value> product = new ArrayList<>();
    for (int i = 0; i < value.size(); i++) {
      product.add(multiply(value.get(i), factors.component(i)));
    }
    return product;
  }

  public List<Value> normalize(List<Value> vector) {
    Value length = length(vector);
    List<Value> unit = new ArrayList<>();
    for (Value component : vector) {
      unit.add(divide(component, length));
    }
    return unit;
  }

  List<Value> geometry(Binding.Geometry geometry, List<List<Value>> values) {
    List<Value> a = values.get(0);
    List<Value> b = values.get(values.size() - 1);
    return switch (geometry) {
      case LENGTH -> List.of(length(a));
      case DISTANCE -> List.of(length(difference(a, b)));
      case DOT -> List.of(code.scalar("tame($)", sumOfProducts(a, b)));
      case CROSS -> List.of(cross(a, b, 1, 2), cross(a, b, 2, 0), cross(a, b, 0, 1));
      case NORMALIZE -> normalize(a);
      case GREATEST -> List.of(greatest(a));
    };
  }

  private Value greatest(List<Value> vector) {
    Value greatest = vector.get(0);
    for (Value component : vector.subList(1, vector.size())) {
      greatest = code.scalar("exactMax($, $)", greatest, component);
    }
    return greatest;
  }

  /** {@code values} has those of the call's operands. */
  List<Value> pointwise(Field.Call call, Binding.Pointwise function, List<List<Value>> values) {
    List<Field> operands = call.operands();
    code.use(function.file());
    Type type = call.type();
    boolean blends = call.function().result() == Function.Result.BLEND;
    List<Value> result = new ArrayList<>();
    for (int i = 0; i < type.size(); i++) {
      int keeper = type.alphaKeeper(i, operands);
      List<Value> arguments = new ArrayList<>();
      boolean anyLacksAlpha = false;
      for (List<Value> value : values) {
        boolean lacksAlpha = value.size() > 1 && i >= value.size();
        anyLacksAlpha |= lacksAlpha;
        arguments.add(lacksAlpha ? code.number(1) : pick(value, i));
      }
      if (keeper >= 0 && !(blends && anyLacksAlpha)) {
        result.add(values.get(keeper).get(i));
      } else if (function.operation() == Binding.Operation.POWER
          && smallWhole(operands.get(1)) > 0) {
        result.add(
            code.scalar("wholePower($, " + smallWhole(operands.get(1)) + "u)", arguments.get(0)));
      } else if (function.operation() == Binding.Operation.DIVIDE) {
        result.add(divide(arguments.get(0), arguments.get(1)));
      } else {
        // A driver may see that a result such as u < u is a constant.
        result.add(code.scalar("opaque($)", code.call("float", function.glsl(), arguments)));
      }
    }
    return type.kind() == Type.Kind.NORMAL && function.operation() == Binding.Operation.MIX
        ? normalize(result)
        : result;
  }

  /** A literal exponent that {@code exactPow} would multiply out; else 0. */
  private static int smallWhole(Field exponent) {
    return exponent instanceof Field.Constant literal
            && !literal.varies()
            && literal.type().size() == 1
            && literal.number(0) % 1 == 0
            && literal.number(0) < 32
        ? (int) literal.number(0)
        : 0;
  }

  /** The parts' components side by side; a lone scalar fills the type. */
  static List<Value> joined(Type type, List<List<Value>> parts) {
    List<Value> all = new ArrayList<>();
    for (List<Value> part : parts) {
      all.addAll(part);
    }
    while (all.size() < type.size()) {
      all.add(all.get(0));
    }
    return all;
  }

  private List<Value> difference(List<Value> a, List<Value> b) {
    List<Value> difference = new ArrayList<>();
    for (int i = 0; i < Math.max(a.size(), b.size()); i++) {
      difference.add(subtract(pick(a, i), pick(b, i)));
    }
    return difference;
  }

  /** Not yet tame. */
  private Value sumOfProducts(List<Value> a, List<Value> b) {
    Value sum = code.scalar("$ * $", a.get(0), b.get(0));
    for (int i = 1; i < Math.max(a.size(), b.size()); i++) {
      sum = code.scalar("$ + $ * $", sum, pick(a, i), pick(b, i));
    }
    return sum;
  }

  private Value length(List<Value> vector) {
    return code.scalar("exactSqrt($)", sumOfProducts(vector, vector));
  }

  private Value cross(List<Value> a, List<Value> b, int i, int j) {
    return code.scalar("tame($ * $ - $ * $)", a.get(i), b.get(j), a.get(j), b.get(i));
  }
}
