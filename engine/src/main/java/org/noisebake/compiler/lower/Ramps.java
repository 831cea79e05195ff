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
    List<Value> places = new ArrayList<>();
    List<List<Value>> colours = new ArrayList<>();
    for (int i = 0; i < stops; i++) {
      places.add(
          call.has("at")
              ? values.get(1 + stops + i).get(0)
              : code.number((double) i / (stops - 1)));
      colours.add(into(space, widened(values.get(1 + i), call.type().size())));
    }
    boolean cubic = call.choice("blend").equals("cubic");
    List<Value> result = new ArrayList<>(colours.get(0));
    for (int i = 1; i < stops; i++) {
      Value before = places.get(i - 1);
      Value place = places.get(i);
      Value progress =
          arithmetic.divide(arithmetic.subtract(x, before), arithmetic.subtract(place, before));
      Value amount =
          code.scalar("pick($ >= $, 1.0, pick($ <= $, 0.0, $))", x, place, x, before, progress);
      for (int c = 0; c < result.size(); c++) {
        Value eased = cubic ? eased(amount, places, colours, i, c) : amount;
        result.set(
            c, code.scalar("exactMix($, $, $)", result.get(c), colours.get(i).get(c), eased));
      }
    }
    return call.type().kind() == Type.Kind.NORMAL
        ? arithmetic.normalize(result)
        : outOf(space, result);
  }

  /** The share of stop {@code i} on the monotone cubic of component {@code c}. */
  private Value eased(Value amount, List<Value> places, List<List<Value>> stops, int i, int c) {
    code.use("math/monotone.glsl");
    // The stretch that ends at stop i and its two neighbours, as (run, rise). Past an end, no run.
    List<Value> stretches = new ArrayList<>();
    for (int end = i - 1; end <= i + 1; end++) {
      int from = Math.max(end - 1, 0);
      int to = Math.min(end, places.size() - 1);
      stretches.add(
          code.let(
              "vec2",
              "vec2($, $)",
              arithmetic.subtract(places.get(to), places.get(from)),
              arithmetic.subtract(stops.get(to).get(c), stops.get(from).get(c))));
    }
    return code.scalar(
        "hermite($, $, $)",
        amount,
        code.scalar("steepnessTowards($, $)", stretches.get(1), stretches.get(0)),
        code.scalar("steepnessTowards($, $)", stretches.get(1), stretches.get(2)));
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
