package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngWriter;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.FileException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.image.read.Images;
import org.noisebake.testing.Command;

class PngReaderTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1,1", "2,1", "4,1", "8,1", "8,2", "8,3", "8,4", "16,1", "16,2", "16,3", "16,4"})
  void readsEveryDepthAndColourTypeUnderEveryFilter(int bits, int channels) {
    for (FilterType filter : FilterType.getAllStandard()) {
      Path file = folder.resolve(filter + ".png");
      PngWriter writer =
          new PngWriter(
              file.toFile(), new ImageInfo(13, 9, bits, channels % 2 == 0, channels < 3, false));
      writer.setFilterType(filter);
      writer.setIdatMaxSize(17);
      int[] samples = new Random(bits).ints(13L * 9 * channels, 0, 1 << bits).toArray();
      for (int y = 0; y < 9; y++) {
        writer.writeRowInt(Arrays.copyOfRange(samples, y * 13 * channels, (y + 1) * 13 * channels));
      }
      writer.end();

      assertThat(DecodedImage.read(file).values())
          .isEqualTo(Arrays.stream(samples).mapToDouble(s -> s / ((1 << bits) - 1.0)).toArray());
    }
  }

  @Test
  void aTransparentColourBecomesAlpha() {
    Path file = folder.resolve("key.png");
    PngWriter writer = new PngWriter(file.toFile(), new ImageInfo(2, 1, 16, false));
    writer.getMetadata().createTRNSChunk().setRGB(0, 0, 0);
    writer.writeRowInt(new int[] {0, 0, 0, 0, 65535, 0});
    writer.end();

    assertThat(DecodedImage.read(file).values()).containsExactly(0, 0, 0, 0, 0, 1, 0, 1);
  }

  @ParameterizedTest
  @CsvSource({"1,1,1", "1,9,5", "2,3,2", "4,17,11", "8,4,19"})
  void readsInterlacedPalettesWithAlpha(int bits, int width, int height) throws IOException {
    Random random = new Random(bits);
    int[] colours = random.ints(1 << bits).toArray();
    IndexColorModel palette = new IndexColorModel(bits, colours.length, colours, 0, true, -1, 0);
    int type = bits == 8 ? BufferedImage.TYPE_BYTE_INDEXED : BufferedImage.TYPE_BYTE_BINARY;
    BufferedImage image = new BufferedImage(width, height, type, palette);
    int[] entries = random.ints((long) width * height, 0, colours.length).toArray();
    image.getRaster().setPixels(0, 0, width, height, entries);
    Path file = folder.resolve("palette.png");
    var writer = ImageIO.getImageWritersByFormatName("png").next();
    try (var out = ImageIO.createImageOutputStream(file.toFile())) {
      ImageWriteParam interlaced = writer.getDefaultWriteParam();
      interlaced.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), interlaced);
    }

    ByteBuffer rgba = ByteBuffer.allocate(4 * entries.length);
    Arrays.stream(entries).forEach(entry -> rgba.putInt(Integer.rotateLeft(colours[entry], 8)));
    assertThat(DecodedImage.read(file))
        .isEqualTo(new DecodedImage(Shape.flat(width, height, 4, Depth.U8), rgba.flip()));
  }

  @ParameterizedTest
  @CsvSource({"rgba, 4, U8", "rgb24, 3, U8", "rgba64le, 4, U16", "gray, 1, U8"})
  void putsTogetherAnAnimationThatStoresOnlyWhatChanges(String pixels, int channels, Depth depth)
      throws IOException {
    Shape shape = new Shape(24, 20, 1, 1, 6, 1, channels, depth);
    byte[] frames = DecodedImage.random(shape).array();
    int frameBytes = (int) shape.imageBytes();
    for (int frame = 1; frame < shape.frames(); frame++) {
      int from = frame % 2 == 0 ? 0 : frame - 1;
      System.arraycopy(frames, from * frameBytes, frames, frame * frameBytes, frameBytes);
      for (int texel : new int[] {30 + frame, 200 + 25 * frame}) {
        int at = frame * frameBytes + texel * shape.texelBytes();
        Arrays.fill(frames, at, at + shape.texelBytes(), (byte) -1);
      }
    }
    Files.write(folder.resolve("frames.raw"), frames);
    Command.of("ffmpeg", "-f", "rawvideo", "-pix_fmt", pixels, "-s", "24x20", "-i", "frames.raw")
        .with("a.apng")
        .in(folder)
        .run()
        .succeeded();

    assertThat(Files.size(folder.resolve("a.apng"))).isLessThan(3L * frameBytes);
    assertThat(DecodedImage.read(folder.resolve("a.apng")))
        .isEqualTo(new DecodedImage(shape, ByteBuffer.wrap(frames)));
  }

  @Test
  void noDamagedByteAndNoCutGivesOtherSamples() throws IOException {
    byte[] good = small();
    int beforeEnd = good.length - 12;
    Path file = folder.resolve("bad.png");
    for (int at = 0; at < beforeEnd; at++) {
      byte[] flipped = good.clone();
      flipped[at] ^= 0x10;
      for (byte[] bad : new byte[][] {flipped, Arrays.copyOf(good, at)}) {
        Files.write(file, bad);
        assertThatThrownBy(() -> DecodedImage.read(file), "byte %d", at)
            .isInstanceOf(FileException.class)
            .hasMessageContaining("bad.png");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"2000000000, the limit is 131072", "131072, too short to hold the 131072x131072"})
  void aHugeSizeIsRefusedOnOpening(int side, String reason) throws IOException {
    byte[] bytes = small();
    ByteBuffer png = ByteBuffer.wrap(bytes).putInt(16, side).putInt(20, side).put(28, (byte) 1);
    CRC32 crc = new CRC32();
    crc.update(bytes, 12, 17);
    png.putInt(29, (int) crc.getValue());
    Path file = Files.write(folder.resolve("huge.png"), bytes);

    assertThatThrownBy(() -> Images.open(file))
        .isInstanceOf(NoisebakeException.class)
        .hasMessageContaining(reason);
  }

  private byte[] small() throws IOException {
    Path file = folder.resolve("small.png");
    ImageIO.write(new BufferedImage(5, 4, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    return Files.readAllBytes(file);
  }
}
