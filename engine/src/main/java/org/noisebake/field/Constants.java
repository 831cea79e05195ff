package org.noisebake.field;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.noisebake.field.Field.Constant;
import org.noisebake.function.Function;

/**
 * Works out, in doubles, the arguments that the host needs: cell counts, octaves and the like.
 * Arithmetic that ends in a pixel is never done here.
 */
final class Constants {
  private static final List<String> ARITHMETIC =
      List.of("+", "-", "*", "/", "negate", "abs", "floor", "ceil", "min", "max", "sqrt", "pow");

  private final IdentityHashMap<Field, Optional<Constant>> known = new IdentityHashMap<>();

  /** Empty unless the field is made of literals, params and arithmetic. */
  Optional<Constant> of(Field field) {
    Optional<Constant> constant = known.get(field);
    if (constant == null) {
      constant = evaluate(field);
      known.put(field, constant);
    }
    return constant;
  }

  private Optional<Constant> evaluate(Field field) {
    if (field instanceof Constant constant) {
      return Optional.of(constant);
    }
    List<Field> operands = new ArrayList<>();
    if (field instanceof Field.Pick pick) {
      operands.add(pick.value());
    } else if (field instanceof Field.Call call
        && (ARITHMETIC.contains(call.function().name())
            || call.function().result() == Function.Result.BUILT)) {
      for (List<Field> argument : call.arguments()) {
        operands.addAll(argument);
      }
    } else {
      return Optional.empty();
    }
    List<Constant> values = new ArrayList<>();
    boolean varies = false;
    for (Field operand : operands) {
      Optional<Constant> value = of(operand);
      if (value.isEmpty()) {
        return value;
      }
      values.add(value.get());
      varies |= value.get().varies();
    }
    List<Double> numbers = new ArrayList<>();
    for (int i = 0; i < field.type().size(); i++) {
      numbers.add(component(field, values, i));
    }
    return Optional.of(new Constant(numbers, varies, field.type(), field.span()));
  }

  private static double component(Field field, List<Constant> values, int i) {
    if (field instanceof Field.Pick pick) {
      return values.get(0).number(pick.components().get(i));
    }
    Function function = ((Field.Call) field).function();
    if (function.result() == Function.Result.BUILT) {
      List<Double> all = new ArrayList<>();
      for (Constant value : values) {
        all.addAll(value.numbers());
      }
      return all.get(all.size() == 1 ? 0 : i);
    }
    int keeper = field.type().alphaKeeper(i, values);
    if (keeper >= 0) {
      return values.get(keeper).number(i);
    }
    double a = values.get(0).number(i);
    double b = values.get(values.size() - 1).number(i);
    double result =
        switch (function.name()) {
          case "+" -> a + b;
          case "-" -> a - b;
          case "*" -> a * b;
          case "/" -> a / b;
          case "negate" -> -a;
          case "abs" -> Math.abs(a);
          case "floor" -> Math.floor(a);
          case "ceil" -> Math.ceil(a);
          case "min" -> Math.min(a, b);
          case "max" -> Math.max(a, b);
          case "sqrt" -> StrictMath.sqrt(a);
          default -> StrictMath.pow(a, b);
        };
    return Double.isNaN(result) ? 0 : Math.max(-0x1p60, Math.min(0x1p60, result)) + 0.0;
  }
}
