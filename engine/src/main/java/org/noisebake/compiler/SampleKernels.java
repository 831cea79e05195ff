package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Arithmetic;
import org.noisebake.compiler.lower.Means;
import org.noisebake.compiler.lower.Positions;
import org.noisebake.spirv.Shader;

/**
 * The kernels that make samples from floats that are already stored. They depend on a format alone,
 * so all recipes share them.
 */
public final class SampleKernels {
  private final Map<String, Kernel> known = new HashMap<>();

  /** Makes samples of the floats in a band, spread over 0..1 first if the format has levels. */
  public Kernel quantizer(SampleFormat format, boolean atlas) {
    return known.computeIfAbsent(format.key() + atlas, key -> quantize(format, atlas));
  }

  /** Makes the samples and the means of a mip level from the means of the level above. */
  public Kernel reducer(SampleFormat format) {
    return known.computeIfAbsent(format.key(), key -> reduce(format));
  }

  private static Kernel quantize(SampleFormat format, boolean atlas) {
    TexelLoop loop = new TexelLoop(List.of(format));
    GlslBuilder code = loop.code;
    code.use("render/bands.glsl");
    Value rowStart = code.let("uint", "bandRow(OWN_BAND, $)", loop.first);
    Value address = code.let("uint", "$ + $ * $", rowStart, code.let("uint", "OWN_BAND.w"), loop.x);
    List<Value> stored = new ArrayList<>();
    for (int i = 0; i < format.type().size(); i++) {
      stored.add(code.scalar("bandFloat($ + " + i + "u)", address));
    }
    Quantizer quantizer = loop.quantizers.get(0);
    Positions positions = new Positions(code, loop.x, loop.first, atlas);
    List<Value> value = positions.blankWhereEmpty(quantizer.levelled(stored));
    if (format.keepsMeans()) {
      storeMean(loop, quantizer.meanOf(value));
    }
    quantizer.append(value, loop.isInside(), format.dithers() ? positions.placeInImage() : null);
    return finish(loop, format, 0, format.keepsMeans() ? value.size() : 0);
  }

  private static Kernel reduce(SampleFormat format) {
    TexelLoop loop = new TexelLoop(List.of(format));
    GlslBuilder code = loop.code;
    code.use("render/reduce.glsl");
    Value reduced =
        code.let(
            "vec4",
            "reduced(uvec3($, $.yz), $, $, $)",
            loop.x,
            loop.first,
            code.let("uvec4", "CORNER"),
            code.let("uvec4", "ABOVE"),
            code.let("uvec4", "MEANS_ABOVE"));
    List<Value> mean = Arithmetic.components(reduced, format.type().size());
    storeMean(loop, mean);
    List<Value> value = new ArrayList<>(new Means(loop.arithmetic).back(format.type(), mean));
    Value texel =
        code.let(
            "uvec3", "uvec3($, $.yz) + $.xyz", loop.x, loop.first, code.let("uvec4", "CORNER"));
    if (format.keepsCoverage()) {
      code.use("render/coverage.glsl");
      int alpha = value.size() - 1;
      Value cut = code.let("uint", "COVERAGE_CUT");
      Value curve = code.let("vec4", "COVERAGE_CURVE");
      value.set(alpha, code.scalar("covering($, $, $, $)", value.get(alpha), texel, cut, curve));
    }
    loop.quantizers.get(0).append(value, code.constant("false"), format.dithers() ? texel : null);
    return finish(loop, format, mean.size(), mean.size());
  }

  private static void storeMean(TexelLoop loop, List<Value> mean) {
    GlslBuilder code = loop.code;
    code.use("render/means.glsl");
    Value rowStart =
        code.let(
            "uint", "meanRow(OWN_MEANS, tileEnd.x, $.z * tileEnd.y + $.y)", loop.first, loop.first);
    Value texel = code.let("ivec2", "meanTexel($ + $)", rowStart, loop.x);
    for (int i = 0; i < mean.size(); i++) {
      code.statement("when ($) storeFloat(" + i + ", $, $);", loop.isInside(), texel, mean.get(i));
    }
  }

  /** A kernel that dithers reads the noise after its other rasters. */
  private static Kernel finish(TexelLoop loop, SampleFormat format, int means, int writes) {
    int reads = means + (format.dithers() ? 1 : 0);
    Shader shader = Shader.of(List.of(), loop.close(), reads, writes, false);
    return new Kernel(shader, loop.table, loop.run());
  }
}
