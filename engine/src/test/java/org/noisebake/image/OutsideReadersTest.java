package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ar.com.hjg.pngj.ImageLineInt;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.noisebake.image.write.Dds;
import org.noisebake.testing.Command;

/** Other people's readers give back the samples that the raw float output predicts. */
class OutsideReadersTest {
  private static final int WIDTH = 37;
  private static final int HEIGHT = 35;
  private static final String SIZE = "size=" + WIDTH + "x" + HEIGHT;

  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  /** The vectors leave 0..1, so that they are clamped at integer depths and not at float ones. */
  enum Value {
    SCALAR("2 * value(5) - 0.5", 1),
    VEC2("vec2(2 * value(5) - 0.5, u)", 2),
    VEC3("vec3(2 * value(5) - 0.5, u, v)", 3),
    VEC4("vec4(2 * value(5) - 0.5, u, v, u * v)", 4),
    COLOUR("rgb(value(5), u, v)", 3),
    TRANSLUCENT("rgba(value(5), u, v, u * v)", 4),
    NORMAL("normal(value(5), height=0.3)", 3);

    final String expression;
    final int size;

    Value(String expression, int size) {
      this.expression = expression;
      this.size = size;
    }

    boolean isColour() {
      return this == COLOUR || this == TRANSLUCENT;
    }
  }

  static Stream<Arguments> files() {
    List<Arguments> files = new ArrayList<>();
    for (Value value : Value.values()) {
      for (Format format : Format.values()) {
        for (Depth depth : format.depths()) {
          boolean plain = value.ordinal() <= Value.VEC4.ordinal();
          if (plain || (format != Format.APNG && format != Format.RAW && format != Format.DDS)) {
            files.add(Arguments.of(value, format, depth));
          }
        }
      }
    }
    return files.stream();
  }

  @ParameterizedTest
  @MethodSource("files")
  void giveThePredictedSamples(Value value, Format format, Depth depth) throws Exception {
    Path reference = folder.resolve("reference.r32");
    BAKERY.files(reference, value.expression, SIZE);
    double[] floats = raw(reference, value.size, Depth.FLOAT);
    Path file = folder.resolve("image." + format.name().toLowerCase(Locale.ROOT));
    BAKERY.files(file, value.expression, SIZE + " depth=" + depth);
    int channels = format.channels(value.size);

    double[] read =
        switch (format) {
          case PNG -> pngj(file, value);
          case APNG -> ffmpeg(file, channels, depth);
          case EXR -> openImageIo(file, channels, depth);
          case RAW -> raw(file, channels, depth);
          case KTX2 -> libktx(file, value, depth);
          case DDS -> dds(file, channels, depth);
        };
    assertThat(read).hasSize(WIDTH * HEIGHT * channels);
    for (int i = 0; i < read.length; i++) {
      int texel = i / channels * value.size;
      double[] components = Arrays.copyOfRange(floats, texel, texel + value.size);
      double expected = predict(components, i % channels, value, format, depth);
      if (!(Math.abs(read[i] - expected) <= rounding(expected, value, format, depth))) {
        throw new AssertionError("sample " + i + " is " + read[i] + ", not " + expected);
      }
    }
    if (format != Format.RAW) {
      assertThat(DecodedImage.read(file).values()).containsExactly(read, within(1e-9));
    }
  }

  private static double predict(
      double[] raw, int channel, Value value, Format format, Depth depth) {
    if (channel >= raw.length) {
      return channel == 3 ? 1 : 0;
    }
    double v = raw[channel];
    if (depth.isFloat()) {
      return value == Value.TRANSLUCENT && format == Format.EXR && channel < 3 ? v * raw[3] : v;
    } else if (value.isColour() && channel < 3) {
      v = v <= 0.0031308 ? 12.92 * v : 1.055 * Math.pow(v, 1 / 2.4) - 0.055;
    }
    return Math.max(0, Math.min(1, v));
  }

