package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.testing.Driver;

/** The features of a paving, measured on its own picture, and the wrapping of patterns. */
class PavingTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static final int WIDTH = 192;
  private static final int HEIGHT = 128;
  private static final String CANVAS = "seamless: true\nsize: " + WIDTH + "x" + HEIGHT;

  private static float[] floats(String keys, String expression) {
    return RIG.floats(TestRenderer.recipe(keys, expression));
  }

  /** The shorter way from one texel coordinate to another, on an axis that wraps. */
  private static double around(double difference, int side) {
    return difference - side * Math.rint(difference / side);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          vec2(8, 2), layout=grid             | 16 | 64   | 24
          vec2(3, 7.2), layout=brick, shift=0.25 | 24 | 64   | 16
          12, layout=herringbone, length=2    | 48 | 32   | 16
          17, layout=herringbone, length=3    | 72 | 32   | 10.67
          5, layout=hex                       | 20 | 38.4 | 42.67
          """)
  void featuresDescribeTheTilesThatTheIdsMarkOut(
      String paving, int tiles, double texelsAlongU, double texelsAlongV) {
    String call = "tiles(" + paving + ", feature=";
    float[] first = floats(CANVAS, "vec4(" + call + "id), " + call + "border), " + call + "uv))");
    float[] centres = floats(CANVAS, call + "center)");
    Map<Float, List<Integer>> byId = new HashMap<>();
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      byId.computeIfAbsent(first[4 * i], id -> new ArrayList<>()).add(i);
    }

    assertThat(byId).hasSize(tiles);
    for (List<Integer> texels : byId.values()) {
      assertThat((double) texels.size() * tiles / (WIDTH * HEIGHT)).isCloseTo(1, within(0.1));
      for (int i : texels) {
        assertThat(centres[2 * i]).isEqualTo(centres[2 * texels.get(0)]);
        assertThat(centres[2 * i + 1]).isEqualTo(centres[2 * texels.get(0) + 1]);
        int row = i / WIDTH;
        double x = around(i % WIDTH + 0.5 - WIDTH * centres[2 * i], WIDTH);
        double y = around(row + 0.5 - WIDTH * centres[2 * i + 1], HEIGHT);
        double alongU = (first[4 * i + 2] - 0.5) * texelsAlongU;
        double alongV = (first[4 * i + 3] - 0.5) * texelsAlongV;
        double lying = Math.hypot(alongU - x, alongV - y);
        double upright = Math.hypot(alongU - y, alongV + x);
        assertThat(Math.min(lying, upright)).as("uv at %d", i).isLessThan(0.01);
      }
    }
    for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
      // The nearest texel of another tile lies up to a diagonal beyond the joint.
      assertThat(toAnotherTile(first, i) - WIDTH * first[4 * i + 1]).isBetween(-1e-3, 1.42);
    }
  }

  private static double toAnotherTile(float[] features, int texel) {
    double nearest = Double.MAX_VALUE;
    for (int y = -22; y <= 22; y++) {
      for (int x = -22; x <= 22; x++) {
        int other =
            Math.floorMod(texel / WIDTH + y, HEIGHT) * WIDTH + Math.floorMod(texel + x, WIDTH);
        if (features[4 * other] != features[4 * texel]) {
          nearest = Math.min(nearest, Math.sqrt(x * x + y * y));
        }
      }
    }
    return nearest;
  }

  @Test
  void onlyTheIdDependsOnTheSeed() {
    String features =
        "vec4(tiles(5, layout=hex, feature=id), tiles(5, layout=hex, feature=border),"
            + " tiles(5, layout=hex, feature=uv))";
    float[] one = floats(CANVAS, features);
    float[] other = floats(CANVAS + "\nseed: 1", features);

    for (int i = 0; i < one.length; i++) {
      assertThat(one[i] == other[i]).isEqualTo(i % 4 != 0);
    }
  }

  /** With a texel a cell, each channel should be white noise that has nothing of another. */
  @Test
  void idsAndInstancesAreUniformAndIndependent() {
    int side = 256;
    float[] texels =
        floats(
            "size: " + side,
            "vec4(tiles(256), tiles(256, seed=1), scatter(instance(), 256, jitter=0),"
                + " scatter(instance(), 256, jitter=0, seed=1))");
    int n = side * side;

    for (int a = 0; a < 4; a++) {
      int[] eighths = new int[8];
      for (int i = 0; i < n; i++) {
        eighths[(int) (8 * texels[4 * i + a])]++;
      }
      assertThat(Arrays.stream(eighths)).allMatch(count -> Math.abs(count - n / 8) < 400);
      for (int b = 0; b < 4; b++) {
        for (int lag : new int[] {a == b ? 2 : 0, 1, side - 1, side, side + 1}) {
          double sum = 0;
          for (int i = 0; i < n; i++) {
            sum += (texels[4 * i + a] - 0.5) * (texels[4 * ((i + lag) % n) + b] - 0.5);
          }
          assertThat(12 * sum / n).as("%d, %d at %d", a, b, lag).isCloseTo(0, within(0.018));
        }
      }
    }
  }

  /** With vertex sampling the last column and row lie exactly one period after the first. */
  @ParameterizedTest
  @ValueSource(strings = {"37x23", "19x64", "101x9"})
  void patternsWrapBitForBit(String size) {
    String recipe =
        """
        size: %s
        seamless: true
        sampling: vertex
        functions:
          all(way): >
            random(vec4(tiles(5.3, layout=way), tiles(5.3, layout=way, feature=border),
              random(tiles(5.3, layout=way, feature=uv)), random(tiles(5.3, layout=way, feature=center))))
          stamps(way): >
            scatter(u * v + instance(), 4.6, count=2, size=2.3, angle=500 * x, scale=v, density=0.3 + u, blend=way)
        outputs:
          out: vec4(all(grid) + all(brick), all(herringbone) + all(hex), stamps(top), stamps(add))
        """
            .formatted(size);
    float[] texels = RIG.floats(recipe);
    int row = 4 * Integer.parseInt(size.substring(0, size.indexOf('x')));

    assertThat(TestRenderer.compile(recipe).needsSeamTest("out")).isFalse();
    assertThat(Arrays.copyOfRange(texels, texels.length - row, texels.length))
        .isEqualTo(Arrays.copyOf(texels, row));
    for (int start = 0; start < texels.length; start += row) {
      assertThat(Arrays.copyOfRange(texels, start + row - 4, start + row))
          .isEqualTo(Arrays.copyOfRange(texels, start, start + 4));
    }
  }

  @Test
  void eachValueOfAReseedGivesAnUnrelatedCopy() {
    // Both halves show the same part of each noise, under the values 0 and 1.
    String copies =
        "reseed(at(vec4(perlin(48), worley(48), white(), random(uv)), vec2(fract(2 * x), 2 * y)), u > 0.5)";
    int side = 256;
    float[] texels = floats("size: 256x128", copies);

    for (int channel = 0; channel < 4; channel++) {
      double[] sums = new double[4];
      for (int i = 0; i < side * side / 4; i++) {
        int left = 4 * (i / (side / 2) * side + i % (side / 2)) + channel;
        double a = texels[left];
        double b = texels[left + 4 * (side / 2)];
        sums = new double[] {sums[0] + a, sums[1] + b, sums[2] + a * b, sums[3] + a * a};
      }
      double n = side * side / 4.0;
      double variance = sums[3] / n - sums[0] * sums[0] / (n * n);
      assertThat(variance).isGreaterThan(0.01);
      assertThat((sums[2] / n - sums[0] * sums[1] / (n * n)) / variance).isCloseTo(0, within(0.08));
    }
  }
}
