package org.noisebake.compiler.lower.stored;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Emitter;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.compiler.lower.Means;
import org.noisebake.field.Field;
import org.noisebake.filter.Reading;
import org.noisebake.function.Binding;

/** The code that reads filters' results as fields, through {@code filter/read.glsl}. */
public final class RasterReads {
  /** Devices allow few more images than this in one kernel. */
  private static final int MOST_PLANES = 96;

  private final Emitter emitter;
  private final GlslBuilder code;
  private final List<RasterInput> inputs = new ArrayList<>();

  /** For each call and copy, its place among the inputs and that of its first plane. */
  private final IdentityHashMap<Field, Map<String, int[]>> known = new IdentityHashMap<>();

  private int planes;
  private List<Value> ownPosition = List.of();

  public RasterReads(Emitter emitter) {
    this.emitter = emitter;
    this.code = emitter.code;
  }

  /** Gives the position of the kernel's own texel, which is that of a texel of every raster. */
  public void atTheTexel(EvalContext context) {
    ownPosition = context.position();
  }

  /** In the order in which the kernel has their planes. */
  public List<RasterInput> inputs() {
    return inputs;
  }

  public List<Value> emit(Field.Call call, Binding.Filter filter, EvalContext context) {
    // An image is the same under every scale and seed.
    boolean isImage = filter.reading() == Reading.IMAGE;
    Copy copy = isImage ? Copy.root(emitter.space) : context.copies().only();
    int[] places =
        known
            .computeIfAbsent(call, unused -> new HashMap<>())
            .computeIfAbsent(
                isImage ? "" : context.copies().name(), name -> add(call, filter, copy));
    if (isImage) {
      return ImageReads.emit(emitter, call, places[1], context);
    }
    code.use("filter/read.glsl");
    Value size = code.let("uvec4", "row(" + inputs.get(places[0]).row() + ")");
    if (filter.reading() == Reading.TILE) {
      return List.of(
          code.scalar(
              "loadFloat(" + places[1] + ", ivec2($, $))",
              tileTexel(context, size, 0),
              tileTexel(context, size, 1)));
    }
    // At a texel's own position the other three have no weight, and a CPU pays dearly for loads.
    boolean isNearest =
        filter.reading() == Reading.NEAREST || context.position().equals(ownPosition);
    Value x = place(context, size, 0, isNearest);
    Value y = place(context, size, 1, isNearest);
    List<Value> values = new ArrayList<>();
    String read = isNearest ? "NEAREST(" : "BILINEAR(";
    for (int i = 0; i < call.type().size(); i++) {
      values.add(code.scalar(read + (places[1] + i) + ", $, $)", x, y));
    }
    return filter.reading() == Reading.BILINEAR_MEANS
        ? new Means(emitter.arithmetic).back(call.type(), values)
        : values;
  }

  private int[] add(Field.Call call, Binding.Filter filter, Copy copy) {
    int[] places = {inputs.size(), planes};
    inputs.add(new RasterInput(call, filter, copy, emitter.table.addBlankRow()));
    planes += call.type().size();
    if (planes > MOST_PLANES) {
      throw call.span()
          .error(
              "this is read together with more than the limit of "
                  + MOST_PLANES
                  + " components of filters and images; use fewer octaves of it");
    }
    return places;
  }

  /** Along an axis, the nearest texel; or the two around the position, and its place between. */
  private Value place(EvalContext context, Value size, int axis, boolean isNearest) {
    return code.let(
        isNearest ? "int" : "Footprint",
        isNearest ? "nearestTexel($, $, $)" : "footprintAt($, $, $)",
        context.position().get(axis),
        ruler(context, axis),
        size.component(axis));
  }

  /** A tile has a texel for each of the canvas's, in a stamp too. A reseed by a field moves it. */
  private Value tileTexel(EvalContext context, Value size, int axis) {
    Value position = context.position().get(axis);
    Value stampTexel = context.stampTexel();
    Value ruler = ruler(context, axis);
    Value at =
        stampTexel == null
            ? code.scalar("$ * $.y + (0.5 - $.z)", position, ruler, ruler)
            : emitter.arithmetic.divide(position, stampTexel);
    Value salt = context.salt();
    if (salt != null) {
      at = code.scalar("$ + float(int($ >> " + 16 * axis + " & 0x3FFu))", at, salt);
    }
    return code.let("int", "tileTexel($, $)", at, size.component(axis));
  }

  /** As {@code footprintAt} takes it. */
  private Value ruler(EvalContext context, int axis) {
    Space space = emitter.space;
    return emitter.numbers(
        context,
        "texels " + axis,
        copy ->
            List.of(
                copy.rasterOrigin(space, axis),
                (double) space.steps(axis),
                space.firstTexel(),
                copy.rasterWraps(space, axis) ? 1.0 : 0.0));
  }
}
