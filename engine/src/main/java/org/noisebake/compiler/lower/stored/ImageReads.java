package org.noisebake.compiler.lower.stored;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Emitter;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.compiler.lower.Means;
import org.noisebake.field.Field;
import org.noisebake.field.Type;
import org.noisebake.filter.Reading;

/**
 * The code that reads an image file's planes as a field, through {@code filter/image/read.glsl}.
 */
final class ImageReads {
  private ImageReads() {}

  static List<Value> emit(Emitter emitter, Field.Call call, int firstPlane, EvalContext context) {
    GlslBuilder code = emitter.code;
    Space space = emitter.space;
    Type type = call.type();
    code.use("filter/image/read.glsl");
    // The scales of u and v, and then a texel's size in them.
    Value numbers =
        emitter.numbers(
            context,
            "image",
            copy -> {
              double x = copy.scales().get(0);
              double y = copy.scales().get(1);
              return List.of(x, y, Math.abs(x) / space.steps(0), Math.abs(y) / space.steps(1));
            });
    List<Value> uv = emitter.arithmetic.times(context.position(), numbers);
    Value stampTexel = context.stampTexel();
    Value texel =
        stampTexel == null
            ? code.let("vec2", "$.zw", numbers)
            : code.let("vec2", "abs($.xy) * $", numbers, stampTexel);
    boolean onVertices = stampTexel == null && space.firstTexel() == 0;
    List<String> planes = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      planes.add(Integer.toString(firstPlane + (i < type.size() ? i : 0)));
    }
    String options =
        (onVertices ? "1.0, " : "0.0, ") + call.whole("wrap") + ", " + call.chooses("nearest");
    Value mean =
        code.let(
            "vec4",
            "imageAt(ivec4(" + String.join(", ", planes) + "), vec2($, $), $, " + options + ")",
            uv.get(0),
            uv.get(1),
            texel);
    code.countIterations(mean, Reading.IMAGE.iterations());
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < type.size(); i++) {
      Value component = mean.component(i);
      values.add(
          type.isNormal()
              ? emitter.arithmetic.multiply(component, code.scalar("normalFactor($)", mean))
              : component);
    }
    return type.isColour() ? new Means(emitter.arithmetic).back(type, values) : values;
  }
}
