package org.noisebake.analysis;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.Use.Repetition;
import org.noisebake.analysis.Use.Step;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.function.Parameter;

/** Where each kind of function evaluates its arguments. Every analysis follows these edges. */
final class Uses implements Binding.Visitor<List<Use>> {
  private final Field.Call call;
  private final Space space;

  private Uses(Field.Call call, Space space) {
    this.call = call;
    this.space = space;
  }

  static List<Use> of(Field field, Space space) {
    if (field instanceof Field.Pick pick) {
      return List.of(use(pick.value()));
    }
    return field instanceof Field.Call call
        ? call.function().binding().accept(new Uses(call, space))
        : List.of();
  }

  private static Use use(Field field, Step... steps) {
    return new Use(field, List.of(steps));
  }

  private Use use(String parameter, Step... steps) {
    return use(call.get(parameter), steps);
  }

  /** Every argument, at the call's own place. */
  private List<Use> local() {
    List<Use> uses = new ArrayList<>();
    for (Field operand : call.operands()) {
      if (!(operand instanceof Field.Constant)) {
        uses.add(use(operand));
      }
    }
    return uses;
  }

  private Step moved() {
    return new Step(Repetition.ONCE, 1, null, call);
  }

  private static Step varied(Variation variation) {
    return new Step(Repetition.ONCE, 1, variation, null);
  }

  @Override
  public List<Use> source(Binding.Source source) {
    return local();
  }

  @Override
  public List<Use> random() {
    return local();
  }

  @Override
  public List<Use> fractal(Binding.Fractal fractal) {
    Step octaves =
        new Step(
            Repetition.OCTAVES,
            (int) Math.ceil(call.constant("octaves").number(0)),
            Variation.octaves(call),
            null);
    return List.of(use("gain"), use("f", octaves));
  }

  @Override
  public List<Use> domain(Binding.Domain domain) {
    Step axes = new Step(Repetition.WARP, space.dimensions(), Variation.AXES, null);
    return switch (domain) {
      case OFFSET -> List.of(use("by"), use("f", moved()));
      case SCALE -> List.of(use("f", varied(Variation.scale(call, space))));
      case ROTATE -> List.of(use("degrees"), use("f", moved()));
      case AT -> List.of(use("position"), use("f", moved()));
      case RESEED ->
          Variation.reseedsByAField(call)
              ? List.of(use("n"), use("f", moved()))
              : List.of(use("f", varied(Variation.reseed(call))));
      case PERIODIC -> List.of(use("f", varied(Variation.periodic(call, space))));
      case DISPLACEMENT -> List.of(use("strength"), use("f", varied(Variation.STAGES), axes));
      case WARP -> {
        Step stages = new Step(Repetition.WARP, call.whole("stages"), Variation.STAGES, call);
        yield List.of(use("strength"), use("by", stages, axes), use("f", moved()));
      }
      case ADVECT -> {
        Step steps = new Step(Repetition.LOOP, 2 * call.whole("steps"), null, call);
        yield List.of(use("time"), use("flow", steps), use("f", moved()));
      }
    };
  }

  @Override
  public List<Use> derivative(Binding.Derivative derivative) {
    Use taps = use("f", new Step(Repetition.LOOP, 2 * Taps.axes(call), null, call));
    return derivative == Binding.Derivative.NORMAL ? List.of(use("height"), taps) : List.of(taps);
  }

  @Override
  public List<Use> pointwise(Binding.Pointwise pointwise) {
    return local();
  }

  @Override
  public List<Use> geometry(Binding.Geometry geometry) {
    return local();
  }

  @Override
  public List<Use> constructor(Binding.Constructor constructor) {
    return local();
  }

  @Override
  public List<Use> filter(Binding.Filter filter) {
    List<Use> uses = new ArrayList<>();
    for (Parameter parameter : call.function().parameters()) {
      if (parameter.takes().isField() && call.has(parameter.name())) {
        uses.add(use(parameter.name(), new Step(Repetition.RASTER, 1, null, null)));
      }
    }
    return uses;
  }

  @Override
  public List<Use> pattern(Binding.Pattern pattern) {
    Step inside = varied(Variation.STAMP);
    if (pattern == Binding.Pattern.TILES) {
      return local();
    } else if (pattern == Binding.Pattern.IN_STAMP) {
      return List.of(use("stamp"), use("background"), use("f", inside));
    }
    Step each = new Step(Repetition.STAMPS, StampLayout.mostCandidates(call, space), null, call);
    List<Use> uses =
        new ArrayList<>(
            List.of(
                use("scale", each),
                use("angle", each),
                use("density", each),
                use("by", each, inside)));
    if (pattern == Binding.Pattern.SCATTER) {
      uses.add(use("f", each, inside));
      uses.add(use("background"));
    }
    return uses;
  }

  @Override
  public List<Use> ambient(Binding.Ambient ambient) {
    return List.of();
  }

  @Override
  public List<Use> glsl(Binding.Glsl glsl) {
    return local();
  }

  @Override
  public List<Use> ramp() {
    return local();
  }
}
