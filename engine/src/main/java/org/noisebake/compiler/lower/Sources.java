package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.LatticeCounts;
import org.noisebake.analysis.SeedPaths;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;
import org.noisebake.function.Parameter;

/** Binds a source's declaration to its shader: lattice axes from the table, then its options. */
public final class Sources {

  private final Emitter emitter;
  private final GlslBuilder code;
  private final Value time;

  /** Whether any lattice written so far has a period. */
  boolean wraps;

  boolean readsNoiseTexture;

  Sources(Emitter emitter, Value time) {
    this.emitter = emitter;
    this.code = emitter.code;
    this.time = time;
  }

  List<Value> emit(Field.Call call, Binding.Source source, EvalContext context) {
    code.use(source.file());
    boolean flow = call.type().isSigned();
    int axes = flow ? 3 : emitter.space.dimensions();
    boolean moves = call.constant("evolve").number(0) != 0;
    String label =
        call.function().name()
            + numbers(call, "cells")
            + numbers(call, "evolve")
            + numbers(call, "seed");
    List<Value> rows =
        context
            .copies()
            .rows(
                code,
                emitter.table,
                label,
                axes + (moves ? 1 : 0) + (flow ? 1 : 0),
                copy -> rows(call, source, copy, axes));

    boolean phased = source.lattice() != Binding.Lattice.ALIGNED;
    List<Value> lattice = new ArrayList<>();
    for (int axis = 0; axis < axes; axis++) {
      Value coordinate =
          axis < context.position().size() ? context.position().get(axis) : code.number(0);
      lattice.add(axis(emitter.reseeded(rows.get(axis), context, phased), coordinate, axis));
    }
    List<Value> operands = new ArrayList<>();
    operands.add(
        LatticeCounts.hasTriangles(call, source.lattice(), emitter.space)
            ? code.letEarly("Triangle", "triangleAt($, $)", lattice.get(0), lattice.get(1))
            : code.call("Axis[" + axes + "]", "Axis[]", lattice));
    if (moves) {
      operands.add(axis(emitter.reseeded(rows.get(axes), context, phased), time, Space.TIME));
    }
    for (Parameter parameter : call.function().parameters()) {
      if (parameter.takes() == Parameter.Takes.CHOICE) {
        operands.add(code.constant(Integer.toString(call.whole(parameter.name()))));
      } else if (parameter.takes() == Parameter.Takes.SCALAR) {
        operands.add(emitter.scalar(call, parameter.name(), context));
      }
    }
    boolean cellular = call.function().result() == Function.Result.FEATURE;
    int before = code.size();
    Value result = code.call(flow ? "vec3" : cellular ? "Point" : "float", source.glsl(), operands);
    if (code.size() > before) {
      code.countIterations(result, source.iterations(call::chooses, emitter.space.dimensions()));
    }

    if (flow) {
      Value shares = code.let("vec4", "uintBitsToFloat($)", rows.get(rows.size() - 1));
      return emitter.arithmetic.times(Arithmetic.components(result, 3), shares);
    } else if (call.type().size() > 1) {
      return emitter.point(context.at(Arithmetic.components(result, axes)));
    }
    return List.of(cellular ? result.component(0) : result);
  }

  /**
   * The x and y axes of a paving's or a scatter's lattice, at the context's position.
   *
   * @param label equal for calls whose lattices are
   */
  public List<Value> patternAxes(Field.Call call, String label, EvalContext context) {
    code.use("noise/lattice.glsl");
    List<Value> rows =
        context
            .copies()
            .rows(code, emitter.table, label + numbers(call, "seed"), 2, copy -> rows(call, copy));
    List<Value> axes = new ArrayList<>();
    for (int axis = 0; axis < 2; axis++) {
      Value row = emitter.reseeded(rows.get(axis), context, false);
      axes.add(axis(row, context.position().get(axis), axis));
    }
    return axes;
  }

  private List<ParameterTable.Row> rows(Field.Call pattern, Copy copy) {
    LatticeCounts counts = new LatticeCounts(pattern, emitter.space, copy);
    wraps |= counts.wraps();
    List<ParameterTable.Row> rows = new ArrayList<>();
    for (int axis = 0; axis < 2; axis++) {
      rows.add(
          new ParameterTable.LatticeAxis(
              counts.frequency(axis), 0, counts.period(axis), path(pattern, copy, axis)));
    }
    return rows;
  }

