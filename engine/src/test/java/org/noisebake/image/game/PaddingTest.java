package org.noisebake.image.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.image.Bakery;
import org.noisebake.image.DecodedImage;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;

class PaddingTest {
  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "value(3), seamless=false, 0, 0",
    "value(3), seamless=x, 6, 0",
    "value(3), seamless=true, 6, 3",
    "value(3), seamless=true sampling=vertex, 5, 2",
    "value(3), 'seamless=true region=1,0,4,3', 0, 3",
    "value(3), projection=sphere, 6, 0",
    "'blur(value(3), 0.1)', seamless=x, 6, 0"
  })
  void paddingWrapsWhereTheFrameDoesAndElseRepeatsItsEdge(
      String value, String canvas, int periodX, int periodY) {
    String options = canvas + " size=6x3 frames=3 depth=float";
    DecodedImage frames = BAKERY.one(folder.resolve("frames.dds"), value, options);
    DecodedImage atlas =
        BAKERY.one(folder.resolve("atlas.dds"), value, options + " atlas=2x2 padding=4");
    int width = frames.shape().width();

    assertThat(atlas.shape()).isEqualTo(Shape.flat(2 * (width + 8), 22, 1, Depth.FLOAT));
    for (int y = 0; y < 22; y++) {
      for (int x = 0; x < atlas.shape().width(); x++) {
        int frame = y / 11 * 2 + x / (width + 8);
        int column = shown(x % (width + 8) - 4, width, periodX);
        int row = 3 * frame + shown(y % 11 - 4, 3, periodY);
        assertThat(atlas.at(x, y, 0))
            .as("at %d, %d", x, y)
            .isEqualTo(frame < 3 ? frames.at(column, row, 0) : 0);
      }
    }
  }

  private static int shown(int index, int size, int period) {
    int edge = Math.max(0, Math.min(size - 1, index));
    return edge == index || period == 0 ? edge : Math.floorMod(index, period);
  }

  @Test
  void noFrameReachesTheNextDownToTheSecondMip() {
    DecodedImage atlas =
        BAKERY.one(
            folder.resolve("a.dds"),
            "t",
            "size=12x20 frames=8 atlas=4x2 padding=4 mips=true depth=float");

    for (int level = 0; level <= 2; level++) {
      DecodedImage mip = atlas.level(level);
      for (int y = 0; y < mip.shape().height(); y++) {
        for (int x = 0; x < mip.shape().width(); x++) {
          int frame = (y << level) / 28 * 4 + (x << level) / 20;
          assertThat(mip.at(x, y, 0)).isEqualTo(frame / 8.0);
        }
      }
    }
  }
}
