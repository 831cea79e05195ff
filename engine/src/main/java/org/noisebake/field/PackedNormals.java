package org.noisebake.field;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.table.FunctionTable;

/**
 * Finds outputs that pack a normal by hand, as {@code 0.5 + 0.5 * normal(f)} does. Their type no
 * longer says that they are normals, so writing them cannot turn their green channel up; the
 * normal's y has to be negated before it is packed.
 */
public final class PackedNormals {
  private static final int NONE = -1;
  private static final Function MULTIPLY = Objects.requireNonNull(FunctionTable.find("*", true));

  private final IdentityHashMap<Field, int[]> axes = new IdentityHashMap<>();
  private final IdentityHashMap<Field, Field[]> flipped = new IdentityHashMap<>();

  /** Whether the first two components are a normal's x and y, in a value that is no direction. */
  public boolean isPacked(Field field) {
    return !field.type().isSigned()
        && field.type().size() > 1
        && axis(field, 0) == 0
        && axis(field, 1) == 1;
  }

  /** The same packing of the normal with y up. */
  public Field withGreenUp(Field packed) {
    return flip(packed, 1);
  }

  /** The axis of the normal that a component is made from, component by component; else NONE. */
  private int axis(Field field, int component) {
    if (field.type().isNormal()) {
      return component;
    }
    int[] known = axes.get(field);
    if (known == null) {
      known = new int[field.type().size()];
      for (int i = 0; i < known.length; i++) {
        known[i] = NONE;
        for (Operand operand : operands(field, i)) {
          int axis = axis(operand.field(), operand.component());
          // A scalar that scales the whole vector says nothing about this component.
          known[i] = known[i] == NONE || axis == i ? axis : known[i];
        }
      }
      axes.put(field, known);
    }
    return known[component];
  }

  private Field flip(Field field, int component) {
    if (axis(field, component) != 1) {
      return field;
    }
    Field[] known = flipped.computeIfAbsent(field, unused -> new Field[4]);
    if (known[component] == null) {
      known[component] = field.type().isNormal() ? negateY(field) : rebuild(field, component);
    }
    return known[component];
  }

  private static Field negateY(Field normal) {
    Field signs = new Field.Constant(List.of(1.0, -1.0, 1.0), false, Type.vector(3), normal.span());
    return new Field.Call(
        MULTIPLY, List.of(List.of(normal), List.of(signs)), normal.type(), normal.span());
  }

  private Field rebuild(Field field, int component) {
    if (field instanceof Field.Pick pick) {
      Field value = flip(pick.value(), pick.components().get(component));
      return new Field.Pick(value, pick.components(), pick.type(), pick.span());
    }
    Field.Call call = (Field.Call) field;
    List<Field> all = call.operands();
    for (Operand operand : operands(call, component)) {
      all.set(operand.index(), flip(operand.field(), operand.component()));
    }
    List<List<Field>> arguments = new ArrayList<>();
    int next = 0;
    for (List<Field> argument : call.arguments()) {
      arguments.add(all.subList(next, next + argument.size()));
      next += argument.size();
    }
    return new Field.Call(call.function(), arguments, call.type(), call.span());
  }

  /** One component of the operand at {@code index} among a call's. */
  private record Operand(int index, Field field, int component) {}

  /** The components that one component of a field is made from directly. */
  private static List<Operand> operands(Field field, int component) {
    if (field instanceof Field.Pick pick) {
      return List.of(new Operand(0, pick.value(), pick.components().get(component)));
    }
    List<Operand> operands = new ArrayList<>();
    if (field instanceof Field.Call call) {
      List<Field> all = call.operands();
      Function.Result result = call.function().result();
      int before = 0;
      for (int i = 0; i < all.size(); i++) {
        int size = all.get(i).type().size();
        if (call.function().binding() instanceof Binding.Constructor) {
          if (component >= before && component < before + size) {
            operands.add(new Operand(i, all.get(i), component - before));
          }
        } else if (call.function().binding() instanceof Binding.Pointwise
            || (i == 0 && (result == Function.Result.SAME || result == Function.Result.AVERAGE))) {
          if (size == 1 || component < size) {
            operands.add(new Operand(i, all.get(i), size == 1 ? 0 : component));
          }
        }
        before += size;
      }
    }
    return operands;
  }
}
