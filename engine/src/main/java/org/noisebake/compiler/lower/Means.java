package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Type;

/**
 * Values in the form in which they may be averaged, for samples and mips: a colour in linear light
 * and weighted by its alpha, anything else as it is. A normal regains its length on the way back.
 */
public final class Means {
  private final Arithmetic arithmetic;
  private final GlslBuilder code;

  public Means(Arithmetic arithmetic) {
    this.arithmetic = arithmetic;
    this.code = arithmetic.code;
  }

  public List<Value> of(Type type, List<Value> value) {
    List<Value> mean = new ArrayList<>(value);
    for (int i = 0; type.isColour() && i < 3; i++) {
      code.use("math/colour.glsl");
      Value linear = code.scalar("exactToLinear($)", value.get(i));
      mean.set(
          i,
          type.size() == 4
              ? arithmetic.multiply(linear, weight(code.scalar("saturate($)", value.get(3))))
              : linear);
    }
    if (type.isColour() && type.size() == 4) {
      mean.set(3, code.scalar("saturate($)", value.get(3)));
    }
    return mean;
  }

  public List<Value> back(Type type, List<Value> mean) {
    List<Value> value = new ArrayList<>(mean);
    for (int i = 0; type.isColour() && i < 3; i++) {
      code.use("math/colour.glsl");
      Value linear =
          type.size() == 4 ? arithmetic.divide(mean.get(i), weight(mean.get(3))) : mean.get(i);
      value.set(i, code.scalar("exactToSrgb($)", linear));
    }
    return type.kind() == Type.Kind.NORMAL ? arithmetic.normalize(value) : value;
  }

  /** Clear texels keep a little weight, so that a clear area keeps its colour for filtering. */
  private Value weight(Value alpha) {
    return arithmetic.add(alpha, code.number(0x1p-20));
  }
}
