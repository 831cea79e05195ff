package org.noisebake.field;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.noisebake.field.Field.Constant;
import org.noisebake.syntax.Span;

/** Makes the equal fields of a recipe one object, so that each is analysed and evaluated once. */
final class Interner {
  private final Map<String, Field> byText = new HashMap<>();
  private final IdentityHashMap<Field, Numbering> numberings = new IdentityHashMap<>();

  /** A field's number within the recipe, and the longest chain of operations below it. */
  private record Numbering(int number, int height) {}

  Field literal(double number, Span span) {
    return intern(new Constant(List.of(number), false, Type.SCALAR, span));
  }

  /**
   * Equal constants get one number, so calls of them are shared. Yet each stays an object of its
   * own, with its own slot in the kernel's table: changing one then changes no kernel's text.
   */
  Field intern(Constant constant) {
    numberings.putIfAbsent(constant, numberings.get(share(label(constant), List.of(), constant)));
    return constant;
  }

  /** Equal offsets must lead to one place, so that what is evaluated there is shared. */
  Field place(Constant constant) {
    return share("place " + label(constant), List.of(), intern(constant));
  }

  private static String label(Constant constant) {
    StringBuilder label =
        new StringBuilder(constant.type().kind().name()).append(constant.varies());
    for (double number : constant.numbers()) {
      // Printing a double in decimal would take most of the checker's time.
      label.append(' ').append(Long.toHexString(Double.doubleToLongBits(number)));
    }
    return label.toString();
  }

  /** The one field with this label and these operands. */
  Field share(String label, List<List<Field>> operands, Field field) {
    StringBuilder text = new StringBuilder(label);
    int height = 0;
    for (List<Field> fields : operands) {
      for (Field operand : fields) {
        Numbering numbering = Objects.requireNonNull(numberings.get(operand));
        text.append(' ').append(numbering.number());
        height = Math.max(height, numbering.height() + 1);
      }
      text.append(';');
    }
    Checker.requireDepth(height, field.span());
    Field earlier = byText.putIfAbsent(text.toString(), field);
    if (earlier != null) {
      return earlier;
    }
    numberings.putIfAbsent(field, new Numbering(byText.size(), height));
    return field;
  }
}
