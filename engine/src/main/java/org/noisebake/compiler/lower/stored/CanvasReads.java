package org.noisebake.compiler.lower.stored;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.schedule.CanvasPass;
import org.noisebake.schedule.FieldPass;

/** The code that reads what canvas passes have stored for a texel and for those beside it. */
public final class CanvasReads {
  private final GlslBuilder code;
  private final FieldPass pass;
  private final Value x;
  private final Value first;
  private final List<SharedRaster> rasters = new ArrayList<>();

  /** One of the rasters that a canvas pass fills. */
  public record SharedRaster(CanvasPass pass, int component) {}

  CanvasReads(GlslBuilder code, FieldPass pass, Value x, Value first) {
    this.code = code;
    this.pass = pass;
    this.x = x;
    this.first = first;
  }

  /** In the order in which the kernel has them, from its raster {@code FIRST_SHARED} on. */
  public List<SharedRaster> rasters() {
    return rasters;
  }

  /** Whether a field is stored for every texel up to so many away from this one. */
  boolean has(Field field, int reach) {
    CanvasPass holder = holderOf(field);
    return holder != null && holder.rim() >= pass.rim() + reach;
  }

  List<Value> read(Field field, int columns, int rows) {
    CanvasPass holder = Objects.requireNonNull(holderOf(field));
    code.use("rasters.glsl");
    // A run of samples may overshoot the box, and must not leave the raster.
    Value column = code.let("int", "int(min($, tileEnd.x - 1u) + CORNER.x)", x);
    Value row = code.let("int", "int($.y + CORNER.y)", first);
    String place =
        "ivec2($, $) + ivec2(" + (holder.rim() + columns) + ", " + (holder.rim() + rows) + ")";
    Value texel = code.let("ivec2", place, column, row);
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < field.type().size(); i++) {
      int index = indexOf(holder, holder.firstComponent(field) + i);
      values.add(code.scalar("loadFloat(FIRST_SHARED + " + index + ", $)", texel));
    }
    return values;
  }

  private int indexOf(CanvasPass holder, int component) {
    for (int i = 0; i < rasters.size(); i++) {
      SharedRaster known = rasters.get(i);
      if (known.pass().number() == holder.number() && known.component() == component) {
        return i;
      }
    }
    rasters.add(new SharedRaster(holder, component));
    return rasters.size() - 1;
  }

  private @Nullable CanvasPass holderOf(Field field) {
    return pass.shared().get(field);
  }
}
