package org.noisebake.cli.preview;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.noisebake.testing.Browser;
import org.noisebake.testing.Command;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverCommandExecutor;

/** The preview's page in headless Chromium, used with a real pointer and keyboard. */
final class PreviewPage implements AutoCloseable {
  private static final long PATIENCE_NANOS = 60_000_000_000L;
  private static final long POLL_NANOS = 50_000_000;

  private final RemoteWebDriver driver;

  PreviewPage() {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    // With no GPU, WebGL is drawn by SwiftShader, which must be asked for.
    options.addArguments(Browser.flags()).addArguments("--enable-unsafe-swiftshader");
    // Given its driver, Selenium looks for none on the network.
    var service =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    driver = new RemoteWebDriver(new DriverCommandExecutor(service), options);
  }

  void open(URI address) {
    driver.get(address.toString());
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  String command() {
    return String.valueOf(find("#command").getDomProperty("value"));
  }

  /** Clicks a view in the list, such as {@code output/albedo}. */
  void choose(String view) {
    find("label:has([value='" + view + "'])").click();
  }

  Object script(String body, Object... arguments) {
    return Objects.requireNonNull(driver.executeScript(body, arguments));
  }

  /** The hash, as {@code Arrays.hashCode} makes it, of the flat picture's ARGB pixels. */
  int hashOfFlatPicture() {
    String body =
        """
        const canvas = document.getElementById("flat");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        let hash = 1;
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + 3]) hash = (Math.imul(31, hash) + ((255 << 24) | (data[at] << 16) | (data[at + 1] << 8) | data[at + 2])) | 0;
        }
        return hash;
        """;
    return ((Number) script(body)).intValue();
  }

  /** The red, green, blue and alpha at a place from 0 to 1 across and down the view that shows. */
  List<Integer> colourAt(double x, double y) {
    String body =
        """
        const canvas = document.querySelector("#stage > canvas:not([hidden])");
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(canvas, -Math.round(arguments[0] * canvas.width), -Math.round(arguments[1] * canvas.height));
        return [...pen.getImageData(0, 0, 1, 1).data];
        """;
    return ((List<?>) script(body, x, y)).stream().map(n -> ((Number) n).intValue()).toList();
  }

  /** Waits until the page's state is {@code full}, {@code error} or {@code gone}. */
  void awaitState(String state) {
    eventually(
        () ->
            assertThat(find("body").getDomAttribute("data-state"))
                .as(text("#alerts"))
                .isEqualTo(state));
  }

  /** Runs a check again and again, until it passes or a minute has gone. */
  static void eventually(Runnable check) {
    for (long start = System.nanoTime(); ; LockSupport.parkNanos(POLL_NANOS)) {
      try {
        check.run();
        return;
      } catch (AssertionError notYet) {
        if (System.nanoTime() - start > PATIENCE_NANOS) {
          throw notYet;
        }
      }
    }
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File onPath(String program) {
    return new File(
        Command.of("sh", "-c", "command -v " + program).run().succeeded().out().strip());
  }
}
