package org.noisebake.cli.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.list;
import static org.noisebake.cli.preview.PreviewPage.eventually;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.openqa.selenium.Keys;

/** The page of {@code preview}, in Chromium. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PreviewPageTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  private final PreviewPage page = new PreviewPage();

  @AfterAll
  void closeBrowser() {
    page.close();
  }

  @Test
  void itShowsWhatBakeWritesThroughEditsASliderAndAnError(@TempDir Path folder) throws IOException {
    // More texels than one piece of a render may have.
    String text =
        """
        size: 760x700
        include: [ink.yaml]
        params: {cells: 4}
        fields: {grain: perlin(cells)}
        outputs:
          paint: mix(ink, "#ffffff", grain * 1.0)
          mask: grain
        """;
    Path ink = Files.writeString(folder.resolve("ink.yaml"), "fields: {ink: 'rgb(1, 0, 0)'}");
    Path recipe = Files.writeString(folder.resolve(MARKUP + ".yaml"), text);
    try (RunningPreview preview = new RunningPreview(recipe)) {
      page.open(preview.address);
      page.awaitState("full");
      page.find("#flat").sendKeys("1");
      int first = awaitPictureOfCommand(folder);

      Files.writeString(recipe, text.replace("1.0", "0.5"));
      int edited = awaitPictureOfCommand(folder);

      page.find("#params [type=range]").sendKeys(Keys.RIGHT, Keys.RIGHT);
      eventually(() -> assertThat(page.command()).endsWith("--set cells=6 --only paint"));
      int moved = awaitPictureOfCommand(folder);

      Files.writeString(recipe, text.replace("grain * 1.0)", "gran) # " + MARKUP));
      page.awaitState("error");
      assertThat(page.text("#error h2")).contains(MARKUP + ".yaml:6:30:", "did you mean 'grain'");
      assertThat(page.text("#error pre")).contains("gran) # " + MARKUP, "^^^^");
      assertThat(page.text("#name")).isEqualTo(MARKUP);
      assertThat(page.script("return document.images.length")).isEqualTo(0L);
      assertThat(page.hashOfFlatPicture()).isEqualTo(moved);

      Files.writeString(recipe, text);
      int mended = awaitPictureOfCommand(folder);
      assertThat(page.find("#error").isDisplayed()).isFalse();

      Files.writeString(ink, "fields: {ink: 'rgb(0, 0, 1)'}");
      int included = awaitPictureOfCommand(folder);
      assertThat(List.of(first, edited, moved, mended, included)).doesNotHaveDuplicates();

      // A value that is edited in the file wins over the slider's.
      Files.writeString(recipe, text.replace("cells: 4", "cells: 9"));
      eventually(() -> assertThat(page.command()).doesNotContain("--set"));
      assertThat(page.find("[id='set.cells']").getDomProperty("value")).isEqualTo("9");
      assertThat(page.script("return performance.getEntriesByType('resource').map(r => r.name)"))
          .asInstanceOf(list(String.class))
          .isNotEmpty()
          .allMatch(url -> url.startsWith(preview.address.toString()));
    }
    page.awaitState("gone");
    assertThat(page.text("#gone")).contains("noisebake has stopped");
  }

  @Test
  void aSlopeThatFacesTheLightIsBrighterWhicheverWayGreenPoints(@TempDir Path folder)
      throws IOException {
    // A ridge across the middle: the top half faces away, toward the light, and the bottom half us.
    String text =
        """
        size: 32
        outputs:
          albedo: rgb(%s)
          normal: {value: "normal(-abs(y - 0.5), height=0.7)", green: %s}
        """;
    Path recipe =
        Files.writeString(folder.resolve("r.yaml"), text.formatted("0.8, 0.1, 0.1", "up"));
    try (RunningPreview preview = new RunningPreview(recipe)) {
      page.open(preview.address);
      page.awaitState("full");
      eventually(() -> assertThat(farOverNear(0)).isGreaterThan(40));

      Files.writeString(recipe, text.formatted("0.1, 0.1, 0.8", "down"));
      eventually(() -> assertThat(farOverNear(2)).isGreaterThan(40));

      page.find("#lit").sendKeys(Keys.SHIFT + Keys.DOWN.toString().repeat(9));
      eventually(() -> assertThat(farOverNear(2)).isLessThan(-40));
    }
  }

  @Test
  void framesPlayAndSlicesAndFieldsCanBeProbed(@TempDir Path folder) throws IOException {
    String text =
        """
        size: 8x8x4
        frames: 2
        fields: {deep: 10 * w - 2}
        outputs:
          place: {value: "vec3(u, w, t)", format: ktx2, mips: true}
        """;
    try (RunningPreview preview =
        new RunningPreview(Files.writeString(folder.resolve("v.yaml"), text))) {
      page.open(preview.address);
      page.awaitState("full");
      eventually(() -> assertThat(page.colourAt(0.52, 0.5)).containsExactly(143, 32, 128, 255));
      eventually(() -> assertThat(page.colourAt(0.52, 0.5)).containsExactly(143, 32, 0, 255));

      page.find("#play").click();
      page.find("#frame").sendKeys(Keys.END);
      page.find("#layer").sendKeys(Keys.END);
      page.find("#flat").sendKeys(Keys.RIGHT);
      eventually(
          () ->
              assertThat(page.text("#values"))
                  .isEqualToIgnoringWhitespace("R 0.6863 175 G 0.8745 223 B 0.5020 128"));

      page.find("#wrap").click();
      eventually(() -> assertThat(page.colourAt(0.52, 0.7)).containsExactly(16, 223, 128, 255));

      page.choose("field/deep");
      page.find("#flat").sendKeys(Keys.RIGHT);
      eventually(() -> assertThat(page.text("#values")).isEqualTo("6.7500"));
    }
  }

  /** How much more of a channel the plane's far half has than its near half. */
  private int farOverNear(int channel) {
    return page.colourAt(0.5, 0.3).get(channel) - page.colourAt(0.5, 0.65).get(channel);
  }

  /** Runs the page's command in a shell, and waits for the page to show the file that it writes. */
  private int awaitPictureOfCommand(Path folder) throws IOException {
    Path baked = folder.resolve("baked.png");
    Command.of("sh", "-c", page.command() + " -o " + baked)
        .env("PATH", Checkout.path("scripts") + ":" + System.getenv("PATH"))
        .run()
        .succeeded();
    BufferedImage image = ImageIO.read(baked.toFile());
    int width = image.getWidth();
    int hash = Arrays.hashCode(image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
    eventually(() -> assertThat(page.hashOfFlatPicture()).isEqualTo(hash));
    return hash;
  }
}
