package org.noisebake.field;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.noisebake.field.Field.Constant;
import org.noisebake.function.Binding;
import org.noisebake.function.Binding.Operation;

/**
 * Works out, in doubles, the arguments that the host needs: cell counts, octaves and the like.
 * Arithmetic that ends in a pixel is never done here.
 */
final class Constants {
  private static final Set<Operation> ARITHMETIC = EnumSet.range(Operation.ADD, Operation.POWER);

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
        && (ARITHMETIC.contains(call.operation())
            || call.function().binding() instanceof Binding.Constructor)) {
      operands = call.operands();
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
    Field.Call call = (Field.Call) field;
    if (call.function().binding() instanceof Binding.Constructor) {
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
        switch (call.operation()) {
          case ADD -> a + b;
          case SUBTRACT -> a - b;
          case MULTIPLY -> a * b;
          case DIVIDE -> a / b;
          case NEGATE -> -a;
          case ABS -> Math.abs(a);
          case FLOOR -> Math.floor(a);
          case CEIL -> Math.ceil(a);
          case MIN -> Math.min(a, b);
          case MAX -> Math.max(a, b);
          case SQRT -> StrictMath.sqrt(a);
          case POWER -> StrictMath.pow(a, b);
          case MIX, SELECT, CLAMP, UNIT, OTHER -> throw new IllegalArgumentException("not folded");
        };
    return Double.isNaN(result) ? 0 : Math.max(-0x1p60, Math.min(0x1p60, result)) + 0.0;
  }
}
