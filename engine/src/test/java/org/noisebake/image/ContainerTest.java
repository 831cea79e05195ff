package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.noisebake.error.NoisebakeException;
import org.noisebake.image.read.Images;
import org.noisebake.image.write.Container;

class ContainerTest {
  @TempDir Path folder;

  /** A plane, a volume, an array and an array of cube maps, at odd sizes, in each texel format. */
  static Stream<Shape> shapes() {
    return TexelFormat.ALL.stream()
        .filter(format -> !format.srgb())
        .flatMap(
            f ->
                Stream.of(
                    new Shape(7, 1, 1, 1, 1, 1, f.channels(), f.depth(), f.compression()),
                    new Shape(5, 3, 9, 1, 1, 4, f.channels(), f.depth(), f.compression()),
                    new Shape(11, 6, 1, 1, 3, 4, f.channels(), f.depth(), f.compression()),
                    new Shape(5, 5, 1, 6, 2, 3, f.channels(), f.depth(), f.compression())));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void libktxAndOurReadersGiveBackWhatWasLaidOut(Shape shape) throws Exception {
    DecodedImage samples = DecodedImage.random(shape);
    Path ktx2 = samples.write(folder.resolve("a.ktx2"), Format.KTX2, false);

    assertThat(Libktx.read(ktx2).samples()).isEqualTo(samples);
    assertThat(DecodedImage.read(ktx2)).isEqualTo(samples);
    assertThat(DecodedImage.read(samples.write(folder.resolve("a.dds"), Format.DDS, false)))
        .isEqualTo(samples);
  }

  @ParameterizedTest
  @FieldSource("org.noisebake.image.TexelFormat#ALL")
  void descriptorsAreThoseOfLibktxButDataHasNoPrimaries(TexelFormat format) {
    Shape shape =
        new Shape(1, 1, 1, 1, 1, 1, format.channels(), format.depth(), format.compression());
    ByteBuffer header = Container.of(Format.KTX2, shape, format.srgb()).header();
    byte[] ours = new byte[header.getInt(52)];
    header.get(header.getInt(48), ours);

    byte[] theirs = Libktx.descriptor(format.vulkan());
    theirs[13] = (byte) (format.srgb() ? 1 : 0);
    assertThat(ours).isEqualTo(theirs);
  }

  @ParameterizedTest
  @CsvSource({
    "U8, true, R8G8B8A8_SRGB, true, 29",
    "U8, false, R8G8B8A8_UNORM, false, 28",
    "U16, true, R16G16B16A16_UNORM, true, 11",
    "HALF, true, R16G16B16A16_SFLOAT, false, 10"
  })
  void onlyIntegerColourIsTaggedSrgb(
      Depth depth, boolean colour, String format, boolean srgb, int dxgi) throws Exception {
    DecodedImage samples = DecodedImage.random(Shape.flat(2, 2, 4, depth));

    assertThat(Libktx.read(samples.write(folder.resolve("a.ktx2"), Format.KTX2, colour)))
        .isEqualTo(new Libktx(samples, format, srgb, false));
    assertThat(Container.of(Format.DDS, samples.shape(), colour).header().getInt(128))
        .isEqualTo(dxgi);
  }

  @Test
  void ddsKeepsEachFaceWithItsMipsAndCountsCubesNotFaces() {
    Container dds = Container.of(Format.DDS, new Shape(4, 4, 1, 6, 2, 3, 1, Depth.U8), false);

    assertThat(dds.offset(1, 0, 0)).isEqualTo(148 + 16);
    assertThat(dds.offset(0, 0, 1)).isEqualTo(148 + 21);
    assertThat(dds.offset(2, 1, 5)).isEqualTo(148 + 12 * 21 - 1);
    int[] words = new int[37];
    dds.header().asIntBuffer().get(words);
    assertThat(Arrays.copyOfRange(words, 27, 37))
        .containsExactly(0x401008, 0xfe00, 0, 0, 0, 61, 3, 4, 2, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "KTX2, 20, 2000000000, the limit is 131072",
    "KTX2, 24, 131072, cut short",
    "KTX2, 32, 2000000000, cut short",
    "KTX2, 40, 30, damaged",
    "KTX2, 44, 2, supercompressed",
    "DDS, 12, -1, the limit is 131072",
    "DDS, 140, 2000000000, cut short",
    "DDS, 128, 71, DXGI format 71"
  })
  void aHeaderThatCannotBeMetIsRefusedOnOpening(Format format, int at, int value, String reason)
      throws IOException {
    Shape shape = Shape.flat(4, 4, 4, Depth.U8);
    Path file = DecodedImage.random(shape).write(folder.resolve("image"), format, false);
    DecodedImage whole = new DecodedImage(shape, ByteBuffer.wrap(Files.readAllBytes(file)));
    whole.bytes().putInt(at, value);
    Files.write(file, whole.array());

    assertThatThrownBy(() -> Images.open(file))
        .isInstanceOf(NoisebakeException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void digestsAreWhatSha256sumPrintsForTheShapeLineAndTheSamples() {
    DecodedImage samples =
        new DecodedImage(Shape.flat(3, 1, 1, Depth.U8), ByteBuffer.wrap(new byte[] {97, 98, 99}));

    // printf '3 1 1 1 1 1 1 8\nabc' | sha256sum
    assertThat(Images.digest(samples.write(folder.resolve("a.dds"), Format.DDS, false)))
        .isEqualTo("9b03ce46440672cef12bb1f076af229440eeba468202e20d85b0bfd886b8fade");
    assertThat(Images.digest(samples.write(folder.resolve("a.RAW"), Format.RAW, false)))
        .isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  }
}
