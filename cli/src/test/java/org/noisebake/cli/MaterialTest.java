package org.noisebake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.Raster;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

/** {@code bake --material}. */
class MaterialTest {
  /** Its ground rises toward the top of the image. */
  private static final String RAMP =
      """
      size: 12x8
      params: {dull: 0.25}
      outputs:
        albedo: rgba(u, v, 0.5, u)
        normal: normal(1 - y, height=0.5)
        emission: u
        roughness: dull + u / 2
        metallic: rgb(v, v, v)
      """;

  @TempDir Path folder;
  private InProcess cli;

  @BeforeEach
  void writeRecipe() {
    cli = new InProcess(folder);
    cli.write("ramp.yaml", RAMP);
  }

  @Test
  void everyExampleMaterialIsWholeAndKhronosFindsNoErrorInIt() throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("bake", "--size", "256"));
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.list(Checkout.path("examples"))) {
      for (Path example : files.filter(file -> file.toString().endsWith(".yaml")).toList()) {
        String text = Files.readString(example);
        if (text.matches("(?s).*\noutputs:.*\n  (albedo|normal):.*")) {
          arguments.add(example);
        }
        if (text.contains("\n  ao:")) {
          names.add(example.getFileName().toString().replace(".yaml", ""));
        }
      }
    }
    arguments.addAll(List.of("-o", "@/maps/", "--material", "@/{recipe}.gltf"));
    Result baked = cli.run(arguments.toArray());
    List<String> materials = new ArrayList<>(materials(baked));

    assertThat(baked.err()).isEmpty();
    assertThat(names).hasSizeGreaterThanOrEqualTo(14);
    for (String name : names) {
      List<String> maps = new ArrayList<>();
      for (File file : folder.resolve("maps").toFile().listFiles()) {
        String map = file.getName().replace(name + "_", "").replace(".png", "");
        if (file.getName().startsWith(name + "_")) {
          maps.add(map);
          if (!map.equals("orm") && !file.getName().equals("brushed-metal_metallic.png")) {
            assertThat(file).size().as("%s is more than a flat colour", file).isGreaterThan(1_000);
          }
        }
      }
      assertThat(maps).as(name).contains("albedo", "normal", "roughness", "ao", "height");
    }

    // Names that mean something in JSON or in a URI stay names.
    cli.write("a \"b\\ é.yaml", RAMP);
    Path linked = Files.createDirectories(folder.resolve("far/away"));
    Files.createSymbolicLink(folder.resolve("link"), linked);
    Object[] odd = {"bake", "@/a \"b\\ é.yaml", "-o", "@/c:d #1+50%?/", "--material", "@/m/a.GLTF"};
    materials.addAll(materials(cli.run(odd)));
    cli.line("bake @/ramp.yaml -o @/maps --material @/link/ramp.gltf").succeeded();
    materials.add(linked.resolve("ramp.gltf").toString());

    Command validator = Command.of("node", Checkout.path("test-fixtures/validate-gltf.js"));
    List<String> report = validator.with(materials.toArray()).run().succeeded().lines();
    assertThat(report).noneMatch(line -> line.startsWith("error"));
    assertThat(report)
        .filteredOn(line -> line.matches("checked [1-4] images .*"))
        .hasSameSizeAs(materials);
  }

  @Test
  void ormHoldsTheSamplesOfItsPartsAndDefaultsForTheRest() throws IOException {
    cli.line("bake @/ramp.yaml -o @/ --only roughness,metallic --material @/m.gltf").succeeded();
    Raster orm = read("ramp_orm.png");
    assertThat(channel(orm, 0)).containsOnly(255);
    assertThat(channel(orm, 1)).isEqualTo(channel(read("ramp_roughness.png"), 0));
    assertThat(channel(orm, 2)).isEqualTo(channel(read("ramp_metallic.png"), 0));
    assertThat(folder.resolve("m.gltf"))
        .content()
        .contains("\"metallicRoughnessTexture\": {\"index\": 0}", "\"uri\": \"ramp_orm.png\"")
        .doesNotContain("metallicFactor", "baseColorTexture");
  }

  @Test
  void theNormalThatAReaderComputesLeansDownTheSlope() throws IOException {
    cli.line("bake @/ramp.yaml -o @/ --material @/m.gltf").succeeded();
    String gltf = Files.readString(folder.resolve("m.gltf"));
    byte[] buffer = Base64.getDecoder().decode(gltf.replaceAll("(?s).*base64,([^\"]*).*", "$1"));
    FloatBuffer floats = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    float[] corner = new float[12];
    floats.get(corner);
    // Position, normal, tangent and uv: the top left of the image is at -X and -Z, and faces +Y.
    assertThat(corner).containsExactly(-0.5f, 0, -1f / 3, 0, 1, 0, 1, 0, 0, 1, 0, 0);
    // The bitangent, Y × X, is -Z. The ground rises that way, so the normal must lean against it.
    assertThat(read("ramp_normal.png").getSample(6, 4, 1)).isEqualTo(70);
    assertThat(gltf).contains("\"alphaMode\": \"BLEND\"", "\"emissiveFactor\": [1, 1, 1]");
  }

  @Test
  void eachJobHasItsOwnMaterialWithARuleInTheDepfile() {
    String line =
        "bake @/ramp.yaml --only emission --sweep dull=0.1,0.2 --seed 7 -o @/ --depfile @/d"
            + " --incremental --material @/{recipe}_{dull}_{seed:02}.gltf";
    assertThat(cli.printed(cli.line(line)))
        .containsExactly(
            "ramp_emission_7_0.1.png",
            "ramp_0.1_07.gltf",
            "ramp_emission_7_0.2.png",
            "ramp_0.2_07.gltf");
    assertThat(folder.resolve("ramp_0.2_07.gltf"))
        .content()
        .contains("ramp_emission_7_0.2.png", "\"metallicFactor\": 0");
    assertThat(folder.resolve("d")).content().contains(cli.expand("0.2_07.gltf: @/ramp.yaml"));
    assertThat(cli.printed(cli.line(line))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --green down            | normal would have green down
          --format exr            | a glTF material takes PNG
          --seed 1..2             | put {seed} in the pattern
          --frames 2              | put {frame:04} in the pattern
          --levels stretch        | cannot pack roughness into orm with levels
          --material @/m.glb      | ends in .gltf
          --material @/{ext}.gltf | no part 'ext'
          --material @/model.gltf | is not a material that noisebake wrote
          --lock @/m.gltf         | two purposes
          --only albedo -o -      | give -o a folder or a pattern
          --only albedo --format png -o @/m.gltf | two purposes
          """)
  void whatWouldMakeAWrongMaterialIsRefusedBeforeAnyFile(String options, String error) {
    cli.write("model.gltf", "{\"asset\": {\"version\": \"2.0\"}}");
    Result refused = cli.line("bake @/ramp.yaml -o @/ --material @/m.gltf " + options);
    assertThat(refused.exited(2).err()).contains(error);
    assertThat(cli.files()).containsExactly("model.gltf");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          normal: {value: normal(u), green: down} | normal would have green down
          normal: vec3(u, v, 1)                   | normal is a vec3
          orm: u                                  | orm is a scalar
          sky: u                                  | bad writes no output named albedo
          """)
  void aRecipeThatMakesNoMaterialSaysWhy(String output, String error) {
    cli.write("bad.yaml", "outputs:\n  " + output + "\n");
    Result refused = cli.line("bake @/bad.yaml -o @/ --material @/m.gltf");
    assertThat(refused.exited(2).err()).contains(error);
  }

  @Test
  void theLinesOfABatchCannotShareAMaterial() {
    String line = "{\"recipe\": \"@/ramp.yaml\", \"seed\": %d, \"output\": \"@/\"}\n";
    cli.write("jobs.jsonl", line.formatted(1) + line.formatted(2));
    Result shared = cli.line("bake --batch @/jobs.jsonl --dry-run --material @/m.gltf");
    assertThat(shared.exited(2).err()).contains(cli.expand("an earlier line writes @/m.gltf"));
    Result apart = cli.line("bake --batch @/jobs.jsonl --dry-run --material @/{seed}.gltf");
    assertThat(apart.succeeded().out()).contains("1.gltf", "2.gltf");
    assertThat(cli.files()).containsExactly("jobs.jsonl");
  }

  private static List<String> materials(Result result) {
    return result.succeeded().lines().stream().filter(path -> !path.endsWith(".png")).toList();
  }

  private Raster read(String name) throws IOException {
    return ImageIO.read(folder.resolve(name).toFile()).getRaster();
  }

  private static int[] channel(Raster image, int channel) {
    return image.getSamples(0, 0, image.getWidth(), image.getHeight(), channel, (int[]) null);
  }
}
