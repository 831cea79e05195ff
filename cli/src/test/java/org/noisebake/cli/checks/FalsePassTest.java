package org.noisebake.cli.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.cli.InProcess;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;

/** Changes that a check must notice. */
class FalsePassTest {
  @TempDir Path folder;
  private InProcess cli;

  @BeforeEach
  void writeRecipe() {
    cli = new InProcess(folder);
    cli.write("m.yaml", InProcess.RECIPE);
  }

  private void cut(String name, int bytes) throws IOException {
    byte[] whole = Files.readAllBytes(folder.resolve(name));
    Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length - bytes));
  }

  @Test
  void aFileThatIsThereMustMatchTheLockAndOnlyHashNeedsThemAll() throws IOException {
    String jobs = " @/m.yaml --size 128 --seed 1..4 -o @/{seed}.png --lock @/n.lock";
    cli.line("bake" + jobs).succeeded();
    Command check = Command.noisebake("hash", "--check", folder.resolve("n.lock")).withoutDriver();
    assertThat(check.run().succeeded().lines()).containsExactly("4 images: 4 passed");
    Files.move(folder.resolve("1.png"), folder.resolve("away"));
    assertThat(cli.line("verify" + jobs).succeeded().lines())
        .containsExactly("4 images: 4 passed; 1 file absent");
    assertThat(cli.line("hash --check @/n.lock").exited(1).out())
        .contains("1.png: there is no such file");

    Files.write(folder.resolve("2.png"), Files.readAllBytes(folder.resolve("away")));
    cut("3.png", 20);
    assertThat(cli.line("verify" + jobs).exited(1).out())
        .contains(
            "2.png: the render matches the lock, but the file does not",
            "largest error",
            "cut short")
        .endsWith("4 images: 2 passed, 2 different; 1 file absent\n");
    assertThat(cli.line("hash --check @/n.lock").exited(1).lines())
        .endsWith("4 images: 1 passed, 2 different, 1 missing");
    cli.write("none.lock", "# noisebake lock 2\n");
    cli.line("hash --check @/none.lock").exited(2);
  }

  @Test
  void everyFileIsJudgedWhenManyDifferInTheirBytes() throws IOException {
    String jobs = " @/m.yaml --size 128 --seed 1..60 -o @/{seed}.png";
    cli.line("bake" + jobs + " --depth 16").succeeded();
    cli.line("bake" + jobs.replace("60", "4")).succeeded();
    assertThat(cli.line("verify" + jobs).exited(1).lines())
        .endsWith("60 images: 4 passed, 56 different");
    cli.line("verify" + jobs + " --tolerance 1/255").succeeded();
    Files.write(folder.resolve("3.png"), new byte[1], StandardOpenOption.APPEND);
    cli.line("verify" + jobs.replace("60", "4")).succeeded();
  }

  @Test
  void linesThatNoJobMakesAreCountedFailedAndPruned() {
    String jobs = " @/m.yaml -o @/ --lock @/n.lock --frames ";
    cli.line("bake" + jobs + "8").succeeded();
    assertThat(cli.line("verify" + jobs + "4").succeeded().lines())
        .containsExactly("4 images: 4 passed; 4 lines of the lock not checked");
    assertThat(cli.line("verify" + jobs + "4 --complete").exited(1).out())
        .contains("m_a_0007.png: no job makes it", "4 passed, 4 missing");
    cli.line("verify" + jobs + "8 --complete --shard 2/3").succeeded();
    cli.line("bake" + jobs + "4 --prune --dry-run").succeeded();
    assertThat(folder.resolve("n.lock")).content().hasLineCount(9);
    cli.line("bake" + jobs + "4 --prune --shard 1/2").succeeded();
    cli.line("verify" + jobs + "4 --complete").succeeded();
    assertThat(folder.resolve("m_a_0007.png")).exists();
    cli.line("bake @/m.yaml -o @/ --prune").exited(2);
    cli.line("verify @/m.yaml -o @/ --complete").exited(2);
  }

  @Test
  void aBatchPrunesOnlyWhenItKnowsEveryLine() {
    String batch = "bake @/m.yaml -o @/ --lock @/n.lock --prune --batch @/jobs --shard 1/2";
    cli.line("bake @/m.yaml -o @/ --lock @/n.lock --seed 1..3").succeeded();
    for (String lines : List.of("", "{\"seed\": 1}\n{\"sede\": 2}\n")) {
      cli.write("jobs", lines);
      cli.line(batch).succeeded();
      assertThat(folder.resolve("n.lock")).content().hasLineCount(4);
    }
    cli.write("jobs", "{\"seed\": 1}\n{\"seed\": 2}\n");
    cli.line(batch).succeeded();
    assertThat(folder.resolve("n.lock")).content().hasLineCount(3).contains("m_a_2.png");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.png  | -e vec3(1,0,0)          | -e rgb(1,0,0)      | the colour tags differ
          a.ktx2 | -e rgba(1,0,0,1)        | -e vec4(1,0,0,1)   | the colour tags differ
          a.dds  | -e vec4(1,0,0,1)        | -e rgba(1,0,0,1)   | the colour tags differ
          a.apng | -e 1 --frames 2 --loop  | -e 1 --frames 2    | the animations differ
          a.r16  | -e 1 --size 64x16       | -e 1 --size 32x32  |
          """)
  void equalPixelsUnderOtherTagsDiffer(String name, String baked, String changed, String byFile)
      throws IOException {
    String file = " --size 128 -o @/" + name + " ";
    cli.line("bake --lock @/n.lock" + file + baked).succeeded();
    cli.line("verify --lock @/n.lock" + file + baked).succeeded();
    if (byFile != null) {
      assertThat(cli.line("verify" + file + changed).exited(1).out())
          .contains(byFile, "texels are equal");
      cli.line("bake" + file + changed).succeeded();
      cli.line("hash --check @/n.lock").exited(1);
    }
    Files.delete(folder.resolve(name));
    assertThat(cli.line("verify --lock @/n.lock" + file + changed).exited(1).out())
        .contains("its pixels are those of the lock");
  }

  @Test
  void aLockOfVersion1IsReadVerifiedAndUpdated() throws IOException {
    for (String name : List.of("old.yaml", "noisebake.lock")) {
      Files.copy(Checkout.path("test-fixtures/lock1/" + name), folder.resolve(name));
    }
    Path lock = folder.resolve("noisebake.lock");
    String old = Files.readString(lock);
    String jobs = " @/old.yaml -o @/baked/";
    String verify = "verify" + jobs + " --lock @/noisebake.lock --complete";
    assertThat(old).startsWith("# noisebake lock 1\n").hasLineCount(11);
    cli.line(verify).succeeded();
    cli.line(verify + " --size 8x12").exited(1);
    cli.line("bake" + jobs).succeeded();
    cli.line("hash --check @/noisebake.lock").succeeded();

    cli.line("bake" + jobs + " --lock @/noisebake.lock --only colour").succeeded();
    assertThat(lock)
        .hasContent(
            old.replace("lock 1", "lock 2")
                .replace("  baked/old_colour", ":apng,colour,loop  baked/old_colour"));
    cli.line(verify).succeeded();
  }

  @ParameterizedTest
  @CsvSource({
    "verify -e u+, expected a number",
    "verify @/m.yaml --lock @/absent, No such file",
    "diff @/x @/., no images"
  })
  void theReportsOfAnEarlierRunDoNotOutliveAFailure(String failing, String reason) {
    String reports = " --junit @/v.xml --report @/v.html";
    cli.line("diff @/m.yaml @/m.yaml" + reports).succeeded();
    assertThat(cli.line(failing + reports).exit()).isGreaterThan(1);
    assertThat(folder.resolve("v.xml")).content().contains("errors=\"1\"", reason);
    assertThat(folder.resolve("v.html")).content().contains(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.tga", "x.JPG", "deep/x.tif", "h.bytes"})
  void anImageThatIsNotReadIsComparedAsBytes(String name) {
    for (String side : List.of("A/", "B/")) {
      cli.write(side + name, "same");
      cli.write(side + "notes.txt", side);
      cli.write(side + ".git/index.pack", side);
    }
    assertThat(cli.line("diff @/A @/B").succeeded().lines())
        .containsExactly("1 image: 1 passed; 2 other files skipped");
    cli.write("B/" + name, "sane");
    assertThat(cli.line("diff @/A @/B --tolerance 0.5").exited(1).out()).contains("from byte 2");
  }

  @Test
  void anEmptyPathIsNotTheCurrentFolder() {
    assertThat(cli.run("diff", "", "").exited(2).err()).contains("empty");
    cli.run("verify", "@/m.yaml", "--lock", "").exited(2);
    cli.run("hash", "").exited(2);
  }

  @Test
  void aToleranceOfOneIsForFloatsOnly() {
    for (String name : List.of("0.png", "1.png", "0.exr", "1.exr")) {
      cli.line("bake --size 4 -e " + name.charAt(0) + " -o @/" + name).succeeded();
    }
    for (String command :
        List.of(
            "diff @/0.png @/1.png", "diff @/0.png @/0.png", "verify --size 4 -e 0 -o @/0.png")) {
      assertThat(cli.line(command + " --tolerance 1").exited(2).err()).contains("1/255");
    }
    cli.line("diff @/0.exr @/1.exr --tolerance 1").succeeded();
  }

  @Test
  void anExrIsComparedByItsWindowsAndTheNamesOfItsChannels() {
    String variants =
        "--pattern noise:type=uniform 40x40 3 -d float -o rgb.exr"
            + " rgb.exr --origin +3+0 -o moved.exr"
            + " rgb.exr --fullsize 50x40 -o framed.exr"
            + " rgb.exr --chnames diffuse.R,diffuse.G,diffuse.B -o layer.exr"
            + " rgb.exr --chnames diffuse.B,diffuse.G,diffuse.R -o swapped.exr"
            + " rgb.exr --chnames gloss.R,gloss.G,gloss.B -o gloss.exr"
            + " rgb.exr --chnames X,Y,Z -o xyz.exr"
            + " rgb.exr --ch R,G -o rg.exr --chnames R,B -o rb.exr"
            + " rgb.exr --compression b44 -o b44.exr";
    Command.of("oiiotool").with((Object[]) variants.split(" ")).in(folder).run().succeeded();
    cli.line("diff @/rgb.exr @/layer.exr").succeeded();
    String[][] differing = {
      {"rgb", "moved", "the windows differ"},
      {"rgb", "framed", "the windows differ"},
      {"rgb", "swapped", "1600 of 1600 texels"},
      {"layer", "swapped", "1600 of 1600 texels"},
      {"layer", "gloss", "the channels differ"},
      {"rgb", "xyz", "the channels differ"},
      {"rg", "rb", "1600 of 1600 texels"}
    };
    for (String[] pair : differing) {
      assertThat(
              cli.line("diff @/" + pair[0] + ".exr @/" + pair[1] + ".exr --report @/r.html")
                  .exited(1)
                  .out())
          .contains(pair[2]);
    }
    assertThat(cli.line("diff @/rgb.exr @/b44.exr").exited(4).err()).contains("B44");
  }

  @ParameterizedTest
  @CsvSource({
    "a.png, 12",
    "a.png, 1",
    "a.apng --frames 2, 12",
    "a.exr, 1",
    "a.ktx2 --mips, 1",
    "a.dds --mips, 1"
  })
  void aFileThatIsCutShortIsUnreadable(String output, int bytes) throws IOException {
    String name = output.split(" ", -1)[0];
    cli.line("bake @/m.yaml --size 128 -o @/" + output).succeeded();
    cut(name, bytes);
    cli.line("diff @/" + name + " @/" + name).exited(4);
    cli.line("hash @/" + name).exited(4);
    cli.line("verify @/m.yaml --size 128 -o @/" + output).exited(4);
  }

  @Test
  void aSeamThatWasAllowedIsRefusedByTheNextIncrementalRun() {
    String bake = "bake -e u --size 16 --seamless --incremental -o @/";
    cli.line(bake + " --seam allow").succeeded();
    assertThat(cli.line(bake).exited(2).err()).contains("seam");
  }
}
