package org.noisebake.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.testing.Command;

/** Frames, slices and faces are the same pictures however they are packed. */
class FramesTest {
  private static final String VALUE = "rgba(value(3, evolve=2), u, v, 0.5 + 0.5 * u)";

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  private List<DecodedImage> numbered(String options) {
    return BAKERY.all(folder.resolve("numbered/"), VALUE, options);
  }

  private static byte[] joined(List<DecodedImage> pictures) {
    ByteBuffer all = ByteBuffer.allocate(pictures.size() * pictures.get(0).bytes().limit());
    pictures.forEach(picture -> all.put(picture.array()));
    return all.array();
  }

  @ParameterizedTest
  @CsvSource({
    "size=11x7 frames=5, 3, 2, 5",
    "size=6x5x8, 4, 2, 8",
    "size=9 projection=cube, 6, 1, 6"
  })
  void anAtlasIsFilledRowByRowAndItsSpareCellsAreEmpty(
      String options, int columns, int rows, int count) {
    List<DecodedImage> pictures = numbered(options);
    DecodedImage atlas =
        BAKERY.one(folder.resolve("atlas.png"), VALUE, options + " atlas=" + columns + "x" + rows);

    Shape cell = pictures.get(0).shape();
    assertThat(pictures).hasSize(count).doesNotHaveDuplicates();
    assertThat(atlas.shape())
        .isEqualTo(Shape.flat(columns * cell.width(), rows * cell.height(), 4, Depth.U8));
    for (int y = 0; y < atlas.shape().height(); y++) {
      for (int i = 0; i < 4 * atlas.shape().width(); i++) {
        int x = i / 4;
        int index = y / cell.height() * columns + x / cell.width();
        assertThat(atlas.at(x, y, i % 4))
            .isEqualTo(
                index < count
                    ? pictures.get(index).at(x % cell.width(), y % cell.height(), i % 4)
                    : 0);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 1"})
  void ffmpegPlaysAnApngAsTheNumberedFrames(boolean loop, int plays) throws IOException {
    String options = "size=33x70 frames=4 loop=" + loop;
    Path file = folder.resolve("a.apng");
    DecodedImage ours = BAKERY.one(file, VALUE, options);

    byte[] frames = joined(numbered(options));
    assertThat(
            Command.of("ffmpeg", "-i", file, "-f", "rawvideo", "-pix_fmt", "rgba", "-")
                .run()
                .succeeded()
                .bytes())
        .isEqualTo(frames);
    assertThat(ours.array()).isEqualTo(frames);
    byte[] bytes = Files.readAllBytes(file);
    int control = new String(bytes, ISO_8859_1).indexOf("acTL");
    assertThat(ByteBuffer.wrap(bytes).getInt(control + 8)).isEqualTo(plays);
  }

  @ParameterizedTest
  @CsvSource({
    "size=11x7 frames=5, 1, 1, 5",
    "size=6x5x8, 8, 1, 1",
    "size=9 projection=cube, 1, 6, 1"
  })
  void libktxFindsThemAsLayersSlicesAndFaces(String options, int slices, int faces, int frames)
      throws Exception {
    Path file = folder.resolve("a.ktx2");
    BAKERY.files(file, VALUE, options);
    DecodedImage read = Libktx.read(file).samples();

    assertThat(List.of(read.shape().slices(), read.shape().faces(), read.shape().frames()))
        .containsExactly(slices, faces, frames);
    assertThat(read.array()).isEqualTo(joined(numbered(options)));
  }

  @Test
  void aRawVolumeIsItsSlicesEndToEnd() {
    Path file = folder.resolve("a.raw");
    BAKERY.files(file, VALUE, "size=6x5x8 depth=8");

    assertThat(file).hasBinaryContent(joined(numbered("size=6x5x8")));
  }
}
