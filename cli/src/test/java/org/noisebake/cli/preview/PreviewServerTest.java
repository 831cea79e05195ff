package org.noisebake.cli.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URLConnection;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.testing.Command;

/** The server of {@code preview}, without a browser. */
class PreviewServerTest {
  private static final String END = "\"kind\":\"end\"";

  @TempDir Path folder;

  @Test
  void itAnswersOnlyItsOwnPageAndServesNothingByPath() throws IOException {
    try (RunningPreview preview = start("size: 8\noutputs: {a: u}")) {
      assertThat(preview.address.getHost()).isEqualTo("127.0.0.1");
      String own = preview.address.getAuthority();
      assertThat(status(preview, "GET /", "Host: " + own)).isEqualTo(200);
      assertThat(status(preview, "GET /", "Host: localhost:8040")).isEqualTo(200);
      assertThat(status(preview, "POST /render", "Host: " + own, "Origin: http://" + own))
          .isEqualTo(200);
      for (String request : List.of("GET /", "GET /saves", "POST /render")) {
        assertThat(status(preview, request)).isEqualTo(403);
        assertThat(status(preview, request, "Host: site.test")).isEqualTo(403);
        assertThat(status(preview, request, "Host: localhost.site.test")).isEqualTo(403);
        for (String origin : List.of("http://site.test", "null", "http://127.0.0.1:1")) {
          assertThat(status(preview, request, "Host: " + own, "Origin: " + origin)).isEqualTo(403);
        }
      }
      String recipe = folder.resolve("r.yaml").toString();
      for (String path : List.of("/r.yaml", recipe, "/PreviewServer.class", "/../Main.class")) {
        assertThat(status(preview, "GET " + path, "Host: " + own)).as(path).isEqualTo(404);
      }
    }
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactly(folder.resolve("r.yaml"));
    }
  }

  @Test
  void aPageCanChooseOnlyTheImagesBesideAParamsFile() throws IOException {
    Path maps = Files.createDirectory(folder.resolve("maps"));
    for (String name : List.of("a.png", "b.PNG", "notes.txt", "../private.png")) {
      Files.createFile(maps.resolve(name));
    }
    try (RunningPreview preview =
        start("size: 8\nparams: {logo: {file: maps/a.png}, n: 1}\noutputs: {a: u * n}")) {
      String form = "set.logo=" + URLEncoder.encode(maps + "/", UTF_8);
      assertThat(String.join("\n", rest(render(preview, form + "b.PNG"))))
          .contains("--set logo=" + maps + "/b.PNG", END)
          .doesNotContain("notes.txt");
      for (String name : List.of("notes.txt", "../private.png")) {
        assertThat(rest(render(preview, form + name)))
            .last()
            .asString()
            .contains("an image beside");
      }
      assertThat(rest(render(preview, "set.n=image(\"" + folder + "/private.png\").r")))
          .last()
          .asString()
          .contains("the page cannot name a file");
      assertThat(rest(render(preview, "seed=1..9"))).last().asString().contains("one seed");
    }
  }

  @Test
  void aNewerRenderStopsOnlyThatOfTheSamePage() throws IOException {
    // The full size is more than a socket holds, so it cannot end while nothing reads it.
    try (RunningPreview preview = start("size: 4096\nfields: {f: u}\noutputs: {a: u}")) {
      DataInputStream stale = render(preview, "page=1&field=f");
      DataInputStream otherTab = render(preview, "page=2&field=f");
      assertThat(rest(render(preview, "page=1"))).last().asString().contains(END);
      assertThat(rest(stale)).last().asString().doesNotContain(END);
      assertThat(rest(otherTab))
          .filteredOn(message -> !message.contains("\"rows\""))
          .map(message -> message.replaceAll(".*\"begin\".*?\"width\":(\\d+).*", "$1"))
          .containsSubsequence("256", "4096")
          .last()
          .asString()
          .contains(END);
    }
  }

  @Test
  void aMissingRecipeOrAPortInUseIsAnError() throws IOException {
    assertThat(Command.noisebake("preview", "none.yaml").in(folder).run().exited(2).err())
        .contains("there is no file none.yaml");
    try (RunningPreview first = start("outputs: {a: u}")) {
      Command second = Command.noisebake("preview", "r.yaml", "--port", first.address.getPort());
      assertThat(second.in(folder).run().exited(2).err()).contains("choose another --port");
    }
  }

  private RunningPreview start(String recipe) throws IOException {
    return new RunningPreview(Files.writeString(folder.resolve("r.yaml"), recipe));
  }

  /** Asks by hand, since the JDK's clients let nobody set Host. */
  private static int status(RunningPreview preview, String request, String... headers)
      throws IOException {
    try (Socket socket = new Socket(preview.address.getHost(), preview.address.getPort())) {
      String head = request + " HTTP/1.1\r\nContent-Length: 0\r\n" + String.join("\r\n", headers);
      socket.getOutputStream().write((head.strip() + "\r\n\r\n").getBytes(UTF_8));
      var answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      return Integer.parseInt(answer.readLine().split(" ", -1)[1]);
    }
  }

  private static DataInputStream render(RunningPreview preview, String form) throws IOException {
    URLConnection connection = preview.address.resolve("render").toURL().openConnection();
    connection.setDoOutput(true);
    connection.getOutputStream().write(form.getBytes(UTF_8));
    return new DataInputStream(connection.getInputStream());
  }

  /** The JSON of each message that is left in a stream. */
  private static List<String> rest(DataInputStream stream) throws IOException {
    List<String> messages = new ArrayList<>();
    try (stream) {
      while (true) {
        int text = stream.readInt();
        int samples = stream.readInt();
        messages.add(new String(stream.readNBytes(text), UTF_8));
        stream.readFully(new byte[samples]);
      }
    } catch (EOFException end) {
      return messages;
    }
  }
}