  /** Half a step, and float32's own error. OpenImageIO prints nine decimals. */
  private static double rounding(double expected, Value value, Format format, Depth depth) {
    double arithmetic = value.isColour() ? 2e-6 : 1.2e-7;
    return switch (depth) {
      case U8 -> 0.5 / 255 + arithmetic;
      case U16 -> 0.5 / 65535 + arithmetic;
      case HALF -> Math.scalb(1.0, Math.max(-14, Math.getExponent(expected)) - 11) + arithmetic;
      case FLOAT -> format != Format.EXR ? 0 : value.isColour() ? 1.2e-7 : 1e-9;
    };
  }

  private static double[] values(byte[] bytes, int from, int channels, Depth depth) {
    ByteBuffer samples = ByteBuffer.wrap(bytes).position(from).slice();
    return new DecodedImage(Shape.flat(WIDTH, HEIGHT, channels, depth), samples).values();
  }

  private static double[] raw(Path file, int channels, Depth depth) throws IOException {
    return values(Files.readAllBytes(file), 0, channels, depth);
  }

  private static double[] pngj(Path file, Value value) {
    String chunks = Command.of("pngcheck", "-v", file).run().succeeded().out();
    assertThat(chunks.contains("chunk sRGB")).isEqualTo(value.isColour());
    assertThat(chunks).doesNotContain("tIME", "tEXt", "iCCP");
    assertThat(value.isColour() || !chunks.contains("gAMA")).isTrue();
    var reader = new ar.com.hjg.pngj.PngReader(file.toFile());
    double max = (1 << reader.imgInfo.bitDepth) - 1;
    DoubleStream.Builder values = DoubleStream.builder();
    while (reader.hasMoreRows()) {
      Arrays.stream(((ImageLineInt) reader.readRow()).getScanline())
          .forEach(s -> values.add(s / max));
    }
    reader.end();
    return values.build().toArray();
  }

  private static double[] ffmpeg(Path file, int channels, Depth depth) {
    String[] layouts =
        depth == Depth.U8
            ? new String[] {"gray", "", "rgb24", "rgba"}
            : new String[] {"gray16le", "", "rgb48le", "rgba64le"};
    Command decode = Command.of("ffmpeg", "-i", file, "-frames:v", 1, "-f", "rawvideo");
    byte[] bytes = decode.with("-pix_fmt", layouts[channels - 1], "-").run().succeeded().bytes();
    return values(bytes, 0, channels, depth);
  }

  private static double[] openImageIo(Path file, int channels, Depth depth) {
    assertThat(Command.of("exrheader", file).run().succeeded().out())
        .contains(depth == Depth.HALF ? "16-bit floating-point" : "32-bit floating-point", "zip");
    List<String> lines =
        Command.of("oiiotool", "--info", "-v", "--dumpdata", file).run().succeeded().lines();
    assertThat(lines)
        .contains(
            "    channel list: " + List.of("Y", "R, G", "R, G, B", "R, G, B, A").get(channels - 1));
    return lines.stream()
        .filter(line -> line.contains("Pixel ("))
        .flatMap(line -> Stream.of(line.substring(line.indexOf(':') + 2).strip().split(" ", -1)))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  private static double[] libktx(Path file, Value value, Depth depth) throws Exception {
    Libktx ktx = Libktx.read(file);
    assertThat(ktx.format().endsWith("_SRGB")).isEqualTo(value.isColour() && depth == Depth.U8);
    assertThat(ktx.premultiplied()).isFalse();
    return ktx.samples().values();
  }

  /** ffmpeg knows only the four-channel integer formats, which it passes on as they are. */
  private static double[] dds(Path file, int channels, Depth depth) throws IOException {
    if (channels < 4 || depth.isFloat()) {
      return values(Files.readAllBytes(file), Dds.HEADER_BYTES, channels, depth);
    }
    Command decode = Command.of("ffmpeg", "-i", file, "-f", "rawvideo", "-");
    return values(decode.run().succeeded().bytes(), 0, channels, depth);
  }
}
