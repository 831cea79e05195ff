package org.noisebake.field;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.field.Type.Kind;
import org.noisebake.function.Function;
import org.noisebake.recipe.Canvas;
import org.noisebake.syntax.Span;

/** The type of a call, and the rules that its arguments must meet together. */
public final class Typing {
  private static final Type NORMAL = new Type(Kind.NORMAL, 3);

  private final Canvas canvas;

  Typing(Canvas canvas) {
    this.canvas = canvas;
  }

  /** The type of a call whose own type is not yet known. */
  Type of(Field.Call call) {
    Function function = call.function();
    if (function.group().equals("Derivatives") && canvas.projection() != Canvas.Projection.PLANE) {
      throw call.span()
          .error(function.name() + " needs projection: plane, since a sphere has no one x and y");
    }
    List<Field> operands = new ArrayList<>();
    for (List<Field> argument : call.arguments()) {
      operands.addAll(argument);
    }
    Type first = operands.isEmpty() ? Type.SCALAR : operands.get(0).type();
    return switch (function.result()) {
      case SCALAR -> Type.SCALAR;
      case FEATURE -> feature(call);
      case SAME -> first;
      case AVERAGE -> first.isSigned() ? Type.direction(first.size()) : first;
      case EACH -> broadcast(operands, call.span());
      case SUM -> signed(broadcast(operands, call.span()), countSigned(operands) == 2);
      case PRODUCT -> signed(broadcast(operands, call.span()), scalesDirection(function, operands));
      case BLEND -> blend(call);
      case DIRECTION -> Type.direction(canvas.dimensions());
      case DIRECTION_3D -> Type.direction(3);
      case CURL -> curl(operands.get(0));
      case NORMAL -> NORMAL;
      case MEASURE -> measure(operands, call.span());
      case CROSS -> cross(operands);
      case BUILT -> built(function.name(), operands, call.span());
    };
  }

  private Type feature(Field.Call call) {
    String feature = call.choice("feature");
    if (feature.equals("border") && !call.choice("metric").equals("euclidean")) {
      throw call.span()
          .error("feature=border needs metric=euclidean; with another metric use f2_minus_f1");
    }
    return feature.equals("center") ? Type.vector(canvas.dimensions()) : Type.SCALAR;
  }

  /** Scalars fit anything, and a colour with alpha fits one without. */
  private static Type broadcast(List<Field> operands, Span span) {
    Type result = Type.SCALAR;
    for (Field operand : operands) {
      result = broadcast(result, operand.type(), span);
    }
    return result;
  }

  private static Type broadcast(Type result, Type type, Span span) {
    boolean colour = result.isColour() || type.isColour();
    boolean fits =
        result.size() == 1
            || type.size() == 1
            || type.size() == result.size()
            || (colour && type.size() + result.size() == 7);
    if (!fits) {
      throw span.error(
          "a " + result + " and a " + type + " do not go together; pick components, as in .xy");
    }
    int size = Math.max(result.size(), type.size());
    return colour ? Type.colour(size) : Type.vector(size);
  }

  private static int countSigned(List<Field> operands) {
    int count = 0;
    for (Field operand : operands) {
      count += operand.type().isSigned() ? 1 : 0;
    }
    return count;
  }

  private static boolean scalesDirection(Function function, List<Field> operands) {
    return operands.get(0).type().isSigned()
        || (function.name().equals("*") && operands.get(1).type().isSigned());
  }

  private static Type signed(Type type, boolean signed) {
    return signed && !type.isColour() ? Type.direction(type.size()) : type;
  }

  private static Type blend(Field.Call call) {
    boolean ramp = call.function().name().equals("ramp");
    List<Field> values = ramp ? call.all("stops") : List.of(call.get("a"), call.get("b"));
    List<Field> all = new ArrayList<>(values);
    if (!ramp) {
      all.add(call.get(call.function().name().equals("mix") ? "amount" : "condition"));
    }
    Type type = broadcast(all, call.span());
    if (ramp) {
      checkRamp(call, type);
    }
    boolean normals = true;
    boolean directions = countSigned(values) > 0;
    for (Field value : values) {
      normals &= value.type().kind() == Kind.NORMAL;
      // As in select(mask, flow, 0).
      directions &= value.type().isSigned() || isZero(value);
    }
    return normals ? NORMAL : signed(type, directions);
  }

  private static boolean isZero(Field field) {
    return field instanceof Field.Constant constant
        && !constant.varies()
        && constant.numbers().stream().allMatch(number -> number == 0);
  }

  private static void checkRamp(Field.Call call, Type type) {
    int stops = call.all("stops").size();
    List<Field> places = call.all("at");
    if (stops < 2) {
      throw call.span().error("a ramp needs at least two stops");
    } else if (!places.isEmpty() && places.size() != stops) {
      throw call.span()
          .error(
              "this ramp has "
                  + stops
                  + " stops, so 'at' needs as many places, not "
                  + places.size());
    } else if (!type.isColour() && !call.choice("space").equals("srgb")) {
      throw call.span().error("'space' is for a ramp of colours, and this one gives a " + type);
    }
    for (int i = 1; i < places.size(); i++) {
      if (places.get(i - 1) instanceof Field.Constant before
          && places.get(i) instanceof Field.Constant place
          && place.number(0) < before.number(0)) {
        throw call.span()
            .error(
                "the places in 'at' must rise, and place "
                    + (i + 1)
                    + " is below the one before it");
      }
    }
  }

  private Type curl(Field f) {
    if (f.type().size() == 1) {
      return Type.direction(2);
    } else if (f.type().size() == 3 && canvas.volume()) {
      return Type.direction(3);
    }
    throw f.span().error("curl takes a scalar or, in a volume, a vec3; this is a " + f.type());
  }

  private static Type measure(List<Field> operands, Span span) {
    Type common = Type.SCALAR;
    for (Field operand : operands) {
      common = broadcast(common, Type.vector(operand.type().size()), span);
    }
    return Type.SCALAR;
  }

  private static Type cross(List<Field> operands) {
    for (Field operand : operands) {
      if (operand.type().size() != 3) {
        throw operand
            .span()
            .error("cross takes vectors of three numbers, and this is a " + operand.type());
      }
    }
    return signed(Type.vector(3), countSigned(operands) > 0);
  }

  private static Type built(String name, List<Field> parts, Span span) {
    int given = 0;
    for (Field part : parts) {
      given += part.type().size();
    }
    if (name.equals("direction")) {
      if (given != 2 && given != 3) {
        throw span.error("a direction has two or three numbers, not " + given);
      }
      return Type.direction(given);
    }
    Type type =
        name.startsWith("rgb") ? Type.colour(name.length()) : Type.vector(name.charAt(3) - '0');
    if (given != type.size() && given != 1) {
      throw span.error(name + " takes " + type.size() + " numbers, not " + given);
    }
    return type;
  }
}
