package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilesTest {
  private static final String LAND = "warp(fbm(simplex(2), octaves=3), strength=0.1)";

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  private static double[] line(DecodedImage image, int x, int y, int dx, int dy) {
    int channels = image.shape().channels();
    int texels = dx > 0 ? image.shape().width() : image.shape().height();
    return IntStream.range(0, texels * channels)
        .mapToDouble(i -> image.at(x + dx * (i / channels), y + dy * (i / channels), i % channels))
        .toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "%s, 33, 33, fixed",
    "%s, 46, 29, stretch",
    "%s, 33, 33, equalize",
    "normal(%s), 46, 29, fixed"
  })
  void neighboursShareTheirEdgesBitForBit(String value, int width, int height, String levels) {
    String options =
        "sampling=vertex grid=3x2 size=%dx%d levels=%s".formatted(width, height, levels);
    BAKERY.files(folder.resolve("{col}{row}.exr"), value.formatted(LAND), options);

    for (int row = 0; row < 2; row++) {
      for (int column = 0; column < 3; column++) {
        DecodedImage tile = tile(column, row);
        assertThat(line(tile, 0, 0, 0, 1)).isNotEqualTo(line(tile, width - 1, 0, 0, 1));
        if (column > 0) {
          assertThat(line(tile, 0, 0, 0, 1))
              .isEqualTo(line(tile(column - 1, row), width - 1, 0, 0, 1));
        }
        if (row > 0) {
          assertThat(line(tile, 0, 0, 1, 0)).isEqualTo(line(tile(column, 0), 0, height - 1, 1, 0));
        }
      }
    }
  }

  @Test
  void anOriginGivesThatTileOfAGridAndItsEdgeIsSharedAcrossZero() {
    String options = "sampling=vertex size=46x29 ";
    BAKERY.files(folder.resolve("{col}{row}.exr"), LAND, options + "grid=3x2");
    Path lone = folder.resolve("lone.exr");

    assertThat(BAKERY.one(lone, LAND, options + "origin=2,1")).isEqualTo(tile(2, 1));
    assertThat(line(BAKERY.one(lone, LAND, options + "origin=-1,0"), 45, 0, 0, 1))
        .isEqualTo(line(tile(0, 0), 0, 0, 0, 1));
  }

  @ParameterizedTest
  @CsvSource({"%s, exr, fixed", "%s, png, stretch", "%s, exr, equalize", "normal(%s), exr, fixed"})
  void aRegionIsThatCropOfTheWholeImage(String value, String format, String levels) {
    Path file = folder.resolve("image." + format);
    String options = "size=150x90 levels=" + levels;
    DecodedImage whole = BAKERY.one(file, value.formatted(LAND), options);
    DecodedImage region = BAKERY.one(file, value.formatted(LAND), options + " region=101,7,49,33");

    int channels = whole.shape().channels();
    assertThat(region.shape()).isEqualTo(Shape.flat(49, 33, channels, whole.shape().depth()));
    for (int y = 0; y < 33; y++) {
      assertThat(line(region, 0, y, 1, 0))
          .isEqualTo(
              Arrays.copyOfRange(line(whole, 0, 7 + y, 1, 0), 101 * channels, 150 * channels));
    }
  }

  private DecodedImage tile(int column, int row) {
    return DecodedImage.read(folder.resolve("" + column + row + ".exr"));
  }
}
