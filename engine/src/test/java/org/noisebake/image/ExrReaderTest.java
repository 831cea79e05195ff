package org.noisebake.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.FileException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.image.read.Images;
import org.noisebake.testing.Command;

/** The files are OpenImageIO's, tall enough to be read in several bands. */
class ExrReaderTest {
  private static final int WIDTH = 301;
  private static final int HEIGHT = 701;

  @TempDir static Path folder;

  private static int sample(int index) {
    return (index % 3 * 80 + index / 3 % WIDTH / 2 + index / 3 / WIDTH * 7) % 256;
  }

  @BeforeAll
  static void writeSource() {
    PngWriter writer =
        new PngWriter(folder.resolve("in.png").toFile(), new ImageInfo(WIDTH, HEIGHT, 8, false));
    for (int y = 0; y < HEIGHT; y++) {
      writer.writeRowInt(
          IntStream.range(3 * WIDTH * y, 3 * WIDTH * (y + 1)).map(ExrReaderTest::sample).toArray());
    }
    writer.end();
  }

  private static Path convert(String options) {
    Command.of("oiiotool", "in.png")
        .with((Object[]) options.split(" ", -1))
        .with("out.exr")
        .in(folder)
        .run()
        .succeeded();
    return folder.resolve("out.exr");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FLOAT | 1e-7 | -d float --compression none -o
          FLOAT | 1e-7 | -d float --compression rle -o
          FLOAT | 1e-7 | -d float --compression zips --origin -7-33 -o
          FLOAT | 1e-7 | -d float --compression piz -o
          FLOAT | 1e-7 | -d float --attrib openexr:lineOrder decreasingY -o
          FLOAT | 1e-7 | -d float --compression piz --tile 64 48 --origin +5+9 -o
          FLOAT | 1e-7 | -d float --tile 512 1024 -o
          FLOAT | 1e-7 | -d float -otex
          FLOAT | 2e-5 | -d float --compression pxr24 -o
          FLOAT | 3e-4 | -d float -d G=half -o
          HALF  | 3e-4 | -d half --compression zip -o
          HALF  | 3e-4 | -d half --compression piz --tile 32 32 -o
          """)
  void readsOtherProgramsFilesInRgbOrder(Depth depth, double precision, String options) {
    DecodedImage samples = DecodedImage.read(convert(options));

    assertThat(samples.shape()).isEqualTo(Shape.flat(WIDTH, HEIGHT, 3, depth));
    double[] values = samples.values();
    assertThat(
            IntStream.range(0, values.length)
                .mapToDouble(i -> values[i] - sample(i) / 255.0)
                .map(Math::abs)
                .max())
        .hasValueCloseTo(0.0, within(precision));
  }

  @ParameterizedTest
  @CsvSource({"b44", "b44a"})
  void decodesLossyFilesAsOpenExrDoes(String compression) {
    DecodedImage ours = DecodedImage.read(convert("-d half --compression " + compression + " -o"));
    Command.of("oiiotool", "out.exr", "--compression", "zip", "-o", "decoded.exr")
        .in(folder)
        .run()
        .succeeded();

    assertThat(ours).isEqualTo(DecodedImage.read(folder.resolve("decoded.exr")));
  }

  @Test
  void alphaFollowsBlueAndOtherChannelsFollowAlpha() {
    Path file = convert("--ch Z=5.0,A=4.0,B=3.0,G=2.0,R=1.0 --cut 1x1 -d half -o");

    assertThat(DecodedImage.read(file).values()).containsExactly(1, 2, 3, 4, 5);
  }

  @ParameterizedTest
  @CsvSource({"--dup --siappend -o, multi-part", "--compression dwaa -o, ZIP or PIZ"})
  void whatIsNotReadIsNamed(String options, String reason) {
    Path file = convert(options);

    assertThatThrownBy(() -> Images.open(file))
        .isInstanceOf(FileException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aFileThatIsCutShortIsRefused() throws IOException {
    Path file = convert("--cut 20x40 -o");
    byte[] whole = Files.readAllBytes(file);
    for (int length = 0; length < whole.length; length += 7) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> DecodedImage.read(file)).isInstanceOf(FileException.class);
    }
  }

  @ParameterizedTest
  @CsvSource({"2000000000, the limit is 131072", "131071, cut short"})
  void aHugeSizeIsRefusedOnOpening(int corner, String reason) throws IOException {
    Path file = convert("--cut 4x4 -o");
    byte[] bytes = Files.readAllBytes(file);
    String attribute = "dataWindow\0box2i\0";
    int window = new String(bytes, ISO_8859_1).indexOf(attribute) + attribute.length() + 4;
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(window + 8, corner)
        .putInt(window + 12, corner);
    Files.write(file, bytes);

    assertThatThrownBy(() -> Images.open(file))
        .isInstanceOf(NoisebakeException.class)
        .hasMessageContaining(reason);
  }
}
