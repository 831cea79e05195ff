package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.testing.Command;
import org.noisebake.testing.Driver;

class SameBytesTest {
  @RegisterExtension static final TestRenderer WHOLE = new TestRenderer(Driver.LAVAPIPE, 0);
  @RegisterExtension static final TestRenderer TILED = new TestRenderer(Driver.LAVAPIPE, 37);

  @RegisterExtension
  static final TestRenderer SWIFTSHADER = new TestRenderer(Driver.SWIFTSHADER, 250);

  private static final String CLOUDS =
      "warp(fbm(texture_noise(4, evolve=2), octaves=2), strength=0.4)";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1x1", "3x5000", "5000x3", "1021x769", "131072x2", "1x20000"})
  void driverAndTileSizeChangeNoByte(String size) throws IOException {
    String grey = TestRenderer.recipe("size: " + size, CLOUDS);
    String shift = TestRenderer.recipe("size: " + size, "vec3(displacement(white()), u)");
    Path png = Files.write(folder.resolve("a.png"), agreed(grey, Format.PNG, Depth.U16));
    Path exr = Files.write(folder.resolve("a.exr"), agreed(shift, Format.EXR, Depth.FLOAT));

    Command.of("pngcheck", png).run().succeeded();
    Command.of("exrmaketiled", exr, folder.resolve("b.exr")).run().succeeded();
  }

  /** Blocks of several segments, of which deflate shrinks the lower ones only. */
  @Test
  void exrBlocksThatWouldGrowAreStoredAsTheyAre() throws IOException {
    String recipe = TestRenderer.recipe("size: 9001x70", "select(v < 0.5, fbm(simplex(40)), 1)");
    byte[] file = agreed(recipe, Format.EXR, Depth.FLOAT);
    Path exr = Files.write(folder.resolve("a.exr"), file);
    Path plain = folder.resolve("plain.exr");
    Command.of("oiiotool", exr, "--compression", "none", "-o", plain).run().succeeded();
    byte[] rows = WHOLE.file(recipe, Format.RAW, Depth.FLOAT);
    int rowBytes = 4 * 9001;

    assertThat(text(file).contains(text(Arrays.copyOfRange(rows, 16 * rowBytes, 32 * rowBytes))))
        .as("the second block is plain")
        .isTrue();
    assertThat(file.length).isLessThan(40 * rowBytes);
    String decoded = text(Files.readAllBytes(plain));
    for (int y = 0; y < 70; y++) {
      assertThat(decoded.contains(text(Arrays.copyOfRange(rows, y * rowBytes, (y + 1) * rowBytes))))
          .as("row %d", y)
          .isTrue();
    }
  }

  private static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static byte[] agreed(String recipe, Format format, Depth depth) {
    byte[] file = WHOLE.file(recipe, format, depth);
    assertThat(TILED.file(recipe, format, depth)).isEqualTo(file);
    assertThat(SWIFTSHADER.file(recipe, format, depth)).isEqualTo(file);
    return file;
  }
}
