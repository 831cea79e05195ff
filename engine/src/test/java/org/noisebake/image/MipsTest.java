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

class MipsTest {
  /** 0 and 1 in alternate columns of an image 8 wide. */
  private static final String ODD = "step(0.5, fract(4 * u))";

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  private DecodedImage chain(String expression, String options) {
    return BAKERY.one(folder.resolve("mips.ktx2"), expression, "mips=true " + options);
  }

  /** The share of a texel of a level that each texel of the level above covers, along one axis. */
  private static double weight(int coarse, int coarseSide, int fine, int fineSide) {
    double from = Math.max((double) coarse / coarseSide, (double) fine / fineSide);
    double to = Math.min((coarse + 1.0) / coarseSide, (fine + 1.0) / fineSide);
    return Math.max(0, to - from) * coarseSide;
  }

  @ParameterizedTest
  @CsvSource({"16x16, 5", "37x21, 6", "1x11, 4", "7x5x9, 4", "1023x611, 10", "127x95x63, 7"})
  void eachTexelIsTheMeanOfTheAreaThatItCoversAtAnySize(String size, int levels) {
    DecodedImage chain = chain("value(6)", "depth=float size=" + size);

    assertThat(chain.shape().levels()).isEqualTo(levels);
    assertThat(chain.level(0))
        .isEqualTo(BAKERY.one(folder.resolve("a.ktx2"), "value(6)", "depth=float size=" + size));
    for (int level = 1; level < levels; level++) {
      Shape fine = chain.shape().level(level - 1);
      Shape coarse = chain.shape().level(level);
      double[] expected = chain.level(level - 1).values();
      expected = shrunk(expected, 1, fine.width(), coarse.width());
      expected = shrunk(expected, coarse.width(), fine.height(), coarse.height());
      expected = shrunk(expected, coarse.width() * coarse.height(), fine.slices(), coarse.slices());
      assertThat(chain.level(level).values())
          .as("level %d", level)
          .containsExactly(expected, within(1e-5));
    }
  }

  /** Averages along one axis, on which neighbours are {@code stride} values apart. */
  private static double[] shrunk(double[] values, int stride, int fine, int coarse) {
    double[] means = new double[values.length / fine * coarse];
    for (int i = 0; i < means.length; i++) {
      int c = i / stride % coarse;
      int line = i / stride / coarse * fine * stride + i % stride;
      for (int f = c * fine / coarse; f < Math.min(fine, (c + 1) * fine / coarse + 1); f++) {
        means[i] += values[line + f * stride] * weight(c, coarse, f, fine);
      }
    }
    return means;
  }

  @Test
  void theFlatLevelsOfAThinVolumeAreWhole() {
    DecodedImage volume = BAKERY.one(folder.resolve("thin.dds"), "v", "size=2048x2048x2 mips=true");

    for (int y = 0; y < 8; y++) {
      assertThat(volume.level(8).at(0, y, 0)).isCloseTo((y + 0.5) / 8, within(0.002));
    }
  }

  @Test
  void colourIsAveragedInLinearLightAndDataAsItIs() {
    String colour = "mix(\"#000000\", \"#ffffff\", " + ODD + ")";

    assertThat(chain(colour, "size=8").level(3).array()).containsExactly(188, 188, 188, 255);
    assertThat(BAKERY.one(folder.resolve("a.png"), colour, "size=4 samples=2").array())
        .containsOnly(188);
    assertThat(chain("vec4(" + ODD + ", 1, 0, " + ODD + ")", "size=8").level(3).array())
        .containsExactly(128, 255, 0, 128);
  }

  @Test
  void whatIsTransparentLendsNoColour() {
    DecodedImage chain = chain("mix(\"#00ff0000\", \"#ff0000ff\", " + ODD + ")", "size=8");

    assertThat(Arrays.copyOf(chain.array(), 4)).containsExactly(0, 255, 0, 0);
    assertThat(chain.level(3).array()).containsExactly(255, 0, 0, 128);
  }

  @Test
  void aWhollyTransparentAreaKeepsItsColourSoThatFilteringLeavesNoDarkFringe() {
    assertThat(chain("rgba(1, 0.5, 0, 0)", "size=8").level(3).array())
        .containsExactly(255, 128, 0, 0);
  }

  @Test
  void normalsAreOfUnitLengthAtEveryLevel() {
    double[] values =
        chain("normal(value(9), height=0.5)", "size=37x21 depth=float signed=true").values();

    for (int i = 0; i < values.length; i += 4) {
      assertThat(Math.hypot(Math.hypot(values[i], values[i + 1]), values[i + 2]))
          .isCloseTo(1, within(1e-5));
    }
  }

  @Test
  void aSeamlessImageShiftedByHalfHasItsMipsShiftedByHalf() {
    String options = "size=32 seamless=true depth=float";
    DecodedImage plain = chain("fbm(perlin(4), octaves=2)", options);
    DecodedImage shifted = chain("offset(fbm(perlin(4), octaves=2), vec2(0.5, 0.5))", options);

    for (int level = 0, side = 32; side > 1; level++, side /= 2) {
      for (int i = 0; i < side * side; i++) {
        assertThat(shifted.level(level).at(i % side, i / side, 0))
            .isCloseTo(
                plain.level(level).at((i + side / 2) % side, (i / side + side / 2) % side, 0),
                within(1e-5));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"size=13x9 frames=3", "size=9 projection=cube frames=2", "size=9x6x5"})
  void ktx2AndDdsHoldTheSameChains(String options) throws Exception {
    DecodedImage ours = chain("value(3, evolve=2)", options);

    assertThat(Libktx.read(folder.resolve("mips.ktx2")).samples()).isEqualTo(ours);
    assertThat(BAKERY.one(folder.resolve("a.dds"), "value(3, evolve=2)", "mips=true " + options))
        .isEqualTo(ours);
    assertThat(Arrays.stream(ours.level(3).values())).allMatch(mean -> mean > 0.1 && mean < 0.9);
  }
}
