package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.analysis.Space;
import org.noisebake.analysis.Unrolling;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.stored.BandReads;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.compiler.lower.stored.RasterReads;
import org.noisebake.field.Field;
import org.noisebake.recipe.Canvas;

/**
 * Writes the code of fields, one scalar a component, once for each field and context. Each kind of
 * function has a class of its own in this package, and {@link Lowering} chooses among them.
 */
public final class Emitter {
  public final GlslBuilder code;
  public final ParameterTable table;
  public final FieldGraph graph;
  public final Space space;
  public final Arithmetic arithmetic;
  final Unrolling unrolling;
  final BandReads bands;
  final Positions positions;
  public final Sources sources;
  public final RasterReads rasters;
  public final UserCalls userCalls;
  private final Value time;
  private final IdentityHashMap<Field, Map<String, List<Value>>> emitted = new IdentityHashMap<>();

  public Emitter(
      Arithmetic arithmetic,
      ParameterTable table,
      FieldGraph graph,
      Unrolling unrolling,
      BandReads bands,
      Positions positions) {
    this.code = arithmetic.code;
    this.table = table;
    this.graph = graph;
    this.space = graph.space();
    this.arithmetic = arithmetic;
    this.unrolling = unrolling;
    this.bands = bands;
    this.positions = positions;
    this.time = positions.time();
    this.sources = new Sources(this, time);
    this.rasters = new RasterReads(this);
    this.userCalls = new UserCalls(this);
  }

  /** The definitions that the shaders of the sources written so far need. */
  public List<String> defines() {
    return List.of("DIMENSIONS " + space.dimensions(), "WRAPS " + (sources.wraps ? 1 : 0));
  }

  /** The results of filters that the code written so far reads. */
  public List<RasterInput> rasterInputs() {
    return rasters.inputs();
  }

  public boolean readsNoiseTexture() {
    return sources.readsNoiseTexture;
  }

  public List<Value> emit(Field field, EvalContext context) {
    Map<String, List<Value>> contexts = emitted.get(field);
    if (contexts == null) {
      contexts = new HashMap<>();
      emitted.put(field, contexts);
    }
    // A constant has one slot in the table, wherever it is used.
    String key = field instanceof Field.Constant ? "" : context.name();
    List<Value> values = contexts.get(key);
    if (values == null || !inScope(values)) {
      values = bands.has(field, context) ? bands.read(field) : write(field, context);
      contexts.put(key, values);
    }
    return values;
  }

  /** A scalar argument of a call. */
  public Value scalar(Field.Call call, String parameter, EvalContext context) {
    return emit(call.get(parameter), context).get(0);
  }

  /** Up to four floats that the host works out for each copy. */
  public Value numbers(
      EvalContext context, String label, java.util.function.Function<Copy, List<Double>> numbers) {
    Value row =
        context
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
  Value widths(EvalContext context, int power) {
    return numbers(
        context,
        "widths " + power,
        copy -> {
          List<Double> widths = new ArrayList<>();
          for (int axis = 0; axis < 3; axis++) {
            widths.add(power > 0 ? copy.widths(space, axis) : 1 / copy.widths(space, axis));
          }
          return widths;
        });
  }

  /** The middle of the image at hand, as {@code p} has it. A scale does not move it. */
  Value centre(EvalContext context) {
    return numbers(
        context,
        "centre",
        copy ->
            List.of(
                copy.extent(space, 0) / 2, copy.extent(space, 1) / 2, copy.extent(space, 2) / 2));
  }

  /** A texel's width in the widths that {@code p} counts. If it is stretched, its longer side. */
  public Value texel(EvalContext context) {
    // The equator of a sphere one width across is pi widths long.
    double around = space.canvas().projection() == Canvas.Projection.SPHERE ? Math.PI : 1;
    Value numbers =
        numbers(
            context,
            "texel",
            copy -> {
              double widths = 0;
              for (int axis = 0; axis < space.dimensions(); axis++) {
                int steps = space.steps(space.isPlane() ? axis : 0);
                widths = Math.max(widths, around * Math.abs(copy.widths(space, axis)) / steps);
              }
              List<Double> scales = copy.scales();
              return List.of(widths, Math.max(Math.abs(scales.get(0)), Math.abs(scales.get(1))));
            });
    Value inStamp = context.stampTexel();
    return inStamp == null
        ? numbers.component(0)
        : arithmetic.multiply(inStamp, numbers.component(1));
  }

  /**
   * A lattice axis's row of the table, with the key that it has under the reseeds by fields that
   * lead here. If {@code phased}, they also move its phase.
   */
  public Value reseeded(Value row, EvalContext context, boolean phased) {
    Value salt = context.salt();
    return salt == null ? row : code.let("uvec4", "salted($, $, " + phased + ")", row, salt);
  }

  /** The position as {@code p} has it. */
  List<Value> point(EvalContext context) {
    return arithmetic.times(context.position(), widths(context, 1));
  }

  private static boolean inScope(List<Value> values) {
    for (Value value : values) {
      if (!value.scope.isOpen()) {
        return false;
      }
    }
    return true;
  }

  private List<Value> write(Field field, EvalContext context) {
    List<Value> values = new ArrayList<>();
    if (field instanceof Field.Call call) {
      return call.function().binding().accept(new Lowering(this, call, context));
    } else if (field instanceof Field.Variable variable) {
      return variable(variable, context);
    } else if (field instanceof Field.Pick pick) {
      List<Value> whole = emit(pick.value(), context);
      for (int component : pick.components()) {
        values.add(whole.get(component));
      }
    } else {
      for (double number : ((Field.Constant) field).numbers()) {
        int slot = table.addNumber(number);
        values.add(code.let("vec4", "floats(" + slot / 4 + ")").component(slot % 4));
      }
    }
    return values;
  }

  private List<Value> variable(Field.Variable variable, EvalContext context) {
    List<Value> all =
        switch (variable.unit()) {
          case TIME -> List.of(arithmetic.multiply(time, scales(context).component(Space.TIME)));
          case WIDTHS -> point(context);
          case IMAGES -> images(context);
        };
    int axis = variable.axis();
    return axis < all.size()
        ? all.subList(axis, axis + variable.type().size())
        : List.of(code.number(0));
  }

  Value scales(EvalContext context) {
    return numbers(context, "scales", Copy::scales);
  }

  /** The position as {@code u}, {@code v} and {@code w} have it. */
  private List<Value> images(EvalContext context) {
    List<Value> scaled = arithmetic.times(context.position(), scales(context));
    if (space.isPlane()) {
      return scaled;
    }
    code.use("math/trigonometry.glsl");
    return List.of(
        code.scalar("longitude($, $)", scaled.get(0), scaled.get(2)),
        code.call("float", "latitude", scaled),
        scaled.get(2));
  }
}
