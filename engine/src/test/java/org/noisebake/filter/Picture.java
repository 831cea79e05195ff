package org.noisebake.filter;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.testing.Driver;

/** An expression's samples as floats, for comparing a filter with a reference. */
record Picture(int width, int height, int channels, boolean wraps, float[] values) {
  /** One device for all these tests, so that a shader is compiled once. */
  static final Noisebake NOISEBAKE = Noisebake.open(Driver.LAVAPIPE.device(), 0, 0);

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(NOISEBAKE::close));
  }

  /** A request with options such as {@code "size=8 seamless=true"}. */
  static Request request(String expression, String options) {
    Request request = Request.expression(expression);
    for (String option : options.strip().split(" +", -1)) {
      String[] parts = option.split("=", 2);
      request = request.with(parts[0], parts[1]);
    }
    return request;
  }

  static Picture of(String expression, String options) {
    return all(NOISEBAKE, expression, options).get(0);
  }

  /** A picture for each file of the request. */
  static List<Picture> all(Noisebake noisebake, String expression, String options) {
    List<Picture> pictures = new ArrayList<>();
    noisebake.render(
        request(expression, options + " format=raw depth=float"),
        pixels -> {
          FloatBuffer floats = pixels.samples().asFloatBuffer();
          float[] values = new float[floats.remaining()];
          floats.get(values);
          int width = pixels.shape().width();
          int height = pixels.shape().height();
          boolean wraps = options.contains("seamless=true");
          pictures.add(new Picture(width, height, pixels.shape().channels(), wraps, values));
        });
    return pictures;
  }

  /** The texel that stands for any other: across the wrap, or else on the nearest edge. */
  int index(int x, int y) {
    return wraps
        ? Math.floorMod(y, height) * width + Math.floorMod(x, width)
        : Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x));
  }

  double at(int x, int y) {
    return at(x, y, 0);
  }

  double at(int x, int y, int channel) {
    return values[index(x, y) * channels + channel];
  }

  /** The value that is expected at a texel. */
  interface Reference {
    double at(int x, int y);
  }

  /** A reference at every texel, row by row. */
  double[] map(Reference reference) {
    double[] mapped = new double[width * height];
    Arrays.setAll(mapped, i -> reference.at(i % width, i / width));
    return mapped;
  }

  double largestError(int channel, Reference reference) {
    double[] errors = map((x, y) -> Math.abs(at(x, y, channel) - reference.at(x, y)));
    return Arrays.stream(errors).max().orElseThrow();
  }

  double largestError(Reference reference) {
    return largestError(0, reference);
  }
}
