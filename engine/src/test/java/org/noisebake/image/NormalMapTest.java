package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NormalMapTest {
  /** A paraboloid in the middle of flat ground: its slope at a distance d is 0.05 · 12.5 · d. */
  private static final String BUMP =
      "normal(max(0, 1 - 6.25 * dot(uv - 0.5, uv - 0.5)), height=0.05)";

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"size=64, 1", "size=64 green=up, 1", "size=64 green=down, -1"})
  void aBumpIsRedOnItsRightAndGreenOnTheSideThatGreenNames(String options, int up) {
    DecodedImage map = BAKERY.one(folder.resolve("normal.png"), BUMP, options);

    assertThat(up * (map.at(32, 12, 1) - 0.5)).isGreaterThan(0.08);
    assertThat(up * (map.at(32, 51, 1) - 0.5)).isLessThan(-0.08);
    assertThat(map.at(51, 32, 0)).isGreaterThan(0.58);
    assertThat(Arrays.copyOf(map.array(), 3)).containsExactly(128, 128, 255);
  }

  @ParameterizedTest
  @ValueSource(ints = {512, 4096})
  void slopesAreThoseOfTheSurfaceAtAnySize(int size) {
    int top = size / 4;
    String options = "size=%d region=0,%d,%d,1 signed=true".formatted(size, top, size);
    DecodedImage row = BAKERY.one(folder.resolve("normal.exr"), BUMP, options);

    for (int x = size / 4; x < 3 * size / 4; x++) {
      double up = row.at(x, 0, 2);
      assertThat(row.at(x, 0, 0) / up).isCloseTo(0.625 * ((x + 0.5) / size - 0.5), within(1e-4));
      assertThat(row.at(x, 0, 1) / up).isCloseTo(0.625 * (0.5 - (top + 0.5) / size), within(1e-4));
    }
  }

  @Test
  void aDirectionKeepsTheImagesAxesAndRestsAtAHalf() {
    String flow = "direction(vec2(0, 0.5))";

    assertThat(BAKERY.one(folder.resolve("a.png"), flow, "size=1").array())
        .containsExactly(128, 191, 0);
    assertThat(BAKERY.one(folder.resolve("a.exr"), flow, "size=1 green=up").values())
        .containsExactly(0, -0.5);
  }
}
