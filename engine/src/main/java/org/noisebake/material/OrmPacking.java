package org.noisebake.material;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Option;
import org.noisebake.recipe.Normalization;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.OutputKeys;
import org.noisebake.recipe.Recipe;
import org.noisebake.request.LocatedRequest;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.expression.Expr;

/**
 * Adds the output {@code orm: vec3(ao, roughness, metallic)} to a recipe that has some of those
 * three and no {@code orm}. It is then planned, rendered and locked like any other output.
 */
public final class OrmPacking {
  /** That of a material that states none: matt, but with enough sheen to show its bumps. */
  static final double DEFAULT_ROUGHNESS = 0.8;

  private static final String ORM = "orm";
  private static final List<String> CHANNELS = List.of("ao", "roughness", "metallic");
  private static final List<Double> DEFAULTS = List.of(1.0, DEFAULT_ROUGHNESS, 0.0);

  private final LocatedRequest request;
  private final OutputKeys overrides;
  private final boolean wanted;

  public OrmPacking(LocatedRequest asked) {
    ResolvedOptions options = ResolvedOptions.of(asked);
    overrides = options.output();
    boolean channelChosen = false;
    boolean ormChosen = options.only().isEmpty();
    for (Text name : options.only()) {
      channelChosen |= CHANNELS.contains(name.value());
      ormChosen |= name.value().equals(ORM);
    }
    wanted = ormChosen || channelChosen;
    request = channelChosen ? withOrmChosen(asked) : asked;
  }

  /** The request, in which choosing one of the three with {@code --only} chooses {@code orm}. */
  public LocatedRequest request() {
    return request;
  }

  /** The recipe's outputs, and after them the packed one if it needs one. */
  public List<Output> outputs(Recipe recipe) {
    Output first = null;
    for (String channel : CHANNELS) {
      first = first != null ? first : find(recipe, channel);
    }
    if (!wanted || first == null || find(recipe, ORM) != null) {
      return recipe.outputs();
    }
    Span span = first.span();
    Map<String, Text> keys = new HashMap<>();
    List<Expr.Argument> channels = new ArrayList<>();
    for (int i = 0; i < CHANNELS.size(); i++) {
      Output output = find(recipe, CHANNELS.get(i));
      if (output == null) {
        channels.add(new Expr.Argument(null, new Expr.Literal(DEFAULTS.get(i), span)));
        continue;
      }
      requireFixedLevels(output);
      if (Setting.or(output.keys().seam(), OutputKeys.Seam.REFUSE) == OutputKeys.Seam.ALLOW) {
        keys.put("seam", Text.of("--material", "allow"));
      }
      // Of a grey that is written as a colour or a vector, the first channel counts.
      Span at = output.value().span();
      channels.add(new Expr.Argument(null, new Expr.Swizzle(output.value(), "x", at, at)));
    }
    List<Output> outputs = new ArrayList<>(recipe.outputs());
    Expr packed = new Expr.Application("vec3", channels, false, span, span);
    outputs.add(new Output(ORM, packed, span, OutputKeys.read(keys)));
    return outputs;
  }

  /** Levels are applied as a file is written, so an expression over the output misses them. */
  private void requireFixedLevels(Output output) {
    Setting<Normalization> levels = overrides.over(output.keys()).levels();
    if (levels != null && levels.value() != Normalization.FIXED) {
      throw levels
          .span()
          .error(
              "--material cannot pack "
                  + output.name()
                  + " into orm with levels; use remap in its expression, or write an output orm");
    }
  }

  private static LocatedRequest withOrmChosen(LocatedRequest request) {
    List<Text> only = new ArrayList<>(request.all(Option.ONLY));
    only.add(Text.of("--material", ORM));
    Map<Option, List<Text>> options = new HashMap<>(request.options());
    options.put(Option.ONLY, only);
    return new LocatedRequest(request.sources(), request.expression(), options, request.folder());
  }

  private static @Nullable Output find(Recipe recipe, String name) {
    for (Output output : recipe.outputs()) {
      if (output.name().equals(name)) {
        return output;
      }
    }
    return null;
  }
}
