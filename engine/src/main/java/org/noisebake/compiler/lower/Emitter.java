package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.function.Function;
import org.noisebake.schedule.Copy;
import org.noisebake.schedule.Space;

/** Writes the code of fields, one scalar a component, once for each field and place. */
public final class Emitter {
  final GlslBuilder code;
  final ParameterTable table;
  public final Space space;
  final Budget budget;
  public final Findings findings = new Findings();
  final Arithmetic arithmetic;

  private final Value time;
  private final Sources sources;
  private final Domain domain;
  private final IdentityHashMap<Field, Map<String, List<Value>>> emitted = new IdentityHashMap<>();
  private final IdentityHashMap<Field, Integer> paramRows = new IdentityHashMap<>();

  public Emitter(GlslBuilder code, ParameterTable table, Space space, Budget budget, Value time) {
    this.code = code;
    this.table = table;
    this.space = space;
    this.budget = budget;
    this.time = time;
    this.arithmetic = new Arithmetic(code);
    this.sources = new Sources(this, time);
    this.domain = new Domain(this);
  }

  public List<Value> emit(Field field, EvalContext place) {
    Map<String, List<Value>> places = emitted.get(field);
    if (places == null) {
      places = new HashMap<>();
      emitted.put(field, places);
    }
    List<Value> values = places.get(place.name());
    if (values == null || !inScope(values)) {
      values = write(field, place);
      places.put(place.name(), values);
      budget.check(field.span());
    }
    return values;
  }

  /** A scalar argument of a call. */
  Value scalar(Field.Call call, String parameter, EvalContext place) {
    return emit(call.get(parameter), place).get(0);
  }

  /** Up to four floats that the host works out for each copy. */
  Value numbers(
      EvalContext place, String label, java.util.function.Function<Copy, List<Double>> numbers) {
    Value row =
        place
            .copies()
            .rows(
                code,
                table,
                label,
                1,
                copy -> List.of(new ParameterTable.Numbers(numbers.apply(copy))))
            .get(0);
    return code.let("vec4", "uintBitsToFloat($)", row);
  }

  /** For each axis, one image in widths raised to {@code power}: 1 or -1. */
  Value widths(EvalContext place, int power) {
    return numbers(
        place,
        "widths " + power,
        copy -> {
          List<Double> widths = new ArrayList<>();
          for (int axis = 0; axis < 3; axis++) {
            widths.add(power > 0 ? copy.widths(space, axis) : 1 / copy.widths(space, axis));
          }
          return widths;
        });
  }

  /** The position as {@code p} has it. */
  List<Value> point(EvalContext place) {
    return arithmetic.times(place.position(), widths(place, 1));
  }

  private static boolean inScope(List<Value> values) {
    for (Value value : values) {
      if (!value.scope.isOpen()) {
        return false;
      }
    }
    return true;
  }

  private List<Value> write(Field field, EvalContext place) {
    if (field instanceof Field.Constant constant) {
      return constant(constant);
    } else if (field instanceof Field.Variable variable) {
      return variable(variable, place);
    } else if (field instanceof Field.Pick pick) {
      List<Value> whole = emit(pick.value(), place);
      List<Value> picked = new ArrayList<>();
      for (int component : pick.components()) {
        picked.add(whole.get(component));
      }
      return picked;
    }
    Field.Call call = (Field.Call) field;
    if (call.function().binding() instanceof Function.Source source) {
      return sources.emit(call, source, place);
    }
    return switch (call.function().group()) {
      case "Fractals" -> new Fractals(this).emit(call, place);
      case "Domain" -> domain.emit(call, place);
      case "Derivatives" -> new Derivatives(this).emit(call, place);
      default ->
          call.function().name().equals("random")
              ? List.of(sources.random(call, place))
              : local(call, place);
    };
  }

  /** A call that needs only the values of its arguments at the same place. */
  private List<Value> local(Field.Call call, EvalContext place) {
    List<Field> operands = new ArrayList<>();
    List<List<Value>> values = new ArrayList<>();
    for (List<Field> argument : call.arguments()) {
      for (Field operand : argument) {
        operands.add(operand);
        values.add(emit(operand, place));
      }
    }
    return call.function().name().equals("ramp")
        ? new Ramp(arithmetic).emit(call, values)
        : arithmetic.apply(call, operands, values);
  }

  private List<Value> constant(Field.Constant constant) {
    if (constant.varies() && paramRows.putIfAbsent(constant, table.size()) == null) {
      table.add(new ParameterTable.Numbers(constant.numbers()));
    }
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < constant.type().size(); i++) {
      values.add(
          constant.varies()
              ? code.let("vec4", "floats(" + paramRows.get(constant) + ")").component(i)
              : code.number(constant.number(i)));
    }
    return values;
  }

  private List<Value> variable(Field.Variable variable, EvalContext place) {
    String name = variable.name();
    Value scales = numbers(place, "scales", Copy::scales);
    if (name.equals("t")) {
      findings.timeMayJump(variable);
      return List.of(arithmetic.multiply(time, scales.component(Space.TIME)));
    }
    findings.spaceMayNotWrap(variable);
    boolean inWidths = "xyzp".contains(name);
    List<Value> all = inWidths ? point(place) : arithmetic.times(place.position(), scales);
    if (!inWidths && !space.isPlane()) {
      code.use("math/trigonometry.glsl");
      all =
          List.of(
              code.scalar("longitude($, $)", all.get(0), all.get(2)),
              code.call("float", "latitude", all),
              all.get(2));
    }
    if (variable.type().size() > 1) {
      return all.subList(0, variable.type().size());
    }
    int axis = (inWidths ? "xyz" : "uvw").indexOf(name);
    return List.of(axis < all.size() ? all.get(axis) : code.number(0));
  }
}
