package org.noisebake.cli.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.testing.Command;
import org.noisebake.testing.Driver;
import org.noisebake.testing.Result;

class VerifyTest {
  private static final String RECIPE =
      """
      size: 37x21
      params: {spot: 0}
      fields:
        grey: floor(200 * value(4)) / 255 + spot * (floor(37 * u) == 30 and floor(21 * v) == 9) / 255
      outputs:
        png: grey
        exr: {value: 'rgba(grey, u, v, 0.5)', format: exr}
        raw: {value: grey, format: raw}
        ktx2: {value: grey, format: ktx2, mips: true}
        dds: {value: grey, format: dds, mips: true}
        apng: {value: grey, format: apng}
      """;

  @TempDir Path folder;

  @BeforeEach
  void saveRecipe() throws IOException {
    Files.writeString(folder.resolve("r.yaml"), RECIPE);
  }

  private Command command(String name, Object... more) {
    return Command.noisebake(name, "r.yaml", "-o", "out/").with(more).in(folder);
  }

  private Result run(String name, Object... more) {
    return command(name, more).run();
  }

  @Test
  void aLockHoldsWhatHashPrintsAndVerifiesOnAnotherDriverWithNoFiles() throws IOException {
    List<String> files =
        command("bake", "--frames", 2, "--lock", "a.lock")
            .on(Driver.SWIFTSHADER)
            .run()
            .succeeded()
            .lines();
    Result hashes =
        Command.noisebake("hash").with(files.stream().sorted().toArray()).in(folder).run();
    assertThat(Files.readString(folder.resolve("a.lock")).replaceAll(":\\S+", ""))
        .isEqualTo("# noisebake lock 2\n" + hashes.succeeded().out());

    Files.move(folder.resolve("out"), folder.resolve("away"));
    assertThat(run("verify", "--frames", 2, "--lock", "a.lock").succeeded().lines())
        .containsExactly("9 images: 9 passed; 9 files absent");
    assertThat(folder.resolve("out")).doesNotExist();
    assertThat(
            run("verify", "--frames", 2, "--lock", "a.lock", "--only", "apng", "--set", "spot=1")
                .exited(1)
                .out())
        .contains("out/r_apng.apng: it differs from the lock");
  }

  @Test
  void oneStepInOneTexelFailsInEveryFormatAndIsLocated() {
    run("bake", "--lock", "a.lock").succeeded();
    run("verify").succeeded();

    String byFiles = run("verify", "--set", "spot=1", "--report", "r.html").exited(1).out();
    assertThat(byFiles)
        .contains("r_png.png: 1 of 777 texels", "(1/255) at x=30, y=9", "0 passed, 6 different");
    assertThat(run("verify", "--set", "spot=1", "--lock", "a.lock").exited(1).out())
        .isEqualTo(byFiles);
    assertThat(folder.resolve("r.html")).content().contains("r_dds.dds", "data:image/png");
    run("verify", "--set", "spot=1", "--only", "png,raw", "--tolerance", "1/255").succeeded();
  }

  @Test
  void aRecompressedGoldenPassesUntilATexelOfItChanges() throws IOException {
    run("bake", "--only", "png,exr").succeeded();
    Path png = folder.resolve("out/r_png.png");
    Path exr = folder.resolve("out/r_exr.exr");
    Command.of("oiiotool", exr, "--compression", "piz", "--tile", 16, 16, "-o", exr)
        .run()
        .succeeded();
    BufferedImage image = ImageIO.read(png.toFile());
    ImageIO.write(image, "png", png.toFile());
    run("verify", "--only", "png,exr").succeeded();

    image.getRaster().setSample(3, 4, 0, image.getRaster().getSample(3, 4, 0) + 1);
    ImageIO.write(image, "png", png.toFile());
    assertThat(run("verify", "--only", "png,exr").exited(1).out())
        .contains("at x=3, y=4", "1 passed");
  }

  @Test
  void anImageTooLargeToHoldIsComparedToItsLastRow() throws IOException {
    run("bake", "--only", "raw", "--size", "900x1000").succeeded();
    Path raw = folder.resolve("out/r_raw.raw");
    byte[] bytes = Files.readAllBytes(raw);
    bytes[bytes.length - 2] ^= 1;
    Files.write(raw, bytes);

    assertThat(run("verify", "--only", "raw", "--size", "900x1000").exited(1).out())
        .contains("1 of 900000 texels", "at x=899, y=999");
  }

  @Test
  void aJobWithNoFileOrNoLineIsADifferenceAndOtherLinesAreCounted() {
    run("bake", "--only", "png", "--seed", "1..3", "--lock", "a.lock").succeeded();

    assertThat(
            run("verify", "--only", "png", "--seed", "3,4", "--lock", "a.lock").exited(1).lines())
        .containsExactly(
            "out/r_png_4.png: the lock has no line for it",
            "2 images: 1 passed, 1 missing; 2 lines of the lock not checked");
    assertThat(run("verify", "--only", "png", "--seed", "3,4").exited(1).lines())
        .startsWith("out/r_png_4.png: there is no such file");
  }

  @Test
  void aBadLineOfABatchIsReportedAndTheRestGoOn() {
    run("bake", "--only", "png", "--seed", "1,2").succeeded();
    Result result =
        command("verify", "--only", "png", "--batch", "-")
            .input("{\"seed\": 1}\n{\"sede\": 9}\n{\"seed\": 2}\n")
            .run();

    assertThat(result.exited(2).err()).contains("sede");
    assertThat(result.lines()).containsExactly("3 images: 2 passed, 1 unreadable");
  }

  @Test
  void aReportCannotReplaceTheRecipeOrTheLock() {
    run("bake", "--only", "png", "--lock", "a.lock").succeeded();

    run("verify", "--junit", "r.yaml").exited(2);
    run("verify", "--lock", "a.lock", "--report", "./a.lock").exited(2);
    assertThat(folder.resolve("r.yaml")).hasContent(RECIPE);
    assertThat(folder.resolve("a.lock")).content().contains("out/r_png.png");
  }

  @Test
  void aLockHasTheSamePathsWhenTheWorkingFolderIsReachedByALink(@TempDir Path elsewhere)
      throws IOException {
    Path link = Files.createSymbolicLink(elsewhere.resolve("link"), folder);
    command("bake", "--only", "png", "--lock", link.resolve("a.lock"))
        .env("PWD", link)
        .run()
        .succeeded();

    assertThat(folder.resolve("a.lock")).content().endsWith("  out/r_png.png\n");
    Files.delete(link);
  }

  @Test
  void theLocksOfShardsMergeIntoTheLockOfOneRun() {
    run("bake", "--only", "png", "--seed", "1..5", "--lock", "whole.lock").succeeded();
    run("bake", "--only", "png", "--seed", "1..5", "--lock", "1.lock", "--shard", "1/2")
        .succeeded();
    run("bake", "--only", "png", "--seed", "1..5", "--lock", "2.lock", "--shard", "2/2")
        .succeeded();
    Command.noisebake("merge", "2.lock", "1.lock", "--lock", "merged.lock")
        .in(folder)
        .run()
        .succeeded();

    assertThat(folder.resolve("merged.lock")).hasSameBinaryContentAs(folder.resolve("whole.lock"));
  }
}
