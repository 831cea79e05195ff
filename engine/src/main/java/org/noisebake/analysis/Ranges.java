package org.noisebake.analysis;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;

/**
 * Bounds the values of fields by interval arithmetic. A ramp counts as lying between its stops,
 * although a blend in Oklab may leave the sRGB gamut on its way.
 */
public final class Ranges {
  private final Space space;
  private final Interval[] position;
  private final Copy copy;
  private final IdentityHashMap<Field, Interval[]> known = new IdentityHashMap<>();
  private @Nullable Ranges anywhere;

  /** {@code position} bounds x, y and z in images, and then time. */
  Ranges(Space space, Interval[] position, Copy copy) {
    this.space = space;
    this.position = position;
    this.copy = copy;
  }

  /** Bounds that hold at every position and time. */
  public static Ranges anywhere(Space space) {
    Interval[] position = {Interval.ANY, Interval.ANY, Interval.ANY, Interval.ANY};
    Ranges ranges = new Ranges(space, position, Copy.root(space));
    ranges.anywhere = ranges;
    return ranges;
  }

  /** Whether every component is known to lie in 0..1. */
  public boolean isWithinUnit(Field field) {
    for (int i = 0; i < field.type().size(); i++) {
      if (!of(field, i).isWithinUnit()) {
        return false;
      }
    }
    return true;
  }

  /** One component; a scalar broadcasts, and a missing alpha is 1. */
  Interval of(Field field, int component) {
    Interval[] bounds = known.get(field);
    if (bounds == null) {
      bounds = new Interval[field.type().size()];
      for (int i = 0; i < bounds.length; i++) {
        bounds[i] = bound(field, i);
      }
      known.put(field, bounds);
    }
    return bounds.length == 1
        ? bounds[0]
        : component < bounds.length ? bounds[component] : Interval.of(1);
  }

  private Interval bound(Field field, int i) {
    if (field instanceof Field.Constant constant) {
      return Interval.of(constant.number(i));
    } else if (field instanceof Field.Pick pick) {
      return of(pick.value(), pick.components().get(i));
    } else if (field instanceof Field.Variable variable) {
      int axis = variable.axis() + i;
      return switch (variable.unit()) {
        case TIME -> position[Space.TIME].times(copy.scales().get(Space.TIME));
        case WIDTHS -> position[axis].times(copy.widths(space, axis));
        case IMAGES ->
            space.isPlane() ? position[axis].times(copy.scales().get(axis)) : Interval.ANY;
      };
    }
    Field.Call call = (Field.Call) field;
    Binding binding = call.function().binding();
    if (binding instanceof Binding.Pointwise) {
      int keeper = call.type().alphaKeeper(i, call.operands());
      Interval result = pointwise(call, i);
      boolean blends = call.function().result() == Function.Result.BLEND;
      return keeper < 0 || blends ? result : of(call.operands().get(keeper), i);
    } else if (binding instanceof Binding.Constructor) {
      return part(call.operands(), i);
    } else if (binding instanceof Binding.Ramp) {
      return hull(call.all("stops"), i);
    } else if (binding instanceof Binding.Source || binding instanceof Binding.Random) {
      return call.type().size() == 1 ? Interval.UNIT : Interval.ANY;
    } else if (binding == Binding.Ambient.INSTANCE || binding == Binding.Ambient.NOISE_TEXTURE) {
      return Interval.UNIT;
    } else if (binding == Binding.Pattern.TILES) {
      return call.chooses("id") || call.chooses("uv") ? Interval.UNIT : Interval.ANY;
    } else if (binding == Binding.Pattern.IN_STAMP) {
      return elsewhere().of(call.get("f"), i).union(of(call.get("background"), i));
    } else if (binding instanceof Binding.Fractal fractal) {
      Interval octave = elsewhere().of(call.get("f"), i);
      return of(call.get("gain"), 0).low() < 0
          ? Interval.ANY
          : fractal.fold() == null ? octave : octave.isWithinUnit() ? Interval.UNIT : Interval.ANY;
    }
    return binding instanceof Binding.Domain && call.function().result() == Function.Result.SAME
        ? elsewhere().of(call.get("f"), i)
        : Interval.ANY;
  }

  private Ranges elsewhere() {
    if (anywhere == null) {
      anywhere = anywhere(space);
    }
    return anywhere;
  }

  private Interval pointwise(Field.Call call, int i) {
    List<Field> operands = call.operands();
    Interval a = of(operands.get(0), i);
    Interval b = of(operands.get(Math.min(1, operands.size() - 1)), i);
    Interval last = of(operands.get(operands.size() - 1), i);
    return switch (call.operation()) {
      case ADD -> a.plus(b);
      case SUBTRACT -> a.plus(b.times(-1));
      case MULTIPLY -> a.times(b);
      case DIVIDE -> a.over(b);
      case NEGATE -> a.times(-1);
      case ABS -> new Interval(a.nearest(), a.furthest());
      case FLOOR -> new Interval(Math.floor(a.low()), Math.floor(a.high()));
      case CEIL -> new Interval(Math.ceil(a.low()), Math.ceil(a.high()));
      case MIN -> a.min(b);
      case MAX -> a.max(b);
      case SQRT -> Interval.between(root(a.low()), root(a.high()));
      case POWER -> a.isWithinUnit() && b.low() >= 0 ? Interval.UNIT : Interval.ANY;
      case MIX -> last.isWithinUnit() ? a.union(b) : Interval.ANY;
      case SELECT -> b.union(last);
      case CLAMP -> a.max(b).min(last);
      case UNIT -> Interval.UNIT;
      case OTHER -> Interval.ANY;
    };
  }

  private static double root(double number) {
    return Math.sqrt(Math.max(0, number));
  }

  private Interval part(List<Field> parts, int component) {
    int before = 0;
    for (Field part : parts) {
      if (component < before + part.type().size()) {
        return of(part, component - before);
      }
      before += part.type().size();
    }
    return of(parts.get(0), 0);
  }

  private Interval hull(List<Field> fields, int component) {
    Interval hull = of(fields.get(0), component);
    for (Field field : fields) {
      hull = hull.union(of(field, component));
    }
    return hull;
  }
}
