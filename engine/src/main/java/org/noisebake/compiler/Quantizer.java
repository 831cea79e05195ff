package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Arithmetic;
import org.noisebake.compiler.lower.Means;
import org.noisebake.field.Type;
import org.noisebake.image.Depth;
import org.noisebake.recipe.Normalization;

/**
 * Writes the code that stores one format's texels. It is made before the loop over texels opens.
 */
final class Quantizer {
  private final Arithmetic arithmetic;
  private final GlslBuilder code;
  private final SampleFormat format;
  private final int firstRow;
  private final Value run;
  private final Value clamped;

  Quantizer(Arithmetic arithmetic, SampleFormat format, int index) {
    this.arithmetic = arithmetic;
    this.code = arithmetic.code;
    this.format = format;
    this.firstRow = KernelHeader.formatRow(index);
    code.use("render/samples.glsl");
    run = code.variable("Run", code.constant("EMPTY_RUN"));
    clamped = code.variable("uint", code.constant("0u"));
  }

  /** The value spread over 0..1 as the format's levels ask. */
  List<Value> levelled(List<Value> value) {
    List<Value> levelled = new ArrayList<>(value);
    for (int i = 0; format.levels() != Normalization.FIXED && i < value.size(); i++) {
      Value quantiles = row(KernelHeader.QUANTILES).component(i);
      levelled.set(
          i,
          format.levels() == Normalization.EQUALIZE
              ? code.scalar("tame(equalised($, $))", value.get(i), quantiles)
              : code.scalar(
                  "progress($, $, $)",
                  value.get(i),
                  quantile(quantiles, 0),
                  quantile(quantiles, 1)));
    }
    return levelled;
  }

  /** The value as it counts in a mip: what an integer depth cannot hold is gone. */
  List<Value> meanOf(List<Value> value) {
    List<Value> held = new ArrayList<>(value);
    for (int i = 0; !format.depth().isFloat() && i < value.size(); i++) {
      held.set(
          i,
          code.scalar(
              format.type().isSigned() ? "clamp($, -1.0, 1.0)" : "saturate($)", value.get(i)));
    }
    return new Means(arithmetic).of(format.type(), held);
  }

  /** {@code counts} is a GLSL bool: whether this texel counts if it is clamped. */
  void append(List<Value> value, Value counts) {
    append(value, counts, null);
  }

  /** {@code place}, a {@code uvec3}, says where to read the noise with which to dither. */
  void append(List<Value> value, Value counts, @Nullable Value place) {
    List<Value> numbers = numbers(value);
    Depth depth = format.depth();
    Value steps = code.constant(depth == Depth.U8 ? "256.0" : "65536.0");
    List<Value> words = new ArrayList<>();
    Value lost = code.constant("false");
    for (int i = 0; i < format.channels(); i++) {
      Value number = i < numbers.size() ? numbers.get(i) : code.number(i == 3 ? 1 : 0);
      Value sample =
          switch (depth) {
            case U8, U16 ->
                code.let(
                    "uint",
                    "quantised($, $)",
                    place == null || i >= numbers.size() ? number : dithered(number, place),
                    steps);
            case HALF -> code.let("uint", "halfBits($)", number);
            case FLOAT -> code.let("uint", "bitsOf($)", number);
          };
      int shift = 8 * depth.bytes() * i % 32;
      words.add(
          shift == 0
              ? sample
              : code.let("uint", "$ | $ << " + shift, words.remove(words.size() - 1), sample));
      if (!depth.isFloat()) {
        lost = code.let("bool", "either($, isClamped($, $))", lost, number, steps);
      } else if (depth == Depth.HALF) {
        lost = code.let("bool", "either($, overflowsHalf($))", lost, number);
      }
    }
    while (words.size() < 4) {
      words.add(code.constant("0u"));
    }
    code.statement(
        "$ = appended($, $, " + format.texelBytes() + "u);",
        run,
        run,
        code.call("uvec4", "uvec4", words));
    code.statement("$ += uint(both($, $));", clamped, lost, counts);
  }

  private Value dithered(Value number, Value place) {
    code.use("render/dither.glsl");
    Value step = code.number(1 / (format.depth() == Depth.U8 ? 255.0 : 65535.0));
    return code.scalar("$ + $ * $", number, code.scalar("ditherAt($)", place), step);
  }

  /** How many texels may be appended between two stores. */
  static int texelsAStore(SampleFormat format) {
    return Kernel.RUN / Integer.lowestOneBit(format.texelBytes());
  }

  void store(Value last) {
    code.statement(
        "store($, " + format.texelBytes() + "u, $, $);", run, last, row(KernelHeader.SAMPLES));
  }

  /** After the loop over texels. */
  void finish(Value first) {
    if (format.depth() != Depth.FLOAT) {
      code.statement("countClamped($, $.y, $);", clamped, first, row(KernelHeader.SAMPLES));
    }
  }

  /** The numbers that the file holds, before they are rounded. */
  private List<Value> numbers(List<Value> value) {
    Type type = format.type();
    List<Value> numbers = new ArrayList<>(value);
    if (format.flipsY()) {
      numbers.set(1, code.scalar("exactNegate($)", value.get(1)));
    }
    for (int i = 0; i < Math.min(3, numbers.size()); i++) {
      if (format.biased()) {
        numbers.set(i, code.scalar("0.5 + 0.5 * $", numbers.get(i)));
      } else if (type.isColour() && format.depth().isFloat()) {
        code.use("math/colour.glsl");
        Value linear = code.scalar("exactToLinear($)", numbers.get(i));
        numbers.set(i, format.premultiplies() ? arithmetic.multiply(linear, value.get(3)) : linear);
      }
    }
    return numbers;
  }

  private Value row(int offset) {
    return code.let("uvec4", "row(" + (firstRow + offset) + ")");
  }

  private Value quantile(Value quantiles, int index) {
    return code.scalar("uintBitsToFloat(inputWords[$ + " + index + "u])", quantiles);
  }
}
