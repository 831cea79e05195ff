package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.image.read.Images;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

class BakeTest {
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

  @TempDir Path folder;
  private InProcess cli;

  @BeforeEach
  void writeRecipe() {
    cli = new InProcess(folder);
    cli.write("m.yaml", InProcess.RECIPE);
  }

  private byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(folder.resolve(name));
  }

  @Test
  void printsEachPathInJobOrderAndEachSeedHasItsOwnPixels() throws IOException {
    List<String> paths =
        cli.printed(cli.line("bake @/m.yaml --seed 1..5000 --size 4 -o @/{seed}.png"));
    assertThat(paths).isEqualTo(IntStream.rangeClosed(1, 5000).mapToObj(i -> i + ".png").toList());
    assertThat(cli.files()).containsExactlyInAnyOrderElementsOf(paths);
    assertThat(cli.line("bake @/m.yaml --seed 4321 --size 4 -o -").succeeded().bytes())
        .isEqualTo(bytes("4321.png"))
        .isNotEqualTo(bytes("4320.png"));
  }

  @Test
  void givesTheSameBytesHoweverTheJobIsStated() throws IOException {
    cli.line("bake @/m.yaml --sweep k=3,5 -o @/").succeeded();
    byte[] five = bytes("m_a_5.png");
    assertThat(bytes("m_a_3.png")).isNotEqualTo(five);
    assertThat(cli.line("bake @/m.yaml --set k=5 -o -").bytes()).isEqualTo(five);
    assertThat(cli.line("bake -e value(5) --size 16 -o -").bytes()).isEqualTo(five);
    byte[] piped = InProcess.RECIPE.replace("k: 4", "k: 5").getBytes(UTF_8);
    assertThat(cli.piped(piped, "bake", "-", "-o", "-").bytes()).isEqualTo(five);
  }

  @Test
  void refusesASeamInAnyJobBeforeWritingTheFirst() {
    String waves = "bake -e 0.5+0.5*sin(tau*u*n) --size 64 --seamless -o @/ --sweep n=1,2";
    cli.line(waves + ",2.25").exited(2);
    assertThat(cli.files()).isEmpty();
    assertThat(cli.printed(cli.line(waves))).hasSize(2);
    assertThat(cli.printed(cli.line(waves + ",2.25 --seam allow"))).hasSize(3);
  }

  @Test
  void warnsOnceOfClamping() {
    String twice = "bake -e 2*u --size 16 --seed 1..3 -o @/";
    assertThat(cli.line(twice).succeeded().err().lines())
        .singleElement()
        .asString()
        .startsWith("warning: 50.0% of the expression was clamped");
    Result quiet = cli.line(twice + " --quiet").succeeded();
    assertThat(quiet.out() + quiet.err()).isEmpty();
    assertThat(cli.line("bake @/m.yaml -o @/").succeeded().err()).isEmpty();
  }

  @Test
  void keepsTheDateOfAFileWhoseBytesStayTheSame() throws IOException {
    cli.line("bake @/m.yaml -o @/a.png").succeeded();
    Files.setLastModifiedTime(folder.resolve("a.png"), LONG_AGO);
    assertThat(cli.line("bake @/m.yaml -o @/a.png --json").out())
        .contains("\"status\":\"unchanged\"");
    assertThat(Files.getLastModifiedTime(folder.resolve("a.png"))).isEqualTo(LONG_AGO);
  }

  @Test
  void rendersAgainOnlyWhatHasChanged() throws IOException {
    String bake = "bake @/m.yaml --seed 1..3 -o @/{seed}.png --incremental";
    assertThat(cli.printed(cli.line(bake))).hasSize(3);
    assertThat(cli.printed(cli.line(bake))).isEmpty();

    Path damaged = folder.resolve("2.png");
    FileTime time = Files.getLastModifiedTime(damaged);
    byte[] whole = bytes("2.png");
    byte[] flipped = whole.clone();
    flipped[flipped.length / 2] ^= 1;
    Files.setLastModifiedTime(Files.write(damaged, flipped), time);
    Files.delete(folder.resolve("3.png"));
    assertThat(cli.printed(cli.line(bake))).containsExactly("2.png", "3.png");
    assertThat(damaged).hasBinaryContent(whole);

    for (String change :
        List.of(
            "--set k=5",
            "--size 8",
            "--depth 16",
            "--seamless",
            "--region 0,0,4,4",
            "--origin 1,0",
            "--levels stretch")) {
      assertThat(cli.printed(cli.line(bake + " " + change))).as(change).hasSize(3);
      assertThat(cli.printed(cli.line(bake))).as("back from " + change).hasSize(3);
    }
    cli.write("m.yaml", InProcess.RECIPE.replace("k: 4", "k: 6"));
    assertThat(cli.printed(cli.line(bake))).hasSize(3);
  }

  @Test
  void locksFilesThatAreUpToDateWithoutADevice() {
    Object[] bake = {"bake", "m.yaml", "--seed", "1..300", "--seamless", "--incremental"};
    assertThat(Command.noisebake(bake).in(folder).run().succeeded().lines()).hasSize(300);
    Result again = Command.noisebake(bake).with("--lock", "lock").in(folder).withoutDriver().run();
    assertThat(again.succeeded().out()).isEmpty();
    assertThat(folder.resolve("lock"))
        .content()
        .hasLineCount(301)
        .contains(Images.digest(folder.resolve("m_a_77.png")) + ":png  m_a_77.png\n");
  }

  @Test
  void locksAndReportsTheFilesThatWereWrittenBeforeAFailure() throws IOException {
    Files.createDirectory(folder.resolve("3.png"));
    Result result = cli.line("bake @/m.yaml --seed 1..3 -o @/{seed}.png --lock @/lock").exited(4);
    assertThat(result.err()).contains("3.png", "it is a folder");
    assertThat(result.lines()).hasSize(2);
    assertThat(cli.files()).containsExactly("1.png", "2.png", "lock");
    assertThat(folder.resolve("lock")).content().contains("1.png", "2.png").doesNotContain("3.png");
  }

  @Test
  void exitsWithTheCodeOfTheCauseAndLeavesNoFile() {
    cli.write("bad.yaml", InProcess.RECIPE.replace("value(k)", "fbm(value(k), octave=5)"));
    assertThat(Command.noisebake("bake", "m.yaml", "bad.yaml").in(folder).run().exited(2).err())
        .startsWith("bad.yaml:4:20: ")
        .contains(
            "did you mean 'octaves'?\n  a: fbm(value(k), octave=5)\n" + " ".repeat(19) + "^^^^^^");
    assertThat(Command.noisebake("bake", "m.yaml").in(folder).withoutDriver().run().exited(3).err())
        .contains("mesa-vulkan-drivers")
        .doesNotContain("\tat ");
    assertThat(
            Command.noisebake("bake", "m.yaml", "-o", "m.yaml/out/")
                .in(folder)
                .run()
                .exited(4)
                .err())
        .startsWith("cannot write m.yaml/out/m_a.png: ")
        .hasLineCount(1);
    assertThat(cli.files()).isEmpty();
    assertThat(cli.line("bake @/none.yaml --debug").exited(4).err())
        .contains("\tat org.noisebake.");
  }

  @Test
  void isTheSameInEveryLocaleAndUnderAnyPath() throws IOException {
    cli.write("m.yaml", InProcess.RECIPE.replace("value(k)", "value(k) * 0.75"));
    List<String> options =
        List.of("--sweep", "k=1.5..2.5:2", "--levels", "FIXED", "--sampling", "VERTEX");
    String script =
        "d=$(printf 'd\\303\\251j\\303\\240 vu') && mkdir -p \"$d\" && cp m.yaml \"$d/\" &&"
            + " \"$0\" bake \"$d/m.yaml\" -o \"$d\" \"$@\" && cat \"$d/m_a_2.5.png\" >copy && rm -r \"$d\"";
    cli.line("bake @/m.yaml -o @/ " + String.join(" ", options)).succeeded();
    for (String language : List.of("tr", "de")) {
      Result result =
          Command.of("sh", "-c", script, Checkout.path("scripts/noisebake"))
              .with(options.toArray())
              .env("LC_ALL", "C")
              .env("NOISEBAKE_JAVA_OPTS", "-Duser.language=" + language)
              .in(folder)
              .run();
      assertThat(result.succeeded().lines())
          .containsExactly("déjà vu/m_a_1.5.png", "déjà vu/m_a_2.5.png");
      assertThat(folder.resolve("copy")).hasBinaryContent(bytes("m_a_2.5.png"));
    }
  }

  @Test
  void aSheetShowsCommandsThatRemakeItsThumbnails() throws IOException {
    cli.write("<it's>.yaml", InProcess.RECIPE);
    assertThat(
            cli.printed(
                cli.line("bake @/<it's>.yaml --seed 1,2 --sweep k=3,5 --size 32 --sheet @/s.html")))
        .containsExactly("s.html");
    assertThat(cli.files()).containsExactly("s.html");
    String page = Files.readString(folder.resolve("s.html"));
    assertThat(page).contains("<b>&lt;it&#39;s&gt; a, seed 2, k=5</b>").doesNotContain("<it");
    List<String> commands = all("<code>noisebake (.*?)</code>", page);
    List<String> pictures = all("base64,(.*?)\"", page);
    assertThat(pictures).hasSize(4).doesNotHaveDuplicates();
    String last = commands.get(3).replace("&#39;", "'").replace("&lt;", "<").replace("&gt;", ">");
    Result remade =
        Command.of("sh", "-c", "\"$0\" " + last + " -o -", Checkout.path("scripts/noisebake"))
            .run();
    assertThat(remade.succeeded().bytes()).asBase64Encoded().isEqualTo(pictures.get(3));
  }

  private static List<String> all(String group, String text) {
    return Pattern.compile(group)
        .matcher(text)
        .results()
        .map((MatchResult found) -> found.group(1))
        .toList();
  }
}
