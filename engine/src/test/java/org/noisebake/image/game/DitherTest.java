package org.noisebake.image.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.image.Bakery;
import org.noisebake.image.DecodedImage;

class DitherTest {
  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"a.png, 8, 255, false", "a.png, 16, 65535, false", "a.dds, 8, 255, true"})
  void anyEightColumnsOfARampHaveItsMean(String name, int depth, int steps, boolean mips) {
    String options = "size=512x128 dither=true depth=" + depth + " mips=" + mips;
    DecodedImage ramp = BAKERY.one(folder.resolve(name), "(100 + 5 * u) / " + steps, options);

    for (int level = 0; level < Math.min(3, ramp.shape().levels()); level++) {
      DecodedImage mip = ramp.level(level);
      for (int x = 0; x + 8 <= mip.shape().width(); x++) {
        int left = x;
        double mean =
            IntStream.range(0, 8 * mip.shape().height())
                .mapToDouble(i -> steps * mip.at(left + i % 8, i / 8, 0))
                .average()
                .orElseThrow();
        assertThat(mean).isCloseTo(100 + 5.0 * (x + 4) / mip.shape().width(), within(0.04));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"8, 255", "16, 65535"})
  void wholeStepsStayAsTheyAre(int depth, int steps) {
    String value = "vec4(0, 1, floor(white() * S) / S, 1 - 1 / S)".replace("S", "" + steps);
    String options = "size=128 depth=" + depth;
    DecodedImage plain = BAKERY.one(folder.resolve("a.png"), value, options);

    assertThat(BAKERY.one(folder.resolve("b.png"), value, options + " dither=true"))
        .isEqualTo(plain);
    assertThat(BAKERY.warnings).isEmpty();
  }

  @Test
  void aRegionIsACropAndTilesAgreeOnTheirSharedEdge() {
    String options = "size=50 sampling=vertex dither=true";
    List<DecodedImage> tiles =
        BAKERY.all(folder.resolve("{col}.png"), "0.5 + 0.01 * v", options + " grid=2x1");
    DecodedImage crop =
        BAKERY.one(folder.resolve("crop.png"), "0.5 + 0.01 * v", options + " region=7,3,20,40");

    for (int y = 0; y < 40; y++) {
      assertThat(tiles.get(0).at(49, y, 0)).isEqualTo(tiles.get(1).at(0, y, 0));
      assertThat(crop.at(y / 2, y, 0)).isEqualTo(tiles.get(0).at(7 + y / 2, 3 + y, 0));
    }
  }
}
