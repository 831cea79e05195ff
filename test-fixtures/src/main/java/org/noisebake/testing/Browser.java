package org.noisebake.testing;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, with no network. */
public final class Browser {
  private static final Pattern ANSWER = Pattern.compile("data-answer=\"([^\"]*)\"");

  private Browser() {}

  /** The arguments with which Chromium shows no window and reaches nothing but loopback. */
  public static List<String> flags() {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1300,1000"));
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    return flags;
  }

  /**
   * Loads a copy of a page alone in {@code scratch}, an empty folder, runs the body of a function
   * in it, and returns what that returned or threw, as text.
   */
  public static String evaluate(Path page, String body, Path scratch) throws IOException {
    String script =
        """
        <script>addEventListener("load", () => {
          let answer;
          try { answer = (() => { %s })(); } catch (error) { answer = error; }
          document.body.dataset.answer = encodeURIComponent(answer);
        });</script>
        """;
    Path copy = scratch.resolve("page.html");
    Files.writeString(copy, Files.readString(page) + script.formatted(body));
    Command chromium =
        Command.of("chromium", "--disable-gpu", "--user-data-dir=" + scratch.resolve("profile"))
            .with(flags().toArray());
    Result result = chromium.with("--dump-dom", copy.toUri()).run().succeeded();
    Matcher answer = ANSWER.matcher(result.out());
    if (!answer.find()) {
      throw new AssertionError("the page did not load in " + result);
    }
    return URLDecoder.decode(answer.group(1), StandardCharsets.UTF_8);
  }
}
