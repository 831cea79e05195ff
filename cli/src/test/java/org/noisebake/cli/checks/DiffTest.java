package org.noisebake.cli.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.testing.Browser;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

/** All of these run with no Vulkan driver. */
class DiffTest {
  private static final String HOSTILE = "<img src=x onerror=\"alert('&')\">\u0001%s.png";

  @TempDir Path folder;

  private Result noisebake(Object... arguments) {
    return Command.noisebake(arguments).withoutDriver().in(folder).run();
  }

  /** A black 40x30 PNG whose texel at (30, 20) has this colour. */
  private void picture(String name, int rgb) throws IOException {
    BufferedImage image = new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB);
    image.setRGB(30, 20, rgb);
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    ImageIO.write(image, "png", file.toFile());
  }

  private static double number(String text, String pattern) {
    Matcher matcher = Pattern.compile(pattern.replace("#", "([-+.0-9eE]+)")).matcher(text);
    assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
    return Double.parseDouble(matcher.group(1));
  }

  @ParameterizedTest
  @CsvSource({"png, uint16, 1, 0", "png, uint8, 3, 0.11", "exr, half, 4, 0.05"})
  void agreesWithIdiff(String format, String depth, int channels, double tolerance) {
    String a = "a." + format;
    String b = "b." + format;
    Command.of("oiiotool", "--pattern", "noise:type=uniform:min=0:max=0.7", "320x240", channels)
        .with("-d", depth, "-o", a, "--pattern", "noise:type=uniform:min=0:max=0.2:seed=2")
        .with("90x50+31+17", channels, "--add", "-o", b)
        .in(folder)
        .run()
        .succeeded();
    String theirs =
        Command.of("idiff", "-fail", tolerance, "-warn", tolerance, a, b).in(folder).run().out();
    String ours = noisebake("diff", a, b, "--tolerance", tolerance).exited(1).out();

    assertThat(number(ours, ": # of 76800 texels")).isEqualTo(number(theirs, "# pixels"));
    String[][] figures = {
      {"largest error #", "Max error  = #"},
      {"mean error #", "Mean error = #"},
      {"PSNR #", "Peak SNR = #"},
      {"at x=#", "@ \\(#"},
      {", y=#", "@ \\(\\d+, #"}
    };
    for (String[] figure : figures) {
      assertThat(number(ours, figure[0]))
          .isCloseTo(number(theirs, figure[1]), withinPercentage(0.001));
    }
    assertThat(ours).contains("within x=31..120, y=17..66");
  }

  @Test
  void oneStepFailsUnlessItIsAllowed() throws IOException {
    picture("a.png", 0);
    picture("b.png", 0x000100);

    assertThat(noisebake("diff", "a.png", "b.png").exited(1).out())
        .contains("b.png: 1 of 1200 texels", "(1/255) at x=30, y=20, G");
    assertThat(noisebake("diff", "a.png", "b.png", "--tolerance", "1/255").succeeded().out())
        .contains("b.png: passed", "1 image: 1 passed");
    assertThat(
            noisebake("diff", "a.png", "b.png", "--fail-percent", 0.1, "--json").succeeded().out())
        .contains("\"status\":\"passed\"", "\"failed\":1,");
  }

  @Test
  void foldersAreComparedByNameAndReportedAsJunitXml() throws Exception {
    picture("a/deep/same.PNG", 1);
    picture("b/deep/same.PNG", 1);
    picture("a/" + HOSTILE, 1);
    picture("b/" + HOSTILE, 2);
    picture("a/lost.png", 0);
    picture("b/new.png", 0);
    Files.writeString(folder.resolve("a/notes.txt"), "not an image");
    assertThat(noisebake("diff", "a", "b").exited(1).lines())
        .endsWith("4 images: 1 passed, 1 different, 2 missing; 1 other file skipped");

    Files.writeString(folder.resolve("b/lost.png"), "version https://git-lfs.github.com/spec/v1");
    assertThat(noisebake("diff", "a", "b", "--junit", "out/junit.xml").exited(4).err())
        .contains("b/lost.png", "git lfs pull");
    var xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("out/junit.xml").toFile());
    var xpath = XPathFactory.newInstance().newXPath();
    assertThat(xpath.evaluate("concat(//testsuite/@tests, //@failures, //@errors)", xml))
        .isEqualTo("421");
    assertThat(xpath.evaluate("concat(count(//testcase), count(//failure), count(//error))", xml))
        .isEqualTo("421");
    assertThat(xpath.evaluate("//testcase[failure/@type='different']/@name", xml))
        .isEqualTo("b/" + HOSTILE.replace('\u0001', '\ufffd'));
  }

  @Test
  void theReportShowsTheDifferenceAndItsWipeMovesInChromium(@TempDir Path scratch)
      throws IOException {
    picture("a/" + HOSTILE, 0x0000ff);
    picture("b/" + HOSTILE, 0xff0000);
    noisebake("diff", "a", "b", "--report", "report.html").exited(1);

    String script =
        """
        const texel = (image, x, y) => {
          const canvas = new OffscreenCanvas(40, 30).getContext("2d");
          canvas.drawImage(image, 0, 0);
          return canvas.getImageData(x, y, 1, 1).data.join(" ");
        };
        const one = selector => document.querySelector(selector);
        const box = one(".wipe").getBoundingClientRect();
        const wipeTo = percent => {
          one("input").value = percent;
          one("input").dispatchEvent(new Event("input"));
          return texel(document.elementFromPoint(box.left + 0.75 * box.width, box.top + 9), 30, 20);
        };
        return [one("h2").textContent, document.images.length, texel(one(".heat"), 30, 20),
                texel(one(".heat"), 29, 20), wipeTo(70), wipeTo(80)].join("\\n");
        """;
    assertThat(Browser.evaluate(folder.resolve("report.html"), script, scratch).lines())
        .containsExactly(
            "b/" + HOSTILE.replace('\u0001', '\ufffd'),
            "10",
            "255 240 110 255",
            "0 0 0 255",
            "255 0 0 255",
            "0 0 255 255");
  }

  @Test
  void nothingToCompareIsNotAPassAndAReportCannotReplaceAnImage() throws IOException {
    Files.createDirectory(folder.resolve("empty"));
    picture("a.png", 0);

    assertThat(noisebake("diff", "empty", "empty").exited(2).err()).contains("no images");
    assertThat(noisebake("diff", "a.png", "a.png", "--report", "a.png").exited(2).err())
        .contains("a.png is an image's name");
  }

  @Test
  void rawFilesAreComparedSampleBySample() throws IOException {
    Files.write(folder.resolve("a.r16"), new byte[] {0, 0, 0, 0, 0, 0});
    Files.write(folder.resolve("b.r16"), new byte[] {0, 0, 0, 0, 0, 1});

    assertThat(noisebake("diff", "a.r16", "b.r16").exited(1).out())
        .contains("1 of 3 samples", "(256/65535) at sample 2");
  }

  @Test
  void hashOutlivesRecompressionAndGoesOnPastABadFile() throws IOException {
    picture("a.png", 0x123456);
    picture("other.png", 0x123457);
    Command.of("ffmpeg", "-i", "a.png", "-pred", "mixed", "-flags", "+ildct", "b.png")
        .in(folder)
        .run()
        .succeeded();
    Result result = noisebake("hash", "a.png", "absent.png", "b.png", "other.png").exited(4);

    String digest = result.out().substring(0, 64);
    assertThat(result.lines()).hasSize(3).startsWith(digest + "  a.png", digest + "  b.png");
    assertThat(result.lines().get(2)).doesNotContain(digest);
    assertThat(result.err()).isEqualTo("cannot read absent.png: No such file or directory\n");
  }
}
