package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.pattern.Pavings;
import org.noisebake.compiler.lower.pattern.Scatters;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/** Sends one call, by its function's binding, to the class that writes its code. */
record Lowering(Emitter emitter, Field.Call call, EvalContext context)
    implements Binding.Visitor<List<Value>> {
  @Override
  public List<Value> source(Binding.Source source) {
    return emitter.sources.emit(call, source, context);
  }

  @Override
  public List<Value> random() {
    return List.of(emitter.sources.random(call, context));
  }

  @Override
  public List<Value> fractal(Binding.Fractal fractal) {
    return new Fractals(emitter, fractal).emit(call, context);
  }

  @Override
  public List<Value> domain(Binding.Domain domain) {
    return new Domains(emitter).emit(call, domain, context);
  }

  @Override
  public List<Value> derivative(Binding.Derivative derivative) {
    return new Derivatives(emitter).emit(call, derivative, context);
  }

  @Override
  public List<Value> pointwise(Binding.Pointwise pointwise) {
    return emitter.arithmetic.pointwise(call, pointwise, operands());
  }

  @Override
  public List<Value> geometry(Binding.Geometry geometry) {
    return emitter.arithmetic.geometry(geometry, operands());
  }

  @Override
  public List<Value> constructor(Binding.Constructor constructor) {
    return Arithmetic.joined(call.type(), operands());
  }

  @Override
  public List<Value> pattern(Binding.Pattern pattern) {
    return switch (pattern) {
      case TILES -> Pavings.emit(emitter, call, context);
      case SCATTER -> new Scatters(emitter, call, context).sum();
      case TOP_STAMP -> new Scatters(emitter, call, context).topStamp();
      case IN_STAMP -> new Scatters(emitter, call, context).inStamp();
    };
  }

  @Override
  public List<Value> ambient(Binding.Ambient ambient) {
    return switch (ambient) {
      case TEXEL -> List.of(emitter.texel(context));
      case IMAGE_CENTER -> Arithmetic.components(emitter.centre(context), call.type().size());
      case INSTANCE -> List.of(Objects.requireNonNull(context.instance()));
      case NOISE_TEXTURE -> emitter.sources.noiseTexture(context);
    };
  }

  @Override
  public List<Value> ramp() {
    return new Ramps(emitter.arithmetic).emit(call, operands());
  }

  @Override
  public List<Value> filter(Binding.Filter filter) {
    return emitter.rasters.emit(call, filter, context);
  }

  @Override
  public List<Value> glsl(Binding.Glsl glsl) {
    return emitter.userCalls.emit(call, glsl, context, operands());
  }

  /** The values of all arguments, in the call's own context. */
  private List<List<Value>> operands() {
    List<List<Value>> values = new ArrayList<>();
    for (Field operand : call.operands()) {
      values.add(emitter.emit(operand, context));
    }
    return values;
  }
}
