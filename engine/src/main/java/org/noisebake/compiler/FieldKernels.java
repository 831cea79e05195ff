package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.RenderProgram.Storage;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Copies;
import org.noisebake.compiler.lower.Emitter;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.compiler.lower.Loops;
import org.noisebake.compiler.lower.Means;
import org.noisebake.compiler.lower.Positions;
import org.noisebake.compiler.lower.UserCalls;
import org.noisebake.compiler.lower.stored.BandReads;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.field.Field;
import org.noisebake.schedule.FieldPass;
import org.noisebake.spirv.Shader;
import org.noisebake.userglsl.graph.ExactFunction;

/**
 * Writes the kernel of a pass over fields. It stores their values as floats, as samples or in
 * rasters.
 */
final class FieldKernels {
  private final FieldPass pass;
  private final TexelLoop loop;
  private final GlslBuilder code;
  private final Space space;
  private final Positions positions;
  private final BandReads bands;
  private final Emitter emitter;
  private final Copies root;

  /**
   * What the kernels of one program have in common.
   *
   * @param root the copy under which the fields are rendered
   * @param atlas whether the picture is made of cells, one a layer
   */
  record Family(FieldGraph graph, List<FieldPass> passes, Copy root, boolean atlas) {
    /** {@code formats} has one for each of the pass's results if it stores samples, else none. */
    Kernel kernel(int pass, Storage storage, List<SampleFormat> formats) {
      return new FieldKernels(this, pass, formats).write(storage);
    }
  }

  private FieldKernels(Family family, int index, List<SampleFormat> formats) {
    space = family.graph().space();
    pass = family.passes().get(index);
    loop = new TexelLoop(formats);
    code = loop.code;
    positions = new Positions(code, loop.x, loop.first, family.atlas());
    bands = new BandReads(code, loop.table, pass, family.passes(), loop.x, loop.first);
    emitter =
        new Emitter(
            loop.arithmetic, loop.table, family.graph(), pass.unrolling(), bands, positions);
    root = new Copies(family.root());
  }

  private Kernel write(Storage storage) {
    List<List<Value>> values = pass.averages() ? meansOfSamples() : valuesAtTheTexel();
    int written =
        switch (storage) {
          case SAMPLES -> storeSamples(values);
          case BAND -> storeFloats(values);
          case RASTERS -> storeRasters(flattened(values));
          case RASTERS_OF_MEANS ->
              storeRasters(
                  new Means(loop.arithmetic).of(pass.results().get(0).type(), values.get(0)));
        };
    int read = 0;
    for (RasterInput input : emitter.rasterInputs()) {
      read += input.call().type().size();
    }
    List<String> defines = new ArrayList<>(emitter.defines());
    if (!bands.canvas.rasters().isEmpty()) {
      defines.add("FIRST_SHARED " + read);
      read += bands.canvas.rasters().size();
    }
    UserCalls user = emitter.userCalls;
    LoopWatch watch =
        user.loops().isEmpty() ? null : new LoopWatch(loop.table.addBlankRow(), user.loops());
    String body = loop.close(user.definitions(), watch);
    // With so many iterations an invocation makes one texel, so its limit on turns is a texel's.
    long openTurns = user.hasOpenLoop() ? ExactFunction.MOST_TURNS : 0;
    return new Kernel(
        Shader.of(defines, body, read, written, emitter.readsNoiseTexture()),
        loop.table,
        loop.run(),
        loop.iterations() + openTurns,
        (long) pass.cost().work() + 1,
        bands.rows(),
        emitter.rasterInputs(),
        bands.canvas.rasters(),
        watch);
  }

  // Each of these returns how many rasters it writes.

  private int storeSamples(List<List<Value>> values) {
    for (int i = 0; i < loop.quantizers.size(); i++) {
      loop.quantizers.get(i).append(positions.blankWhereEmpty(values.get(i)), loop.isInside());
    }
    return 0;
  }

  private int storeRasters(List<Value> value) {
    code.use("rasters.glsl");
    Value row = code.let("uint", "$.y + CORNER.y + " + pass.rim() + "u", loop.first);
    Value texel = code.let("ivec2", "ivec2($, $)", loop.x, row);
    for (int i = 0; i < value.size(); i++) {
      code.statement("storeWord(" + i + ", $, bitsOf($));", texel, value.get(i));
    }
    return value.size();
  }

  private List<List<Value>> valuesAtTheTexel() {
    EvalContext texel = new EvalContext(positions.ofTexel(space), root);
    bands.atTheTexel(texel);
    emitter.rasters.atTheTexel(texel);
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

  private static List<Value> flattened(List<List<Value>> values) {
    List<Value> numbers = new ArrayList<>();
    values.forEach(numbers::addAll);
    return numbers;
  }

  private int storeFloats(List<List<Value>> values) {
    code.use("render/bands.glsl");
    List<Value> numbers = flattened(values);
    Value rowStart = code.let("uint", "bandRow(OWN_BAND, $)", loop.first);
    Value address = code.let("uint", "$ + " + pass.stride() + "u * $", rowStart, loop.x);
    if (pass.stride() == 1) {
      code.statement("bandWords[$] = floatBitsToUint($);", address, numbers.get(0));
      return 0;
    }
    numbers.addAll(Loops.zeros(code, pass.stride() - numbers.size()));
    for (int quad = 0; quad < pass.stride() / 4; quad++) {
      Value four = code.call("vec4", "vec4", numbers.subList(4 * quad, 4 * quad + 4));
      code.statement("bandQuads[$ / 4u + " + quad + "u] = floatBitsToUint($);", address, four);
    }
    return 0;
  }
}
