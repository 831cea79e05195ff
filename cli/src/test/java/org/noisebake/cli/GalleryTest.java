package org.noisebake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

class GalleryTest {
  @TempDir Path folder;

  /** MaterialTest bakes the others, which are the materials. */
  static List<Path> recipes() throws IOException {
    List<Path> recipes = new ArrayList<>();
    for (Path recipe : recipesIn("examples")) {
      if (!Files.readString(recipe).contains("\n  ao:")) {
        recipes.add(recipe);
      }
    }
    return recipes;
  }

  /** A seam, or a clamp that the recipe did not mean, would show on standard error. */
  @ParameterizedTest
  @MethodSource("recipes")
  void anExampleBakesWithoutAWarning(Path recipe) {
    Result result = Command.noisebake("bake", recipe).in(folder).run().succeeded();

    assertThat(result.err()).isEmpty();
    assertThat(result.lines())
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(folder.resolve(file).toFile())
                    .size()
                    .as("%s is more than a flat colour", file)
                    .isGreaterThan(20_000));
  }

  @Test
  void aPrintedExampleNeedsNoLibraryAndHasTheSamePixels() {
    InProcess cli = new InProcess(folder);
    byte[] printed = cli.line("examples bricks").succeeded().bytes();
    cli.piped(printed, "bake", "-", "--size", "32", "--only", "albedo", "-o", "@/printed.png")
        .succeeded();
    bake("bricks", "--size 32 --only albedo -o @/original.png");

    assertThat(folder.resolve("printed.png"))
        .hasSameBinaryContentAs(folder.resolve("original.png"));
  }

  @ParameterizedTest
  @CsvSource({"fire, flame", "shockwave, ring"})
  void anEffectIsClearAtTheEdgesOfEveryFrame(String name, String output) throws IOException {
    bake(name, "--size 64 --no-atlas --format png --only " + output + " -o @/");

    List<String> frames = new InProcess(folder).files();
    assertThat(frames).hasSizeGreaterThanOrEqualTo(16);
    for (String frame : frames) {
      Raster texels = ImageIO.read(folder.resolve(frame).toFile()).getRaster();
      for (int edge : new int[] {0, 63}) {
        assertThat(texels.getSamples(0, edge, 64, 1, 3, new int[64])).as(frame).containsOnly(0);
        assertThat(texels.getSamples(edge, 0, 1, 64, 3, new int[64])).as(frame).containsOnly(0);
      }
    }
  }

  @Test
  void theTerrainsSplatWeightsAddUpToOne() throws IOException {
    bake("terrain", "--size 65 --only splat --depth 8 -o @/splat.raw");

    byte[] weights = Files.readAllBytes(folder.resolve("splat.raw"));
    assertThat(weights).hasSize(65 * 65 * 4);
    for (int texel = 0; texel < weights.length; texel += 4) {
      int sum = IntStream.range(texel, texel + 4).map(i -> Byte.toUnsignedInt(weights[i])).sum();
      assertThat(sum).isBetween(253, 257);
    }
  }

  @Test
  void theGalleryShowsEveryExampleAsItIs() throws IOException {
    String page = Files.readString(Checkout.path("docs/gallery.md"));
    for (String path : List.of("examples", "examples/lib")) {
      for (Path recipe : recipesIn(path)) {
        assertThat(page.contains(Files.readString(recipe)))
            .as("%s has changed: run scripts/gallery", recipe)
            .isTrue();
      }
    }
  }

  private void bake(String example, String options) {
    List<Object> arguments = new ArrayList<>(List.of(options.split(" ", -1)));
    arguments.addAll(0, List.of("bake", Checkout.path("examples/" + example + ".yaml")));
    new InProcess(folder).run(arguments.toArray()).succeeded();
  }

  private static List<Path> recipesIn(String path) throws IOException {
    try (Stream<Path> files = Files.list(Checkout.path(path))) {
      return files.filter(file -> file.toString().endsWith(".yaml")).sorted().toList();
    }
  }
}
