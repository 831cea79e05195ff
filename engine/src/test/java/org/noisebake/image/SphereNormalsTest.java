package org.noisebake.image;

import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SphereNormalsTest {
  private static final String HEIGHT = "sin(3 * p.x + 2 * p.y) + p.z * p.z";

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  /** The slope of {@link #HEIGHT} in space, at the point of the sphere that lies in a direction. */
  private static double[] slope(double[] up) {
    double wave = cos(3 * (0.5 + 0.5 * up[0]) + 2 * (0.5 + 0.5 * up[1]));
    return new double[] {3 * wave, 2 * wave, 1 + up[2]};
  }

  /** The picture's x and y, and the way up, at a point of a face or of the sphere. */
  private static double[][] axes(boolean cube, int face, double u, double v) {
    if (!cube) {
      double[] up = {-sin(PI * v) * sin(2 * PI * u), cos(PI * v), -sin(PI * v) * cos(2 * PI * u)};
      double[] south = {
        -cos(PI * v) * sin(2 * PI * u), -sin(PI * v), -cos(PI * v) * cos(2 * PI * u)
      };
      return new double[][] {{-cos(2 * PI * u), 0, sin(2 * PI * u)}, south, up};
    }
    double[] up = unit(CubeMapTest.point(face, 2 * u - 1, 2 * v - 1));
    double[] x = unit(without(CubeMapTest.point(face, 2 * u, 2 * v - 1), up));
    return new double[][] {
      x, unit(without(without(CubeMapTest.point(face, 2 * u - 1, 2 * v), up), x)), up
    };
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }

  private static double[] unit(double[] a) {
    return Arrays.stream(a).map(c -> c / Math.sqrt(dot(a, a))).toArray();
  }

  private static double[] without(double[] a, double[] axis) {
    double along = dot(a, axis);
    return new double[] {a[0] - along * axis[0], a[1] - along * axis[1], a[2] - along * axis[2]};
  }

  /** Vertex sampling puts texels on the poles, and on the cube's edges and corners. */
  @ParameterizedTest
  @CsvSource({
    "sphere, 256x128, center",
    "sphere, 257x129, vertex",
    "cube, 64, center",
    "cube, 65, vertex"
  })
  void normalsAreTheAnalyticOnesEverywhere(String projection, String size, String sampling) {
    String options = "projection=" + projection + " size=" + size + " sampling=" + sampling;
    DecodedImage normals =
        BAKERY.one(
            folder.resolve("n.dds"),
            "normal(" + HEIGHT + ", height=0.2)",
            options + " depth=float signed=true");
    Shape shape = normals.shape();
    double half = sampling.equals("center") ? 0.5 : 0;
    double worst = 0;

    for (int row = 0; row < shape.faces() * shape.height(); row++) {
      for (int x = 0; x < shape.width(); x++) {
        double u = (x + half) / (shape.width() - 1 + 2 * half);
        double v = (row % shape.height() + half) / (shape.height() - 1 + 2 * half);
        double[][] axes = axes(shape.faces() > 1, row / shape.height(), u, v);
        double[] slope = slope(axes[2]);
        // Green is up: on a sphere, north.
        double[] normal =
            unit(new double[] {-0.2 * dot(slope, axes[0]), 0.2 * dot(slope, axes[1]), 1});
        for (int channel = 0; channel < 3; channel++) {
          worst = Math.max(worst, Math.abs(normals.at(x, row, channel) - normal[channel]));
        }
      }
    }
    assertThat(worst).isLessThan(5e-4);
  }

  @Test
  void aGradientIsEastAndSouth() {
    DecodedImage slopes =
        BAKERY.one(
            folder.resolve("g.dds"),
            "gradient(p.y + 2 * p.x)",
            "projection=sphere size=65x33 sampling=vertex depth=float");

    // The middle of the picture faces +z, where east is +x.
    assertThat(slopes.shape().channels()).isEqualTo(2);
    assertThat(slopes.at(32, 16, 0)).isCloseTo(2, within(1e-4));
    assertThat(slopes.at(32, 16, 1)).isCloseTo(-1, within(1e-4));
  }
}
