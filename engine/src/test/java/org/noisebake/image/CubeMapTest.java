package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CubeMapTest {
  private static final int SIDE = 16;

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  /** The cube's point at (s, t) of a face, both in -1..1, by Vulkan's face selection table. */
  static double[] point(int face, double s, double t) {
    return new double[][] {
          {1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}
        }
        [face];
  }

  @Test
  void facesHaveVulkansOrderAndOrientation() throws Exception {
    Path file = folder.resolve("cube.ktx2");
    BAKERY.files(file, "p", "projection=cube depth=float size=" + SIDE);
    DecodedImage cube = Libktx.read(file).samples();
    double[] centre = new double[3];
    Arrays.setAll(
        centre,
        axis ->
            IntStream.range(0, 6 * SIDE * SIDE)
                .mapToDouble(i -> cube.at(i % SIDE, i / SIDE, axis))
                .average()
                .orElseThrow());

    assertThat(cube.shape().faces()).isEqualTo(6);
    for (int row = 0; row < 6 * SIDE; row++) {
      for (int x = 0; x < SIDE; x++) {
        double[] point =
            point(row / SIDE, (2 * x + 1.0) / SIDE - 1, (2 * (row % SIDE) + 1.0) / SIDE - 1);
        double length = Math.sqrt(Arrays.stream(point).map(c -> c * c).sum());
        for (int axis = 0; axis < 3; axis++) {
          assertThat(cube.at(x, row, axis) - centre[axis])
              .as("face %d at %d, %d", row / SIDE, x, row % SIDE)
              .isCloseTo(0.5 * point[axis] / length, within(1e-5));
        }
      }
    }
  }

  @Test
  void facesMeetOnAllTwelveEdges() {
    int side = 128;
    DecodedImage cube =
        BAKERY.one(
            folder.resolve("cube.dds"), "simplex(3)", "projection=cube depth=float size=" + side);
    Map<List<Long>, Double> firstSeen = new HashMap<>();
    int met = 0;
    double steepest = 0;
    double across = 0;
    for (int face = 0; face < 6; face++) {
      for (int i = 0; i < side; i++) {
        double along = (2 * i + 1.0) / side - 1;
        int[][] borders = {{0, i, -1, 0}, {side - 1, i, 1, 0}, {i, 0, 0, -1}, {i, side - 1, 0, 1}};
        for (int[] b : borders) {
          double[] edge = point(face, b[2] == 0 ? along : b[2], b[3] == 0 ? along : b[3]);
          double value = cube.at(b[0], face * side + b[1], 0);
          double inner = cube.at(b[0] - b[2], face * side + b[1] - b[3], 0);
          steepest = Math.max(steepest, Math.abs(value - inner));
          Double other =
              firstSeen.put(
                  Arrays.stream(edge).mapToObj(c -> Math.round(c * side)).toList(), value);
          met += other == null ? 0 : 1;
          across = Math.max(across, other == null ? 0 : Math.abs(value - other));
        }
      }
    }

    assertThat(met).isEqualTo(12 * side);
    assertThat(steepest).isBetween(0.001, 0.05);
    assertThat(across).isLessThan(1.2 * steepest);
  }

  @Test
  void aSphereWrapsAndPinchesAtItsPoles() {
    DecodedImage map =
        BAKERY.one(folder.resolve("a.exr"), "simplex(3)", "projection=sphere size=512x256");

    for (int i = 0; i < 256; i++) {
      assertThat(map.at(0, i, 0)).isCloseTo(map.at(511, i, 0), within(0.05));
      assertThat(map.at(2 * i, 0, 0)).isCloseTo(map.at(0, 0, 0), within(0.05));
      assertThat(map.at(2 * i, 255, 0)).isCloseTo(map.at(0, 255, 0), within(0.05));
    }
    assertThat(
            IntStream.range(0, 512)
                .mapToDouble(x -> Math.abs(map.at(x, 128, 0) - 0.5))
                .max()
                .orElseThrow())
        .isGreaterThan(0.15);
  }
}
