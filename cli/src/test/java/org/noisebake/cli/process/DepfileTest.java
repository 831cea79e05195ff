package org.noisebake.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.cli.InProcess;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

/** Awkward names in a depfile, as the real Make and Ninja read them. */
class DepfileTest {
  private static final long BAKED_MILLIS = 1_500_000_000_000L;

  /** Each name is beside one that it would match as a wildcard. */
  private static final List<String> NAMES =
      Stream.concat(
              " !\"#$%&'()*+,:;<=>?@[]^`|~\u00e9".chars().mapToObj(c -> "r" + (char) c + "1"),
              Stream.of("r[1]", "r\\1", "r%[1]", "a b#$(c):[d]*", "$(r)", "r  1"))
          .toList();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '/',
      value = {
        "make -> // -> r\"1 r%1 r&1 r'1 r*1 r;1 r<1 r=1 r>1 r?1 r[1 r^1 r`1 r|1 r[1] r\\1 r%[1] a b#$(c):[d]*",
        "ninja -> // -> r\"1 r%1 r&1 r'1 r*1 r;1 r<1 r=1 r>1 r?1 r[1 r^1 r`1 r|1 r[1] r\\1 r%[1] a b#$(c):[d]*",
        "make -> --depfile-for make -> r;1 r=1 r|1 r\\1 r%[1]",
        "ninja -> --depfile-for ninja -> r\"1 r&1 r'1 r*1 r;1 r<1 r>1 r?1 r^1 r`1 r|1 r\\1 a b#$(c):[d]*"
      })
  void aNameWorksOrIsRefused(String tool, String options, String expectedRefusals)
      throws IOException {
    InProcess cli = new InProcess(folder);
    for (String decoy : List.of("r1.yaml", "rx1.yaml", "r1.png", "rx1.png")) {
      setTime(cli.write(decoy, ""), -10);
    }
    StringJoiner refused = new StringJoiner(" ");

    for (String name : NAMES) {
      Path recipe = cli.write(name + ".yaml", InProcess.RECIPE);
      Path texture = folder.resolve(name + ".png");
      List<Object> bake =
          new ArrayList<>(List.of("bake", recipe, "-o", texture, "--depfile", "@/rules"));
      bake.addAll(options.isEmpty() ? List.of() : List.of(options.split(" ")));
      Result result = cli.run(bake.toArray());
      if (result.exit() != 0) {
        assertThat(result.exited(2).err()).contains("a depfile cannot name");
        assertThat(texture).doesNotExist();
        refused.add(name);
        continue;
      }
      setTime(recipe, -10);
      setTime(texture, 0);
      assertThat(isStale(cli, tool, texture)).as("%s is up to date", name).isFalse();
      setTime(recipe, 10);
      assertThat(isStale(cli, tool, texture)).as("%s has changed", name).isTrue();
      setTime(recipe, -10);
    }
    assertThat(refused).hasToString(expectedRefusals);
  }

  private static void setTime(Path file, int seconds) throws IOException {
    Files.setLastModifiedTime(file, FileTime.fromMillis(BAKED_MILLIS + 1000L * seconds));
  }

  private boolean isStale(InProcess cli, String tool, Path texture) {
    if (tool.equals("make")) {
      cli.write("Makefile", "include rules\n%.png:\n\t@echo stale\n");
      return Command.of("make", "-s", texture).in(folder).run().succeeded().out().contains("stale");
    }
    // A generator is judged by dates alone, with no log of an earlier build.
    String output = texture.toString().replaceAll("[$ :]", "\\$$0");
    cli.write(
        "build.ninja",
        "rule bake\n  command = stale\n  generator = 1\n  depfile = rules\nbuild "
            + output
            + ": bake\n");
    return Command.of("ninja", "-n").in(folder).run().succeeded().out().contains("stale");
  }
}