  /** The texel of the noise texture that lies at the position; it fills one image. */
  List<Value> noiseTexture(EvalContext context) {
    code.use("noise/texels.glsl");
    readsNoiseTexture = true;
    List<Value> place =
        new ArrayList<>(emitter.arithmetic.times(context.position(), emitter.scales(context)));
    if (place.size() == 2) {
      place.add(code.number(0));
    }
    return Arithmetic.components(code.call("vec4", "noiseTexel", place), 4);
  }

  private Value axis(Value row, Value coordinate, int which) {
    return code.letEarly(
        "Axis", "axisAt($, $, " + which + ")", code.let("Axis", "axisOf($)", row), coordinate);
  }

  Value random(Field.Call call, EvalContext context) {
    code.use("noise/random.glsl");
    List<Value> keys =
        context
            .copies()
            .rows(
                code,
                emitter.table,
                "random" + numbers(call, "seed"),
                2,
                copy ->
                    List.of(
                        new ParameterTable.LatticeAxis(0, 0, 0, path(call, copy, 0)),
                        new ParameterTable.LatticeAxis(0, 0, 0, path(call, copy, 1))));
    Value hash = emitter.reseeded(keys.get(0), context, false).component(3);
    Value key = emitter.reseeded(keys.get(1), context, false).component(3);
    for (Value number : emitter.emit(call.get("key"), context)) {
      hash = code.let("uint", "absorb($, $, $)", hash, number, key);
    }
    return code.scalar("unitOf($)", hash);
  }

  private static String numbers(Field.Call call, String parameter) {
    return call.has(parameter) ? call.constant(parameter).numbers().toString() : "[]";
  }

  /** Cell counts have no part in a key, so a source with more cells is the same one, zoomed out. */
  private static long path(Field.Call call, Copy copy, int axis) {
    Copy seeded =
        call.has("seed") ? copy.reseeded("seed", (long) call.constant("seed").number(0)) : copy;
    return SeedPaths.extend(seeded.path(), call.function().name(), axis);
  }

  private List<ParameterTable.Row> rows(
      Field.Call call, Binding.Source source, Copy copy, int axes) {
    LatticeCounts counts = new LatticeCounts(call, source, emitter.space, copy);
    wraps |= counts.wraps();
    readsNoiseTexture |= source.filteredChoice() != null;
    List<ParameterTable.Row> rows = new ArrayList<>();
    for (int axis = 0; axis <= Space.TIME; axis++) {
      if (axis < axes || counts.frequency(axis) != 0) {
        rows.add(
            new ParameterTable.LatticeAxis(
                counts.frequency(axis),
                phase(call, source, axis),
                counts.period(axis),
                path(call, copy, axis)));
      }
    }
    if (call.type().isSigned()) {
      rows.add(flowShares(counts, copy));
    }
    return rows;
  }

  private double phase(Field.Call call, Binding.Source source, int axis) {
    if (source.lattice() != Binding.Lattice.ALIGNED) {
      return Double.NaN;
    } else if (axis == Space.TIME) {
      // A frame at the start of a cell must not round back into the cell before.
      return 0x1p-10;
    }
    return call.has("cells") ? 0 : 0.5 - emitter.space.firstTexel();
  }

  /** A flow stays free of divergence on a stretched lattice if each component is stretched too. */
  private ParameterTable.Row flowShares(LatticeCounts counts, Copy copy) {
    int dimensions = emitter.space.dimensions();
    double[] cellWidths = new double[dimensions];
    double widest = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      cellWidths[axis] = copy.extent(emitter.space, axis) / counts.frequency(axis);
      widest = Math.max(widest, Math.abs(cellWidths[axis]));
    }
    List<Double> shares = new ArrayList<>();
    for (int axis = 0; axis < 3; axis++) {
      shares.add(axis < dimensions ? cellWidths[axis] / widest : 1);
    }
    return new ParameterTable.Numbers(shares);
  }
}
