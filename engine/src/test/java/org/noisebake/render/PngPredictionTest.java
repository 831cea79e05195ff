package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;

import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReader;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.testing.Driver;

class PngPredictionTest {
  @RegisterExtension static final TestRenderer LAVAPIPE = new TestRenderer(Driver.LAVAPIPE, 0);

  /** Few levels make ties for Paeth's rule, and the widths end rows at every byte of a quad. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          floor(5 * white()) / 255                             | U8
          white()                                              | U16
          vec3(floor(5 * white()) / 255, white(seed=2), u)     | U8
          vec3(white(), v, u)                                  | U16
          vec4(white(), v, u, white(seed=2))                   | U8
          vec4(white(), v, u, white(seed=2))                   | U16
          """)
  void anotherDecoderGetsTheSamplesBackAtEveryWidth(String expression, Depth depth) {
    for (int width = 1; width <= 36; width++) {
      String size = width <= 34 ? width + "x" + 4500 / width : 61 * width + "x5";
      String recipe = TestRenderer.recipe("size: " + size, expression);

      assertThat(decode(LAVAPIPE.file(recipe, Format.PNG, depth), depth))
          .as(size)
          .isEqualTo(LAVAPIPE.file(recipe, Format.RAW, depth));
    }
  }

  private static byte[] decode(byte[] png, Depth depth) {
    PngReader reader = new PngReader(new ByteArrayInputStream(png));
    ByteBuffer samples =
        ByteBuffer.allocate(reader.imgInfo.bytesPerRow * reader.imgInfo.rows)
            .order(ByteOrder.LITTLE_ENDIAN);
    while (reader.hasMoreRows()) {
      for (int sample : ((ImageLineInt) reader.readRow()).getScanline()) {
        if (depth == Depth.U8) {
          samples.put((byte) sample);
        } else {
          samples.putShort((short) sample);
        }
      }
    }
    reader.end();
    return samples.array();
  }
}
