package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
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
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.error.InputException;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.syntax.Grid;
import org.noisebake.testing.Driver;

/** A scatter against a painting of its stamps, one by one, and what a stamp sees. */
class ScatterTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static final int WIDTH = 90;
  private static final int HEIGHT = 54;
  private static final double ASPECT = (double) HEIGHT / WIDTH;

  /** Texels this near to a stamp's edge, or to a tie, may fall either way in float32. */
  private static final double DOUBT = 1e-4;

  /** A stamp's centre is in image widths. */
  private record Stamp(double x, double y, double instance) {}

  /** A seamless scatter in which each stamp has a scale and an angle of its own. */
  private record Layout(int columns, int rows, int count, double jitter) {
    String call(String f, String more) {
      return "scatter(%s, vec2(%d, %d), count=%d, jitter=%s, %s)"
          .formatted(f, columns, rows, count, jitter, more);
    }

    /** Reads the centres off stamps so small that none hides another: each shows its own uv. */
    List<Stamp> stamps() {
      int side = 1200;
      double size = 3.0 * columns / side;
      String keys = "seamless: true\nsize: " + side + "x" + side * HEIGHT / WIDTH;
      String marks = call("vec3(uv, instance())", "by=1, background=-1, size=" + size);
      float[] texels = RIG.floats(TestRenderer.recipe(keys, marks));
      Map<Float, Stamp> stamps = new HashMap<>();
      for (int i = 0; i < texels.length / 3; i++) {
        if (texels[3 * i] >= 0) {
          int row = i / side;
          double x = (i % side + 0.5) / side - (texels[3 * i] - 0.5) * size / columns;
          double y = (row + 0.5) / side - (texels[3 * i + 1] - 0.5) * size / columns;
          double instance = texels[3 * i + 2];
          stamps.put(
              texels[3 * i + 2],
              new Stamp(x - Math.floor(x), y - ASPECT * Math.floor(y / ASPECT), instance));
        }
      }
      assertThat(stamps).hasSize(columns * rows * count);
      return List.copyOf(stamps.values());
    }
  }

  private static float[] floats(String expression) {
    return RIG.floats(
        TestRenderer.recipe("seamless: true\nsize: " + WIDTH + "x" + HEIGHT, expression));
  }

  @ParameterizedTest
  @CsvSource({
    "5, 3, 1, 1,   1,   1,   0,   0",
    "5, 3, 3, 1,   1.6, 1.6, 0,   360",
    "7, 2, 2, 0.5, 3.1, 0.4, 25,  90",
    "2, 5, 4, 1,   0.3, 2.5, 200, 720",
    "1, 1, 2, 1,   2.7, 2.2, 45,  10"
  })
  void aScatterIsItsStampsPaintedOneByOne(
      int columns,
      int rows,
      int count,
      double jitter,
      double cellsWide,
      double cellsHigh,
      double angle,
      double spin) {
    Layout layout = new Layout(columns, rows, count, jitter);
    String more =
        ("by=u + 0.5 * v + instance() - 0.4, size=vec2(%s, %s), scale=1 - 0.5 * instance(),"
                + " angle=%s + %s * u, density=v > 0.1, background=-1")
            .formatted(cellsWide, cellsHigh, angle, spin);
    float[] top = floats(layout.call("vec3(uv, instance())", more));
    float[] sum = floats(layout.call("vec3(uv, instance())", more + ", blend=add"));
    List<Stamp> stamps = layout.stamps();

    int compared = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      double[] painted = {-1, -1, -1};
      double[] added = {-1, -1, -1};
      double highest = 0;
      boolean doubtful = false;
      for (Stamp stamp : stamps) {
        double scale = 1 - 0.5 * stamp.instance();
        double width = scale * cellsWide / columns;
        double height = scale * cellsHigh * ASPECT / rows;
        for (double[] uv : places(i, stamp, width, height, angle + spin * stamp.x())) {
          double by = uv[0] + 0.5 * uv[1] + stamp.instance() - 0.4;
          double inside = 0.5 - Math.max(Math.abs(uv[0] - 0.5), Math.abs(uv[1] - 0.5));
          doubtful |= Math.abs(inside) < DOUBT;
          if (inside > 0 && stamp.y() > 0.1 * ASPECT) {
            doubtful |= Math.abs(by) < DOUBT || Math.abs(by - highest) < DOUBT;
            double[] value = {uv[0], uv[1], stamp.instance()};
            for (int c = 0; c < 3 && by > 0; c++) {
              added[c] += value[c];
            }
            painted = by > highest ? value : painted;
            highest = Math.max(highest, by);
          }
        }
      }
      for (int c = 0; c < 3 && !doubtful; c++) {
        assertThat((double) top[3 * i + c]).as("top %d", i).isCloseTo(painted[c], within(1e-4));
        assertThat((double) sum[3 * i + c]).as("sum %d", i).isCloseTo(added[c], within(1e-3));
      }
      compared += !doubtful && highest > 0 ? 1 : 0;
    }
    assertThat(compared).isGreaterThan(WIDTH * HEIGHT / 5);
  }

  /** Where a texel lies in a stamp and in its repeats in the images around. */
  private static List<double[]> places(
      int texel, Stamp stamp, double width, double height, double degrees) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    int row = texel / WIDTH;
    List<double[]> places = new ArrayList<>();
    for (int down = -4; down <= 4; down++) {
      for (int across = -3; across <= 3; across++) {
        double x = (texel % WIDTH + 0.5) / WIDTH - stamp.x() - across;
        double y = (row + 0.5) / WIDTH - stamp.y() - down * ASPECT;
        places.add(
            new double[] {0.5 + (cos * x + sin * y) / width, 0.5 + (cos * y - sin * x) / height});
      }
    }
    return places;
  }

  @ParameterizedTest
  @CsvSource({"1, 0, 0.03", "0.8, 0.1, 1"})
  void withFullJitterEveryPartOfACellIsCoveredAlike(double jitter, double least, double most) {
    int cells = 128;
    int fold = 4;
    String dots = "scatter(1, 128, count=4, size=0.25, blend=add, jitter=" + jitter + ")";
    float[] cover = RIG.floats(TestRenderer.recipe("size: " + cells * fold, dots));

    double[] means = new double[fold * fold];
    for (int i = 0; i < cover.length; i++) {
      means[i / (cells * fold) % fold * fold + i % fold] += cover[i] / (cells * cells);
    }
    // Four stamps of a sixteenth of a cell each.
    assertThat(Arrays.stream(means).average().orElseThrow()).isCloseTo(0.25, within(0.005));
    assertThat(Arrays.stream(means).max().orElseThrow() - Arrays.stream(means).min().orElseThrow())
        .isBetween(least, most);
  }

  @Test
  void densityIsTheShareOfStampsAndTakesNoSideInInstance() {
    String kept = "scatter(vec2(1, instance()), 128, by=1, jitter=0, density=0.3)";
    float[] stamps = RIG.floats(TestRenderer.recipe("size: 128", kept));

    double count = 0;
    double sum = 0;
    for (int i = 0; i < stamps.length; i += 2) {
      count += stamps[i];
      sum += stamps[i + 1];
    }
    assertThat(count / (128 * 128)).isCloseTo(0.3, within(0.015));
    assertThat(sum / count).isCloseTo(0.5, within(0.015));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          scatter(vec4(uv, p), vec2(5, 3), by=1, jitter=0, size=vec2(1, 1)) | vec4(fract(vec2(5, 3) * uv), fract(vec2(5, 3) * uv)) | 1e-6
          scatter(vec2(texel(), scale(texel(), 3)), 5, by=1, jitter=0)      | vec2(5, 15) / 90                        | 1e-7
          scatter(fbm(reseed(instance(), u)), 5, by=1, size=2)              | scatter(instance(), 5, by=1, size=2)    | 1e-6
          scatter(scatter(uv, 2, by=1, jitter=0), 5, by=1, jitter=0)        | fract(vec2(10, 6) * uv)                 | 1e-5
          scatter(instance(), 5, by=1, size=3)                              | scatter(instance(), 5, size=3)          | 0
          scatter(rgba(1, 1, 1, 1), 5, by=1, scale=0)                       | rgba(0, 0, 0, 0)                        | 0
          """)
  void aStampIsACanvasOfItsOwn(String one, String other, float tolerance) {
    String recipe = "seamless: true\nsize: 90x54\noutputs:\n  out:\n    seam: allow\n    value: ";
    assertThat(RIG.floats(recipe + one))
        .containsExactly(RIG.floats(recipe + other), within(tolerance));
  }

  @Test
  void aFilterInAStampRendersThatStampAndDoesNotWrapIt() {
    String step = "blur(vec2(u > 0.5, v > 0.5), 0.1)";
    float[] stamps = floats("scatter(" + step + ", 1, by=1, jitter=0, size=vec2(1, 1))");
    float[] square =
        RIG.floats(
            TestRenderer.recipe("size: 90x54", "blur(vec2(u > 0.5, v > 0.5), vec2(0.1, 0.06))"));

    for (int i = 0; i < square.length; i++) {
      assertThat(stamps[i]).isCloseTo(square[i], within(1e-4f));
    }
  }

  @Test
  void oneFilterInAndOutsideAStampIsRenderedForEach() {
    String outside = "blur(y, 0.01)";
    String inside = "scatter(" + outside + ", 2, by=1, jitter=0)";
    float[] both =
        RIG.floats(TestRenderer.recipe("size: 16x8", "vec2(" + outside + ", " + inside + ")"));

    // The canvas is half a width high, and the one row of stamps fills it.
    for (int i = 0; i < both.length; i += 2) {
      assertThat(both[i + 1]).isCloseTo(2 * both[i], within(1e-3f));
    }
  }

  @Test
  void scattersThatDifferOnlyInWhatTheyShowShareOneSearch() {
    String both = "scatter(u, 5, by=v, size=2) + scatter(perlin(3), 5, by=v, size=2, background=1)";
    CompiledRecipe recipe = TestRenderer.compile(TestRenderer.recipe("", both));

    assertThat(
            recipe
                .programs(Grid.ONE)
                .program(List.of(OutputSpec.of("out", Format.PNG, Depth.U8)))
                .kernels())
        .singleElement()
        .satisfies(kernel -> assertThat(kernel.shader().source()).containsOnlyOnce("stampsNear("));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          instance()                             | 'out' reaches it outside
          scatter(u, 4, background=instance())   | 'out' reaches it outside
          scatter(blur(instance() * u, 0.1), 4)  | cannot use the instance() of a scatter around it
          reseed(blur(perlin(4), 0.1), tiles(4)) | blur renders its input once
          scatter(uv, 4)                         | scatter of a vec2 needs 'by'
          scatter(u, 4, size=u)                  | 'size' cannot change from place to place
          scatter(u, 4, scale=2)                 | past the limit of 1
          scatter(u, 4, size=200, count=9)       | use a smaller size or count
          """)
  void errorsNameTheCause(String expression, String message) {
    assertThatThrownBy(() -> TestRenderer.compile(TestRenderer.recipe("", expression)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
