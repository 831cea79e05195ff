package org.noisebake.theory;

import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.image.SampleSink;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.RenderJob;
import org.noisebake.render.Renderer;
import org.noisebake.render.Subresource;
import org.noisebake.syntax.Grid;
import org.noisebake.testing.Driver;

/**
 * The floats of a recipe's first output, on the axes x, y, z and t.
 *
 * @param extent samples along each of the four axes; x runs fastest
 */
record Samples(int[] extent, int channels, float[] values) {
  static final int TIME = 3;

  /** One device for all these tests, so that a shader is compiled once. */
  private static final Renderer RENDERER =
      Renderer.open(new Renderer.Settings(Driver.LAVAPIPE.device(), 0, 0));

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(RENDERER::close));
  }

  static Samples of(String yaml) {
    return of(yaml, 0);
  }

  /** Every frame; or, for a recipe with only one, an instant at which time is not zero. */
  static Samples of(String yaml, long seed) {
    Recipe recipe = RecipeLoader.parse("theory.yaml", yaml);
    Canvas canvas = recipe.canvas();
    RenderJob job =
        new RenderJob(
            CompiledRecipe.of(recipe), seed, canvas.frames() > 1 ? null : 0.37, null, Grid.ONE);
    String output = recipe.outputs().get(0).name();
    OutputSpec texture = OutputSpec.of(output, Format.RAW, Depth.FLOAT);
    int channels = job.recipe().type(output).size();
    int frameSize = canvas.width() * canvas.height() * canvas.slices() * channels;
    float[] values = new float[frameSize * canvas.frames()];
    List<OutputRequest> requests = new ArrayList<>();
    for (int frame = 0; frame < canvas.frames(); frame++) {
      FloatBuffer into = FloatBuffer.wrap(values, frame * frameSize, frameSize);
      SampleSink sink = rows -> into.put(rows.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer());
      requests.add(
          new OutputRequest(
              texture,
              new Subresource(0, 0, frame, canvas.volume() ? Subresource.ALL : 0),
              null,
              sink));
    }
    var rendered = RENDERER.render(job, requests);
    RENDERER.flush();
    rendered.forEach(CompletableFuture::join);
    int[] extent = {canvas.width(), canvas.height(), canvas.slices(), canvas.frames()};
    return new Samples(extent, channels, values);
  }

  int count() {
    return values.length / channels;
  }

  float at(int sample, int channel) {
    return values[sample * channels + channel];
  }

  double[] channel(int channel) {
    double[] plane = new double[count()];
    Arrays.setAll(plane, i -> at(i, channel));
    return plane;
  }

  /** Where a sample lies along an axis. */
  int coordinate(int sample, int axis) {
    return sample / stride(axis) % extent[axis];
  }

  /** The sample {@code steps} further along an axis, going round at its end. */
  int neighbour(int sample, int axis, int steps) {
    int from = coordinate(sample, axis);
    return sample + (Math.floorMod(from + steps, extent[axis]) - from) * stride(axis);
  }

  /** For each place along an axis, the largest step to the next; the last is across the seam. */
  double[] largestSteps(int axis, int channel) {
    return largest(axis, i -> at(neighbour(i, axis, 1), channel) - at(i, channel));
  }

  /** The same for second differences; the first and the last reach across the seam. */
  double[] largestBends(int axis, int channel) {
    return largest(
        axis,
        i ->
            at(neighbour(i, axis, 1), channel)
                - 2.0 * at(i, channel)
                + at(neighbour(i, axis, -1), channel));
  }

  private double[] largest(int axis, IntToDoubleFunction measure) {
    double[] largest = new double[extent[axis]];
    for (int i = 0; i < count(); i++) {
      int place = coordinate(i, axis);
      largest[place] = Math.max(largest[place], Math.abs(measure.applyAsDouble(i)));
    }
    return largest;
  }

  /** The standard deviation of the first channel, over the places on an axis that pass a test. */
  double contrast(int axis, IntPredicate places) {
    double sum = 0;
    double squares = 0;
    int n = 0;
    for (int i = 0; i < count(); i++) {
      if (places.test(coordinate(i, axis))) {
        sum += at(i, 0);
        squares += at(i, 0) * at(i, 0);
        n++;
      }
    }
    return Math.sqrt(squares / n - (sum / n) * (sum / n));
  }

  private int stride(int axis) {
    int stride = 1;
    for (int faster = 0; faster < axis; faster++) {
      stride *= extent[faster];
    }
    return stride;
  }
}
