package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.BandReads;
import org.noisebake.compiler.lower.Copies;
import org.noisebake.compiler.lower.Emitter;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.compiler.lower.Loops;
import org.noisebake.compiler.lower.Means;
import org.noisebake.compiler.lower.Positions;
import org.noisebake.field.Field;
import org.noisebake.schedule.Copy;
import org.noisebake.schedule.FieldPass;
import org.noisebake.schedule.Space;
import org.noisebake.spirv.Shader;

/** Writes the kernel of a pass over fields. It stores their values as floats, or as samples. */
final class FieldKernels {
  private final FieldPass pass;
  private final TexelLoop loop;
  private final GlslBuilder code;
  private final Space space;
  private final Positions positions;
  private final BandReads bands;
  private final Emitter emitter;
  private final Copies root;

  private FieldKernels(
      Space space, List<FieldPass> passes, int index, List<SampleFormat> formats, boolean atlas) {
    this.space = space;
    pass = passes.get(index);
    loop = new TexelLoop(formats);
    code = loop.code;
    positions = new Positions(code, loop.x, loop.first, atlas);
    bands = new BandReads(code, loop.table, pass, passes, loop.x, loop.first);
    emitter =
        new Emitter(loop.arithmetic, loop.table, space, pass.unrolling(), bands, positions.time());
    root = new Copies(Copy.root(space));
  }

  /**
   * The kernel of one of some passes.
   *
   * @param formats one for each of its results, to store them as samples; none to store floats
   * @param atlas whether the picture is made of cells, one a layer
   */
  static Kernel of(
      Space space, List<FieldPass> passes, int index, List<SampleFormat> formats, boolean atlas) {
    return new FieldKernels(space, passes, index, formats, atlas).write();
  }

  private Kernel write() {
    List<List<Value>> values = pass.averages() ? meansOfSamples() : valuesAtTheTexel();
    if (loop.quantizers.isEmpty()) {
      storeFloats(values);
    }
    for (int i = 0; i < loop.quantizers.size(); i++) {
      loop.quantizers.get(i).append(positions.blankWhereEmpty(values.get(i)), loop.isInside());
    }
    String body = loop.close();
    Shader shader = Shader.of(emitter.defines(), body, 0, 0, emitter.readsNoiseTexture());
    long work = (long) pass.cost().work() + 1;
    return new Kernel(shader, loop.table, loop.run(), loop.iterations(), work, bands.rows());
  }

  private List<List<Value>> valuesAtTheTexel() {
    EvalContext texel = new EvalContext(positions.ofTexel(space), root);
    bands.atTheTexel(texel);
    List<List<Value>> values = new ArrayList<>();
    for (Field field : pass.results()) {
      values.add(emitter.emit(field, texel));
    }
    return values;
  }

  private List<List<Value>> meansOfSamples() {
    Means means = new Means(loop.arithmetic);
    int samples = space.canvas().samples() * space.canvas().samples();
    List<Value> sums =
        Loops.repeat(
            code,
            samples,
            Loops.zeros(code, pass.components()),
            (counter, state) -> {
              EvalContext sample = new EvalContext(positions.ofSample(space, counter), root);
              List<Value> next = new ArrayList<>();
              for (Field field : pass.results()) {
                for (Value mean : means.of(field.type(), emitter.emit(field, sample))) {
                  next.add(loop.arithmetic.add(state.get(next.size()), mean));
                }
              }
              return next;
            });
    List<List<Value>> values = new ArrayList<>();
    int next = 0;
    for (Field field : pass.results()) {
      List<Value> mean = new ArrayList<>();
      while (mean.size() < field.type().size()) {
        mean.add(loop.arithmetic.divide(sums.get(next++), code.number(samples)));
      }
      values.add(means.back(field.type(), mean));
    }
    return values;
  }

  private void storeFloats(List<List<Value>> values) {
    code.use("render/bands.glsl");
    List<Value> numbers = new ArrayList<>();
    values.forEach(numbers::addAll);
    Value rowStart = code.let("uint", "bandRow(OWN_BAND, $)", loop.first);
    Value address = code.let("uint", "$ + " + pass.stride() + "u * $", rowStart, loop.x);
    if (pass.stride() == 1) {
      code.statement("bandWords[$] = floatBitsToUint($);", address, numbers.get(0));
      return;
    }
    numbers.addAll(Loops.zeros(code, pass.stride() - numbers.size()));
    for (int quad = 0; quad < pass.stride() / 4; quad++) {
      Value four = code.call("vec4", "vec4", numbers.subList(4 * quad, 4 * quad + 4));
      code.statement("bandQuads[$ / 4u + " + quad + "u] = floatBitsToUint($);", address, four);
    }
  }
}
