package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.field.Type;

/** A ramp: each stop in turn is blended in, by how far x has come towards it. */
final class Ramps {
  private final Arithmetic arithmetic;
  private final GlslBuilder code;

  Ramps(Arithmetic arithmetic) {
    this.arithmetic = arithmetic;
    this.code = arithmetic.code;
  }

  /** {@code values} holds x, the stops and then their places, if they are given. */
  List<Value> emit(Field.Call call, List<List<Value>> values) {
    code.use("math/shaping.glsl");
    int stops = call.all("stops").size();
    String space = call.choice("space");
    Value x = values.get(0).get(0);
    List<Value> result = List.of();
    Value before = x;
    for (int i = 0; i < stops; i++) {
      Value place =
          call.has("at") ? values.get(1 + stops + i).get(0) : code.number((double) i / (stops - 1));
      List<Value> stop = into(space, widened(values.get(1 + i), call.type().size()));
      if (i > 0) {
        Value progress =
            arithmetic.divide(arithmetic.subtract(x, before), arithmetic.subtract(place, before));
        Value amount =
            code.scalar("pick($ >= $, 1.0, pick($ <= $, 0.0, $))", x, place, x, before, progress);
        for (int c = 0; c < stop.size(); c++) {
          stop.set(c, code.scalar("exactMix($, $, $)", result.get(c), stop.get(c), amount));
        }
      }
      result = stop;
      before = place;
    }
    return call.type().kind() == Type.Kind.NORMAL
        ? arithmetic.normalize(result)
        : outOf(space, result);
  }

  private List<Value> widened(List<Value> stop, int size) {
    List<Value> wide = new ArrayList<>();
    for (int c = 0; c < size; c++) {
      wide.add(c == 3 && stop.size() == 3 ? code.number(1) : Arithmetic.pick(stop, c));
    }
    return wide;
  }

  private List<Value> into(String space, List<Value> colour) {
    if (!space.equals("srgb")) {
      eachOfRgb(colour, "exactToLinear($)");
    }
    if (space.equals("oklab")) {
      rgbTogether(colour, "toCones(vec3($, $, $))");
    }
    return colour;
  }

  private List<Value> outOf(String space, List<Value> colour) {
    if (space.equals("oklab")) {
      rgbTogether(colour, "fromCones(vec3($, $, $))");
    }
    if (!space.equals("srgb")) {
      eachOfRgb(colour, "exactToSrgb($)");
    }
    return colour;
  }

  private void eachOfRgb(List<Value> colour, String template) {
    code.use("math/colour.glsl");
    for (int c = 0; c < 3; c++) {
      colour.set(c, code.scalar(template, colour.get(c)));
    }
  }

  private void rgbTogether(List<Value> colour, String template) {
    Value rgb = code.let("vec3", template, colour.get(0), colour.get(1), colour.get(2));
    for (int c = 0; c < 3; c++) {
      colour.set(c, rgb.component(c));
    }
  }
}
