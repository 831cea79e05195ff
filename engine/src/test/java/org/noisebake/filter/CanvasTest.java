package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.Noisebake;
import org.noisebake.error.InputException;
import org.noisebake.testing.Driver;

/** What every filter does with the canvas: its wrap, its tiles, and the operators around it. */
class CanvasTest {
  private static final String BLURS =
      "vec4(blur(H, 0.05), curvature(H), distance_field(H), regions(H, feature=area))";
  private static final String WALKS =
      "vec4(occlusion(H, height=0.3, radius=0.2), smear(H, direction(vec2(0.3 * H, 0.1))), erode(H), blue(8))";

  private static String ofNoise(String filters) {
    return filters.replace("H", "simplex(3)");
  }

  private static void assertPartOf(Picture whole, Picture part, int left, int top) {
    for (int c = 0; c < whole.channels(); c++) {
      int channel = c;
      assertThat(part.largestError(c, (x, y) -> whole.at(left + x, top + y, channel)))
          .as("channel " + c)
          .isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {BLURS, WALKS})
  void tileSizesRegionsAndShardsChangeNoBit(String filters) {
    String text = ofNoise(filters);
    String canvas = "size=40x30 grid=2x2";
    List<Picture> tiles = Picture.all(Picture.NOISEBAKE, text, canvas);

    try (Noisebake small = Noisebake.open(Driver.LAVAPIPE.device(), 16, 0)) {
      assertPartOf(tiles.get(3), Picture.all(small, text, canvas).get(3), 0, 0);
    }
    assertPartOf(
        tiles.get(2),
        Picture.all(Picture.NOISEBAKE, text, canvas + " region=7,9,20,11").get(2),
        7,
        9);
    assertPartOf(tiles.get(3), Picture.of(text, canvas + " shard=4/4"), 0, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {BLURS, WALKS})
  void tilesOfVerticesShareTheirEdges(String filters) {
    List<Picture> tiles =
        Picture.all(Picture.NOISEBAKE, ofNoise(filters), "size=33 sampling=vertex grid=2x2");

    for (int i = 0; i < 33 * 4; i++) {
      assertThat(tiles.get(1).at(0, i / 4, i % 4)).isEqualTo(tiles.get(0).at(32, i / 4, i % 4));
      assertThat(tiles.get(3).at(i / 4, 0, i % 4)).isEqualTo(tiles.get(1).at(i / 4, 32, i % 4));
    }
  }

  @ParameterizedTest
  @CsvSource({"32, 64, center", "33, 65, vertex"})
  void aGridIsOneCanvas(int tile, int whole, String sampling) {
    String filters =
        "vec2(blur(step(0.5, simplex(CELLS)), RADIUS), WIDTHS * distance_field(simplex(CELLS)))";
    List<Picture> tiles =
        Picture.all(
            Picture.NOISEBAKE,
            filters.replace("CELLS", "2").replace("RADIUS", "0.2").replace("WIDTHS", "1"),
            "grid=2x2 size=" + tile + " sampling=" + sampling);
    Picture canvas =
        Picture.of(
            filters.replace("CELLS", "4").replace("RADIUS", "0.1").replace("WIDTHS", "2"),
            "size=" + whole + " sampling=" + sampling);

    for (int i = 0; i < 4; i++) {
      assertPartOf(canvas, tiles.get(i), i % 2 * 32, i / 2 * 32);
    }
  }

  /** With no seam, it makes no difference where the wrap falls in the input. */
  @ParameterizedTest
  @ValueSource(strings = {"size=64x32", "size=65x33 sampling=vertex"})
  void movingASeamlessInputMovesTheResult(String size) {
    String filters =
        "vec4(blur(H, 0.06), distance_field(H), occlusion(H, height=0.1, radius=0.2), smear(H, direction(vec2(0.3, 0.2))))";
    Picture still = Picture.of(ofNoise(filters), size + " seamless=true");
    Picture moved =
        Picture.of(
            filters.replace("H", "offset(simplex(3), vec2(21, 9) / 64)"), size + " seamless=true");

    for (int c = 0; c < 4; c++) {
      int channel = c;
      assertThat(moved.largestError(c, (x, y) -> still.at((x + 21) % 64, (y + 9) % 32, channel)))
          .as("channel " + c)
          .isLessThan(c == 2 ? 0.03 : 0.002);
    }
  }

  @Test
  void erodedLandStepsNoMoreAcrossTheWrapThanWithin() {
    Picture land = Picture.of("erode(simplex(3))", "size=96 seamless=true");

    double[] steps = new double[96];
    for (int i = 0; i < 96 * 96; i++) {
      int line = i / 96;
      steps[line] +=
          Math.abs(land.at(line, i) - land.at(line - 1, i))
              + Math.abs(land.at(i, line) - land.at(i, line - 1));
    }
    assertThat(steps[0]).isLessThan(Arrays.stream(steps).skip(1).max().orElseThrow());
  }

  @Test
  void theResultIsBilinearBetweenTexelsAndItsEdgeRepeats() {
    String filters = "vec2(blur(white(), 0.01), regions(white()))";
    Picture still = Picture.of(filters, "size=32");
    Picture moved = Picture.of("offset(" + filters + ", vec2(3.25, 0) / 32)", "size=32");

    assertThat(
            moved.largestError(0, (x, y) -> 0.75 * still.at(x + 3, y) + 0.25 * still.at(x + 4, y)))
        .isLessThan(1e-6);
    assertThat(moved.largestError(1, (x, y) -> still.at(x + 3, y, 1)))
        .as("the nearest id")
        .isZero();
  }

  @Test
  void underAScaleOrAReseedTheInputIsRenderedAgain() {
    Picture outside =
        Picture.of(
            "vec2(scale(blur(simplex(2), 0.1), 2), reseed(blur(simplex(2), 0.1), 5))", "size=48");
    Picture inside =
        Picture.of(
            "vec2(blur(scale(simplex(2), 2), 0.05), blur(reseed(simplex(2), 5), 0.1))", "size=48");

    assertPartOf(inside, outside, 0, 0);
  }

  @Test
  void soItIsForEachOctaveWhileAtMovesOnlyTheReading() {
    Picture octaves =
        Picture.of(
            "vec2(fbm(blur(simplex(5), 0), octaves=3), fbm(simplex(5), octaves=3))", "size=32");
    Picture turned =
        Picture.of("vec2(at(blur(u, vec2(0.2, 0)), vec2(v, u)), blur(u, vec2(0.2, 0)))", "size=32");

    assertThat(octaves.largestError((x, y) -> octaves.at(x, y, 1))).isZero();
    assertThat(turned.largestError((x, y) -> turned.at(y, x, 1))).isZero();
  }

  @Test
  void eachFrameIsFilteredByItself() {
    List<Picture> frames =
        Picture.all(Picture.NOISEBAKE, "blur(simplex(4, evolve=2), 0.05)", "size=32 frames=4");

    assertThat(frames.get(3).values())
        .isEqualTo(Picture.of("blur(simplex(4, evolve=2), 0.05)", "size=32 time=0.75").values())
        .isNotEqualTo(frames.get(2).values());
  }

  @Test
  void sizeIsOnlyResolution() {
    String filters =
        ofNoise(
            "vec4(blur(H, 0.03), distance_field(H), occlusion(H, height=0.2, radius=0.2), smear(H, direction(vec2(0.1, 0.2))))");
    Picture small = Picture.of(filters, "size=100 seamless=true");
    Picture large = Picture.of(filters, "size=300 seamless=true");

    for (int c = 0; c < 4; c++) {
      int channel = c;
      assertThat(small.largestError(c, (x, y) -> large.at(3 * x + 1, 3 * y + 1, channel)))
          .as("channel " + c)
          .isLessThan(0.03);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "blur(u, 0.1) | origin=1,0 | origin",
        "blur(u, 0.1) | size=8x8x8 | blur needs a flat image",
        "erode(u) | projection=sphere | erode needs a flat image",
        "regions(u) | projection=cube | regions needs a flat image",
        "blur(u, 0.1) | size=16385x4 | limit of 16384",
        "blur(u, 0.1) | size=8193x4 grid=2x1 | limit of 16384",
        "blur(u, v) | size=8 | cannot change from place to place",
        "blur(u, -0.1) | size=8 | radius",
        "reseed(blur(white(), 0.1), floor(4 * u)) | size=8 | put the reseed inside it",
        "scatter(blur(u * instance(), 0.1), 4) | size=8 | cannot use the instance()"
      })
  void whatCannotBeRenderedIsRefusedWithoutADevice(String text, String options, String message) {
    assertThatThrownBy(() -> Picture.NOISEBAKE.check(Picture.request(text, options), warning -> {}))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
