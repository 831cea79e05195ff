package org.noisebake.image.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.InputException;
import org.noisebake.image.Bakery;
import org.noisebake.image.DecodedImage;
import org.noisebake.image.Libktx;

class BlockCompressionTest {
  @RegisterExtension static final Bakery BAKERY = new Bakery();

  @TempDir Path folder;

  /** A texture as it is without compression, as blocks, and as Pillow decodes those. */
  private record Textures(DecodedImage plain, DecodedImage blocks, DecodedImage decoded) {
    double psnr() {
      byte[] expected = plain.array();
      byte[] actual = decoded.array();
      int channels = Math.min(plain.shape().channels(), blocks.shape().channels());
      int texels = actual.length / 4;
      double squares = 0;
      for (int texel = 0; texel < texels; texel++) {
        for (int c = 0; c < channels; c++) {
          int miss =
              (expected[texel * plain.shape().channels() + c] & 255)
                  - (actual[4 * texel + c] & 255);
          squares += miss * miss;
        }
      }
      return 10 * Math.log10(255.0 * 255 * texels * channels / squares);
    }
  }

  private Textures bake(String expression, String options, String compress) {
    Path dds = folder.resolve("blocks.dds");
    DecodedImage blocks = BAKERY.one(dds, expression, options + " compress=" + compress);
    return new Textures(
        BAKERY.one(folder.resolve("plain.dds"), expression, options),
        blocks,
        Pillow.read(dds, blocks.shape()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          u * v + 0.3 * t | size=37x22 | BC4_UNORM_BLOCK
          u * v + 0.3 * t | size=5x1 frames=3 | BC4_UNORM_BLOCK
          u * v + 0.3 * t | size=2051x1030 | BC4_UNORM_BLOCK
          p.xz * p.y | size=21x18x7 | BC5_UNORM_BLOCK
          normal(sin(3 * u) * v, height=0.3) | size=30x27 | BC5_UNORM_BLOCK
          rgba(0.7 * p.x, 0.2 + 0.3 * t, 0.5 * p.x, p.y) | size=19 projection=cube frames=2 | BC7_SRGB_BLOCK
          p * vec3(0.2, 1, 0.5) | size=21x18x7 | BC7_UNORM_BLOCK
          """)
  void pillowDecodesEveryPictureAndLibktxFindsTheSameBlocks(
      String expression, String layout, String format) throws Exception {
    Textures textures = bake(expression, layout + " mips=true", "auto");
    Path ktx2 = folder.resolve("blocks.ktx2");
    BAKERY.files(ktx2, expression, layout + " mips=true compress=auto");

    assertThat(textures.psnr()).isGreaterThan(34);
    assertThat(Libktx.read(ktx2))
        .isEqualTo(new Libktx(textures.blocks, format, format.contains("SRGB"), false));
  }

  /**
   * The floors are half a decibel under what bc7enc_rdo's defaults reach here, its opaque alpha
   * taken as exact.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ramp(fbm(perlin(2)), "#27406b", "#c08040", "#f0f0e0") | bc7 | 57.1
          rgba(perlin(9), worley(5), perlin(7, seed=2), smoothstep(0.4, 0.6, perlin(4))) | bc7 | 40.6
          worley(6) | bc4 | 50.4
          normal(worley(6)) | bc5 | 52.3
          """)
  void qualityIsThatOfAGoodOfflineEncoder(String expression, String compress, double floor) {
    assertThat(bake(expression, "size=256", compress).psnr()).isGreaterThan(floor);
  }

  @Test
  void everyModeOfBc7DecodesToWhatWasMeant() {
    String cells = "worley(140, feature=id)";
    String colour = "fract(" + cells + " * vec3(7, 31, 101)) * 0.8 + 0.1 * white() * v";
    String alpha = "(u < 0.5) + (u >= 0.5) * mix(" + cells + ", perlin(50), v > 0.5)";
    Textures textures = bake("vec4(" + colour + ", " + alpha + ")", "size=512", "bc7");
    Set<Integer> modes = new TreeSet<>();
    for (int at = 0; at < textures.blocks.bytes().limit(); at += 16) {
      modes.add(Integer.numberOfTrailingZeros(textures.blocks.bytes().getInt(at)));
    }

    assertThat(modes).containsExactly(1, 3, 4, 5, 6, 7);
    assertThat(textures.psnr()).isGreaterThan(30.8);
  }

  /** The blocks share their texels between two lines of colour in all 65,536 ways. */
  @Test
  void everyPartitionOfBc7IsFoundAndDecodesToWhatWasMeant() {
    String block = "(floor(256 * u) + 256 * floor(256 * v))";
    String texel = "(mod(floor(1024 * u), 4) + 4 * mod(floor(1024 * v), 4))";
    String second = "mod(floor((" + block + " + 0.5) / floor(pow(2, " + texel + ") + 0.5)), 2)";
    Textures textures =
        bake("mix(vec3(white(), 0, 0), vec3(0, white(), 1), " + second + ")", "size=1024", "bc7");
    Set<Integer> sound = new TreeSet<>();
    for (int index = 0; index < 1 << 16; index++) {
      int head = textures.blocks.bytes().getInt(16 * index);
      double worst = 0;
      for (int sample = 0; sample < 64; sample++) {
        int x = index % 256 * 4 + sample / 4 % 4;
        int y = index / 256 * 4 + sample / 16;
        worst =
            Math.max(
                worst,
                Math.abs(
                    textures.plain.at(x, y, sample % 4) - textures.decoded.at(x, y, sample % 4)));
      }
      if (Integer.numberOfTrailingZeros(head) == 1 && worst < 0.1) {
        sound.add(head >> 2 & 63);
      }
    }

    assertThat(sound).hasSize(64);
  }

  @Test
  void flatBlocksAreExact() {
    String level = "(floor(16 * u) + 16 * floor(16 * v))";
    String colour = "vec4(L, mod(7 * L, 256), 255 - L, 255 - mod(L, 2) * mod(13 * L, 256)) / 255";

    assertThat(bake(colour.replace("L", level), "size=64", "bc7").psnr()).isInfinite();
    assertThat(bake(level + " / 255", "size=64", "bc7").psnr()).isInfinite();
    assertThat(bake(level + " / 255", "size=64", "bc4").psnr()).isInfinite();
  }

  @Test
  void opaqueAndClearBlocksStaySo() {
    Textures textures = bake("vec4(perlin(3), perlin(5), 0.4, v < 0.5)", "size=64", "bc7");

    for (int texel = 0; texel < 64 * 64; texel++) {
      assertThat(textures.decoded.at(texel % 64, texel / 64, 3)).isEqualTo(texel < 32 * 64 ? 1 : 0);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.png | u | compress=auto | has no block compression; use ktx2 or dds
          a.dds | uv | compress=bc4 | more channels than bc4 holds; use bc5
          a.dds | rgb(u, v, 0) | compress=bc5 | use bc7
          a.dds | u | compress=bc4 depth=16 | only depth 8
          a.dds | u | compress=bc6 | there is no compress 'bc6'
          a.dds | u | coverage=0.5 | add --mips
          a.dds | u | coverage=50 mips=true | between 0 and 1
          a.png | u | padding=4 frames=4 | add --atlas auto
          a.png | u | padding=256 frames=4 atlas=2x2 size=65536x4 | past the limit
          """)
  void keysThatCannotBeMetAreRefused(
      String name, String expression, String options, String reason) {
    assertThatThrownBy(() -> BAKERY.files(folder.resolve(name), expression, options))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
    assertThat(Files.exists(folder.resolve(name))).isFalse();
  }
}
