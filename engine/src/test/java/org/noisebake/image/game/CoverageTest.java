package org.noisebake.image.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.image.Bakery;
import org.noisebake.image.DecodedImage;
import org.noisebake.image.Shape;

class CoverageTest {
  private static final String THREADS = "rgba(0.2, 0.5, v, abs(perlin(20) - 0.5) < 0.03)";

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  /** The share of one frame of a level whose last channel is above a threshold. */
  private static double share(
      DecodedImage image, int level, int frame, int channel, double threshold) {
    DecodedImage mip = image.level(level);
    Shape shape = mip.shape();
    int texels = (int) (shape.texels() / shape.frames());
    return IntStream.range(frame * texels, (frame + 1) * texels)
            .filter(i -> mip.at(i % shape.width(), i / shape.width(), channel) > threshold)
            .count()
        / (double) texels;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          THREADS | 0.5 | size=256
          THREADS | 0.3 | size=1500x1100
          THREADS | 0.5 | size=256 compress=bc7
          THREADS | 0.5 | size=100 projection=cube
          fract(32 * u) < 0.5 | 0.5 | size=128 dither=true
          white() | 0.5 | size=256 dither=true
          white() < 0.2 + 0.6 * t | 0.5 | size=128 frames=3
          white() < 0.2 + 0.6 * t | 0.5 | size=128 frames=3 compress=bc4
          white() < 0.2 + 0.6 * t | 0.5 | size=128 frames=3 compress=bc7
          fract(32 * u) < 0.25 | 0.5 | size=128 depth=half
          fract(32 * u) < 0.25 | 0.5 | size=128 compress=bc4
          white() | 0.8 | size=64x64x6 depth=float levels=stretch
          """)
  void everyMipKeepsTheShareOfTheLargest(String value, double threshold, String options) {
    Path file = folder.resolve("a.dds");
    DecodedImage image =
        BAKERY.one(
            file, value.replace("THREADS", THREADS), options + " mips=true coverage=" + threshold);
    Shape shape = image.shape();
    int channel = value.equals("THREADS") ? 3 : 0;
    image = shape.isCompressed() ? Pillow.read(file, shape) : image;

    for (int frame = 0; frame < shape.frames(); frame++) {
      double top = share(image, 0, frame, channel, threshold);
      assertThat(top).isBetween(0.1, 0.7);
      for (int level = 1; shape.height() >> level >= 16; level++) {
        assertThat(share(image, level, frame, channel, threshold))
            .as("mip %d of frame %d", level, frame)
            .isCloseTo(top, within(shape.isCompressed() ? 0.02 : 0.005));
      }
    }
  }

  @Test
  void onlyTheAlphaOfSmallerLevelsChangesAndSolidAreasStaySolid() {
    DecodedImage plain = BAKERY.one(folder.resolve("a.dds"), THREADS, "size=256 mips=true");
    DecodedImage kept =
        BAKERY.one(folder.resolve("b.dds"), THREADS, "size=256 mips=true coverage=0.5");
    double[] before = plain.values();
    double[] after = kept.values();

    assertThat(share(plain, 4, 0, 3, 0.5)).isLessThan(0.02);
    assertThat(kept.level(0)).isEqualTo(plain.level(0));
    assertThat(IntStream.range(0, before.length).filter(i -> i % 4 < 3 || before[i] % 1 == 0))
        .allMatch(i -> before[i] == after[i]);
  }
}
