package org.noisebake.compiler.lower.stored;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.field.Field;
import org.noisebake.schedule.FieldPass;

/**
 * The code that reads what earlier passes have stored for a texel and for those beside it. What is
 * in no band is left to {@link CanvasReads}.
 */
public final class BandReads {
  public final CanvasReads canvas;

  private final GlslBuilder code;
  private final ParameterTable table;
  private final FieldPass pass;
  private final List<FieldPass> earlier;
  private final Value x;
  private final Value first;
  private final Map<Integer, Integer> rows = new LinkedHashMap<>();
  private String texelContext = "";

  /** {@code x} and {@code first} count from the corner of the pass's own box. */
  public BandReads(
      GlslBuilder code,
      ParameterTable table,
      FieldPass pass,
      List<FieldPass> earlier,
      Value x,
      Value first) {
    this.code = code;
    this.table = table;
    this.pass = pass;
    this.earlier = earlier;
    this.x = x;
    this.first = first;
    this.canvas = new CanvasReads(code, pass, x, first);
  }

  /** Names the context of the texel itself, the only one for which anything is stored. */
  public void atTheTexel(EvalContext context) {
    texelContext = context.name();
  }

  /** For each pass whose band is read, the row of the table that must say where that band is. */
  public Map<Integer, Integer> rows() {
    return rows;
  }

  public boolean has(Field field, EvalContext context) {
    return (inABand(field) || canvas.has(field, 0)) && context.name().equals(texelContext);
  }

  /** Whether a field is stored for the texels around this one too. */
  public boolean hasNeighbours(Field field, EvalContext context) {
    return has(field, context)
        && (inABand(field)
            ? earlier.get(stored(field).pass()).rim() > pass.rim()
            : canvas.has(field, 1));
  }

  public List<Value> read(Field field) {
    if (!inABand(field)) {
      return canvas.read(field, 0, 0);
    }
    FieldPass.Stored stored = stored(field);
    if (earlier.get(stored.pass()).stride() % 4 != 0) {
      return read(field, 0, 0);
    }
    List<Value> values = new ArrayList<>();
    for (int i = stored.component(); i < stored.component() + field.type().size(); i++) {
      Value quad = code.let("vec4", "bandQuad($ / 4u + " + i / 4 + "u)", address(stored));
      values.add(quad.component(i % 4));
    }
    return values;
  }

  /** The field at the texel that lies so many columns and rows away, each -1, 0 or 1. */
  public List<Value> read(Field field, int columns, int rowsAway) {
    if (!inABand(field)) {
      return canvas.read(field, columns, rowsAway);
    }
    FieldPass.Stored stored = stored(field);
    Value texel = address(stored);
    if (rowsAway != 0) {
      texel = code.let("uint", rowsAway > 0 ? "$ + $.y" : "$ - $.y", texel, band(stored));
    }
    int offset = stored.component() + columns * earlier.get(stored.pass()).stride();
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < field.type().size(); i++) {
      values.add(code.scalar("bandFloat(int($) + (" + (offset + i) + "))", texel));
    }
    return values;
  }

  private boolean inABand(Field field) {
    return pass.inputs().containsKey(field);
  }

  private FieldPass.Stored stored(Field field) {
    return Objects.requireNonNull(pass.inputs().get(field));
  }

  private Value band(FieldPass.Stored stored) {
    code.use("render/bands.glsl");
    int row = rows.computeIfAbsent(stored.pass(), unused -> table.addBlankRow());
    return code.let("uvec4", "row(" + row + ")");
  }

  private Value address(FieldPass.Stored stored) {
    Value rowStart = code.let("uint", "bandRow($, $)", band(stored), first);
    return code.let("uint", "$ + " + earlier.get(stored.pass()).stride() + "u * $", rowStart, x);
  }
}
