package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.Pixels;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.testing.Command;

class ImageInputTest {
  /** Pillow saves one mask and one picture in each way, and its own decoding of each JPEG. */
  private static final String SAVE =
      """
      from PIL import Image
      import struct, zlib
      W, H = 13, 9
      greys = [(x * 37 + y * 91) % 256 for y in range(H) for x in range(W)]
      mask = Image.new("L", (W, H))
      mask.putdata(greys)
      for mode in "L", "LA", "RGB", "RGBA":
          mask.convert(mode).save(mode + ".png")
      palette = Image.new("P", (W, H))
      palette.putpalette([255 - i // 3 for i in range(768)])
      palette.putdata([255 - grey for grey in greys])
      for name in "palette.png", "palette.bmp", "palette.tga":
          palette.save(name)
      Image.frombytes("I;16", (W, H), bytes(grey for grey in greys for _ in "hl")).save("16.png")
      mask.save("UPPER.PNG")
      mask.save("grey.tga", compression="tga_rle")
      mask.convert("RGB").save("top.TGA", orientation=1)
      mask.convert("RGB").save("rgb.bmp")
      def chunk(kind, data):
          return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
      passes = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)
      rows = [bytes([0] + greys[y * W + x:y * W + W:dx]) for x, top, dx, dy in passes for y in range(top, H, dy)]
      open("interlaced.png", "wb").write(
          open("L.png", "rb").read(8) + chunk(b"IHDR", struct.pack(">IIBBBBB", W, H, 8, 0, 0, 0, 1))
          + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b""))
      header = bytes(10 if c == "|" else ord(c) for c in "#?RADIANCE|FORMAT=32-bit_rle_rgbe||-Y 9 +X 13|")
      open("flat.hdr", "wb").write(header + bytes(part for grey in greys for part in (128, grey, 64, 130)))
      rows = [[2, 2, 0, W, 128 + W, 128, W] + greys[y * W:y * W + W] + [128 + W, 64, 128 + W, 130] for y in range(H)]
      open("runs.hdr", "wb").write(header + bytes(sum(rows, [])))
      photo = Image.merge("RGB", [Image.linear_gradient("L").rotate(90 * i) for i in range(3)]).resize((48, 32))
      photo.save("plain.jpg")
      photo.save("progressive.jpeg", progressive=True)
      photo.convert("L").save("grey.jpg")
      for name in "plain.jpg", "progressive.jpeg", "grey.jpg":
          Image.open(name).save(name + ".png")
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void saveFiles() {
    Command.of("/usr/bin/python3", "-c", SAVE).in(folder).run().succeeded();
  }

  private static String image(String name, String arguments) {
    return "image(\"" + folder.resolve(name) + "\", " + arguments + ")";
  }

  private static double grey(int x, int y) {
    return (x * 37 + y * 91) % 256 / 255.0;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "white() | scalar | png | depth=8",
        "white() | scalar | png | depth=16 sampling=vertex",
        "1000 * white() - 500 | scalar | exr | depth=float",
        "rgb(white(), u, v) | colour | png | depth=8",
        "rgb(white(), u, v) | colour | png | depth=16",
        "rgb(white(), u, v) | colour | exr | depth=half",
        "rgba(white(), u, v, max(0, 2 * white(seed=1) - 1)) | rgba | png | depth=8",
        "rgba(white(), u, v, max(0, 2 * white(seed=1) - 1)) | rgba | png | depth=16",
        "vec4(white(), u, v, white(seed=1)) | data | ktx2 | depth=16",
        "vec4(white(), u, v, white(seed=1)) | data | dds | depth=half",
        "normal(white(), height=0.02) | normal | png | depth=8",
        "normal(white(), height=0.02) | normal | png | depth=16"
      })
  void writtenBackAtItsOwnSizeAndDepthItHasTheSameSamples(
      String text, String as, String format, String options) {
    String name = "original." + format;
    String canvas = "size=301x77 format=" + format + " " + options;
    Picture.NOISEBAKE.bake(Picture.request(text, canvas).to(folder.resolve(name)));

    Pixels again = Picture.NOISEBAKE.render(Picture.request(image(name, "as=" + as), canvas));
    assertThat(again.compare(folder.resolve(name))).matches(difference -> difference.passed());
  }

  @ParameterizedTest
  @ValueSource(strings = {"scalar", "colour", "data"})
  void howAMaskWasSavedMakesNoDifference(String as) {
    float[] expected = Picture.of(image("L.png", "as=" + as), "size=20x7").values();

    for (String name :
        "LA.png RGB.png RGBA.png palette.png 16.png interlaced.png UPPER.PNG palette.bmp rgb.bmp palette.tga grey.tga top.TGA"
            .split(" ", -1)) {
      assertThat(Picture.of(image(name, "as=" + as), "size=20x7").values())
          .as(name)
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain.jpg", "progressive.jpeg", "grey.jpg"})
  void aJpegIsWithinThreeLevelsOfAnotherDecoders(String name) {
    Picture ours = Picture.of(image(name, "as=data"), "size=48x32");
    Picture theirs = Picture.of(image(name + ".png", "as=data"), "size=48x32");

    for (int i = 0; i < ours.values().length; i++) {
      assertThat(ours.values()[i]).isCloseTo(theirs.values()[i], within(3.5f / 255));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"flat.hdr", "runs.hdr"})
  void anHdrFilesColourIsLinearAndMayPassOne(String name) {
    Picture light = Picture.of(image(name, "as=colour"), "size=13x9");

    assertThat(light.largestError(0, (x, y) -> 2)).isLessThan(1e-5);
    assertThat(light.largestError(1, (x, y) -> grey(x, y) * 255 / 64)).isLessThan(1e-5);
  }

  @Test
  void outsideItRepeatsOrClampsOrIsZero() {
    String three =
        "vec3("
            + image("L.png", "as=scalar")
            + ", "
            + image("L.png", "as=scalar, wrap=clamp")
            + ", "
            + image("L.png", "as=scalar, wrap=none")
            + ")";
    Picture moved = Picture.of("offset(" + three + ", vec2(5 / 13, 0))", "size=13x9");

    assertThat(moved.largestError(0, (x, y) -> grey((x + 5) % 13, y))).isLessThan(1e-6);
    assertThat(moved.largestError(1, (x, y) -> grey(Math.min(x + 5, 12), y))).isLessThan(1e-6);
    assertThat(moved.largestError(2, (x, y) -> x < 8 ? grey(x + 5, y) : 0)).isLessThan(1e-6);
  }

  @Test
  void enlargedItIsBilinearOrNearest() {
    Picture large =
        Picture.of(
            "vec2("
                + image("L.png", "as=scalar")
                + ", "
                + image("L.png", "as=scalar, filter=nearest")
                + ")",
            "size=39x27");

    assertThat(large.at(5, 4)).isCloseTo((2 * grey(1, 1) + grey(2, 1)) / 3, within(1e-6));
    assertThat(large.largestError(1, (x, y) -> grey(x / 3, y / 3))).isLessThan(1e-6);
  }

  @Test
  void shrunkItDoesNotAlias() {
    Picture.NOISEBAKE.bake(
        Picture.request("step(0.5, fract(128 * u))", "size=256").to(folder.resolve("lines.png")));
    String lines = image("lines.png", "as=scalar");

    Picture small =
        Picture.of(
            "vec2(scale(" + lines + ", 5.3), scatter(" + lines + ", 4, by=1, size=2, count=2))",
            "size=100");
    assertThat(small.largestError(0, (x, y) -> 0.5)).isLessThan(0.05);
    assertThat(small.largestError(1, (x, y) -> 0.5)).isLessThan(0.11);
  }

  @Test
  void aParamRunsARecipeOverManyFiles() {
    String recipe = "size: 48x32\nparams: {logo: {file: none.png}}\noutputs: {out: 'image(logo)'}";
    List<String> digests = new ArrayList<>();
    Picture.NOISEBAKE.render(
        Request.yaml("sweep", recipe)
            .with(
                "sweep",
                "logo="
                    + folder.resolve("L.png")
                    + ","
                    + folder.resolve("plain.jpg")
                    + ","
                    + folder.resolve("rgb.bmp")),
        pixels -> digests.add(pixels.digest()));

    assertThat(digests.get(0)).isEqualTo(digests.get(2)).isNotEqualTo(digests.get(1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RGB.png",
        "plain.jpg",
        "progressive.jpeg",
        "grey.tga",
        "top.TGA",
        "rgb.bmp",
        "flat.hdr",
        "runs.hdr"
      })
  void aFileThatIsCutShortIsAnErrorAtItsPlace(String name) throws IOException {
    byte[] whole = Files.readAllBytes(folder.resolve(name));
    for (int length : new int[] {0, 11, whole.length / 2, whole.length - 40}) {
      Files.write(folder.resolve("cut-" + name), Arrays.copyOf(whole, length));
      assertRefused("cut-" + name);
    }
  }

  @Test
  void soIsOneThatIsMissingOrDamagedOrNoImage() throws IOException {
    byte[] png = Files.readAllBytes(folder.resolve("RGB.png"));
    png[png.length / 2] ^= 1;
    Files.write(folder.resolve("flipped.png"), png);
    Files.writeString(folder.resolve("page.png"), "<html>Not found</html>");
    Files.createDirectory(folder.resolve("folder.png"));

    List.of("missing.png", "flipped.png", "page.png", "folder.png")
        .forEach(ImageInputTest::assertRefused);
  }

  private static void assertRefused(String name) {
    Path recipe = folder.resolve("refused.yaml");
    assertThatThrownBy(
            () -> {
              Files.writeString(recipe, "size: 8\noutputs:\n  out: image(\"" + name + "\")\n");
              Picture.NOISEBAKE.bake(Request.recipe(recipe).into(folder));
            })
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("refused.yaml:3:14: ", name);
    assertThat(folder.resolve("refused_out.png")).doesNotExist();
  }
}
