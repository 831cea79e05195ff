package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.testing.Command;

/** The files that a recipe includes or reads count as its own file does. */
class InputFilesTest {
  private static final String LIBRARY = "functions:\n  dim(f): 0.5 * f\n";

  @TempDir Path folder;

  private InProcess cli() {
    return new InProcess(folder);
  }

  @BeforeEach
  void writeARecipeWithALibraryAndAnImage() {
    cli()
        .write(
            "m.yaml",
            """
            include: lib/dim.yaml
            size: 4
            params:
              logo: {file: a.png}
            outputs:
              out: dim(image(logo, as=scalar))
            """);
    cli().write("lib/dim.yaml", LIBRARY);
    paint("a.png", 1);
    paint("art/b.png", 0.4);
  }

  private void paint(String image, double grey) {
    cli().line("bake -e " + grey + " --size 4 -o @/" + image).succeeded();
  }

  private byte[] bytes(String file) throws IOException {
    return Files.readAllBytes(folder.resolve(file));
  }

  private void setTime(String file, int seconds) throws IOException {
    Files.setLastModifiedTime(folder.resolve(file), FileTime.fromMillis(1000L * seconds));
  }

  @Test
  void incrementalBakesAgainAfterEitherChanges() throws IOException {
    String bake = "bake @/m.yaml -o @/out.png --incremental";
    cli().line(bake).succeeded();
    byte[] first = bytes("out.png");

    cli().write("lib/dim.yaml", LIBRARY.replace("0.5", "0.2"));
    cli().line(bake).succeeded();
    byte[] second = bytes("out.png");
    paint("a.png", 0);
    cli().line(bake).succeeded();
    byte[] third = bytes("out.png");
    setTime("out.png", 1000);
    cli().line(bake).succeeded();

    assertThat(second).isNotEqualTo(first);
    assertThat(third).isNotEqualTo(second);
    assertThat(Files.getLastModifiedTime(folder.resolve("out.png")).toMillis())
        .isEqualTo(1_000_000);
  }

  @Test
  void anOpenEngineSeesEitherChange() {
    try (Noisebake engine = Noisebake.open()) {
      Request request = Request.recipe(folder.resolve("m.yaml")).to(folder.resolve("out.png"));
      engine.bake(request);
      cli().write("lib/dim.yaml", LIBRARY.replace("0.5", "0.25"));
      engine.bake(request);
      paint("quarter.png", 0.25);
      cli().line("diff @/quarter.png @/out.png").succeeded();

      paint("a.png", 0.8);
      engine.bake(request);
      paint("fifth.png", 0.2);
      cli().line("diff @/fifth.png @/out.png").succeeded();
    }
  }

  @Test
  void makeBakesAgainJustWhatAChangedFileLeadsTo() throws IOException {
    List<String> baked =
        cli()
            .printed(
                cli()
                    .line(
                        "bake @/m.yaml -o @/ --sweep logo=@/a.png,@/lib/../art/b.png --depfile @/rules"));
    cli().write("Makefile", "include rules\n@/m_%.png:\n\t@echo $(@F)\n");
    List<String> inputs = List.of("m.yaml", "lib/dim.yaml", "a.png", "art/b.png");
    Command make =
        Command.of("make", "-s", folder.resolve(baked.get(0)), folder.resolve(baked.get(1)))
            .in(folder);
    for (String output : baked) {
      setTime(output, 2000);
    }

    assertThat(baked).containsExactly("m_out_a.png", "m_out_b.png");
    for (String changed : List.of("none", "lib/dim.yaml", "art/b.png")) {
      for (String input : inputs) {
        setTime(input, input.equals(changed) ? 3000 : 1000);
      }
      assertThat(make.run().succeeded().lines())
          .isEqualTo(
              baked.subList(changed.equals("none") ? 2 : changed.endsWith("png") ? 1 : 0, 2));
    }
  }

  @Test
  void aWatchWaitsForAMissingIncludeAndSeesAnImageChange() throws IOException {
    Files.delete(folder.resolve("lib/dim.yaml"));
    Process process = Command.noisebake("bake", "m.yaml", "--watch").in(folder).start();
    try (BufferedReader paths = process.inputReader(UTF_8);
        BufferedReader messages = process.errorReader(UTF_8)) {
      assertThat(messages.readLine()).startsWith("m.yaml:1:10: cannot read lib/dim.yaml");
      cli().write("lib/dim.yaml", LIBRARY);
      assertThat(paths.readLine()).isEqualTo("m_out.png");
      byte[] first = bytes("m_out.png");

      paint("a.png", 0);
      assertThat(paths.readLine()).isEqualTo("m_out.png");
      assertThat(bytes("m_out.png")).isNotEqualTo(first);
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void noInputIsOverwritten() throws IOException {
    byte[] image = bytes("art/b.png");

    cli().line("bake @/m.yaml --set logo=@/art/b.png -o @/art/b.png").exited(2);
    cli().line("bake -e image(i) --set i=@/art/b.png -o @/art/b.png").exited(2);
    cli().line("bake @/m.yaml -o @/out.png --depfile @/lib/dim.yaml").exited(2);

    assertThat(bytes("art/b.png")).isEqualTo(image);
    assertThat(folder.resolve("lib/dim.yaml")).hasContent(LIBRARY);
    cli().line("bake -e image(i) --set i=@/art/b.png --size 4 -o @/copy.png").succeeded();
  }
}
