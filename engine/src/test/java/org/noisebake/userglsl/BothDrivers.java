package org.noisebake.userglsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.testing.Driver;

/** Runs a file of GLSL on lavapipe and on SwiftShader. */
final class BothDrivers implements AfterAllCallback {
  final Noisebake lavapipe = Noisebake.open(Driver.LAVAPIPE.device(), 0, 0);
  final Noisebake swiftShader = Noisebake.open(Driver.SWIFTSHADER.device(), 0, 0);

  /** A request for the floats of an expression, in a recipe that includes {@code own.glsl}. */
  static Request request(Path folder, String glsl, String expression, int width, int height)
      throws IOException {
    Files.writeString(folder.resolve("own.glsl"), glsl);
    Path recipe =
        Files.writeString(
            folder.resolve("recipe.yaml"), "include: [own.glsl]\noutputs:\n  out: " + expression);
    return Request.recipe(recipe).size(width, height).with("format", "raw").with("depth", "float");
  }

  /** The floats of a request, which must be the same on both. */
  float[] floats(Request request) {
    FloatBuffer samples = lavapipe.render(request).samples().asFloatBuffer();
    assertThat(swiftShader.render(request).samples().asFloatBuffer()).isEqualTo(samples);
    float[] floats = new float[samples.remaining()];
    samples.get(floats);
    return floats;
  }

  /**
   * For each expression, the four floats of each column. {@code start} are statements that may use
   * the number of the column by that name, and {@code library} is what they and the expressions
   * call.
   */
  float[][][] table(
      Path folder, String library, String start, List<String> expressions, int columns)
      throws IOException {
    StringBuilder glsl =
        new StringBuilder(library + "vec4 table(uint column, int row) {\n" + start);
    for (int row = 0; row < expressions.size(); row++) {
      glsl.append("if (row == %s) return vec4(%s);\n".formatted(row, expressions.get(row)));
    }
    String call = "table(%s * u, %s * v)".formatted(columns, expressions.size());
    FloatBuffer all =
        FloatBuffer.wrap(
            floats(request(folder, glsl + "return vec4(0);}", call, columns, expressions.size())));
    float[][][] table = new float[expressions.size()][columns][4];
    for (float[][] row : table) {
      for (float[] texel : row) {
        all.get(texel);
      }
    }
    return table;
  }

  @Override
  public void afterAll(ExtensionContext context) {
    lavapipe.close();
    swiftShader.close();
  }
}
