package org.noisebake.field;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.field.Type.Kind;
import org.noisebake.function.Binding;
import org.noisebake.function.Binding.Constructor;
import org.noisebake.function.Binding.Operation;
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
    if (function.binding() == Binding.Derivative.CURL
        && canvas.projection() != Canvas.Projection.PLANE) {
      throw call.span()
          .error("curl needs projection: plane; on a sphere or a cube map, use gradient");
    }
    if (function.binding() instanceof Binding.Pattern
        && canvas.projection() != Canvas.Projection.PLANE) {
      throw call.span()
          .error(function.name() + " needs projection: plane, since it lays a flat lattice");
    }
    List<Field> operands = call.operands();
    Type first = operands.isEmpty() ? Type.SCALAR : operands.get(0).type();
    return switch (function.result()) {
      case SCALAR -> Type.SCALAR;
      case FEATURE -> feature(call);
      case SAME -> first;
      case AVERAGE -> signed(first, first.isSigned(), operands.subList(0, 1));
      case EACH -> broadcast(operands, call.span());
      case SUM -> signed(broadcast(operands, call.span()), countSigned(operands) == 2, operands);
      case PRODUCT -> signed(broadcast(operands, call.span()), scalesDirection(call), operands);
      case BLEND -> blend(call);
      case DIRECTION -> Type.direction(isOnTangents(function) ? 2 : canvas.dimensions());
      case STAMPED -> stamped(call);
      case POSITION -> Type.vector(canvas.dimensions());
      case VEC4 -> Type.vector(4);
      case WRITTEN -> throw new IllegalArgumentException("a body has the type of its value");
      case DIRECTION_3D -> Type.direction(3);
      case CURL -> curl(operands.get(0));
      case NORMAL -> NORMAL;
      case MEASURE -> measure(operands, call.span());
      case CROSS -> cross(operands);
      case BUILT -> built(call, (Constructor) function.binding());
    };
  }

  /** A slope on a sphere is along its picture's x and y. */
  private boolean isOnTangents(Function function) {
    return function.binding() instanceof Binding.Derivative
        && canvas.projection() != Canvas.Projection.PLANE;
  }

  private Type feature(Field.Call call) {
    if (call.chooses("border") && (call.chooses("manhattan") || call.chooses("chebyshev"))) {
      throw call.span()
          .error("feature=border needs metric=euclidean; with another metric use f2_minus_f1");
    } else if (call.function().binding() == Binding.Pattern.TILES) {
      return Type.vector(call.chooses("uv") || call.chooses("center") ? 2 : 1);
    } else if (call.chooses("center")) {
      return Type.vector(canvas.dimensions());
    } else if (call.chooses("colour") || call.chooses("rgba")) {
      return Type.colour(call.chooses("rgba") ? 4 : 3);
    }
    return call.chooses("normal") ? NORMAL : call.chooses("data") ? Type.vector(4) : Type.SCALAR;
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

  private static boolean scalesDirection(Field.Call call) {
    return call.get("a").type().isSigned()
        || (call.operation() == Operation.MULTIPLY && call.get("b").type().isSigned());
  }

  /** If {@code signed}, the type as a direction or, if a normal has a part in it, as a normal. */
  private static Type signed(Type type, boolean signed, List<Field> operands) {
    if (!signed || type.isColour()) {
      return type;
    }
    for (Field operand : operands) {
      if (operand.type().isNormal()) {
        return new Type(Kind.SCALED_NORMAL, type.size());
      }
    }
    return Type.direction(type.size());
  }

  private static Type blend(Field.Call call) {
    boolean ramp = call.function().binding() instanceof Binding.Ramp;
    List<Field> values = ramp ? call.all("stops") : List.of(call.get("a"), call.get("b"));
    List<Field> all = new ArrayList<>(values);
    if (!ramp) {
      all.add(call.get(call.operation() == Operation.MIX ? "amount" : "condition"));
    }
    Type type = broadcast(all, call.span());
    if (ramp) {
      checkRamp(call, type);
    }
    return blended(type, values);
  }

  private static Type stamped(Field.Call call) {
    List<Field> values = List.of(call.get("f"), call.get("background"));
    Type type = blended(broadcast(values, call.span()), values);
    return type.isNormal() && call.chooses("add") ? new Type(Kind.SCALED_NORMAL, 3) : type;
  }

  /** The type as a normal or a direction, if all the values that make it up are. */
  private static Type blended(Type type, List<Field> values) {
    boolean normals = true;
    boolean directions = countSigned(values) > 0;
    for (Field value : values) {
      normals &= value.type().kind() == Kind.NORMAL;
      // As in select(mask, flow, 0).
      directions &= value.type().isSigned() || isZero(value);
    }
    return normals ? NORMAL : signed(type, directions, values);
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
    return countSigned(operands) > 0 ? Type.direction(3) : Type.vector(3);
  }

  private static Type built(Field.Call call, Constructor constructor) {
    int given = 0;
    for (Field part : call.operands()) {
      given += part.type().size();
    }
    Type type =
        switch (constructor) {
          case VEC2 -> Type.vector(2);
          case VEC3 -> Type.vector(3);
          case VEC4 -> Type.vector(4);
          case RGB -> Type.colour(3);
          case RGBA -> Type.colour(4);
          case DIRECTION -> Type.direction(given);
          case NORMAL -> NORMAL;
        };
    if (type.isSigned() && given != 2 && given != 3) {
      throw call.span().error("a direction has two or three numbers, not " + given);
    } else if (given != type.size() && given != 1) {
      throw call.span()
          .error(call.function().name() + " takes " + type.size() + " numbers, not " + given);
    }
    return type;
  }
}
