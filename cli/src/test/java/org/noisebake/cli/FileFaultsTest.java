package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.FileException;
import org.noisebake.file.AtomicFile;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

/** Whatever befalls a run, a file is whole under its name or is the older one. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class FileFaultsTest {
  private static final String OLDER = "the older file";
  private static byte[] reference;

  @TempDir Path folder;

  /** Every seed gives the same picture, so one reference serves. */
  private static Object[] bake(Object output) {
    return new Object[] {
      "bake", "-e", "fract(997 * u * v)", "--size", 700, "--depth", 16, "-o", output
    };
  }

  /** The bake as {@code "$@"} of a shell script. */
  private Result inShell(String script, Object output) {
    return Command.of("bash", "-c", script, "bash", Checkout.path("scripts/noisebake"))
        .with(bake(output))
        .in(folder)
        .run();
  }

  private List<String> hidden() {
    return Arrays.stream(folder.toFile().list()).filter(name -> name.startsWith(".")).toList();
  }

  @BeforeAll
  static void bakeTheReference() {
    reference = Command.noisebake(bake("-")).run().succeeded().bytes();
    assertThat(reference).hasSizeGreaterThan(200_000);
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143", "KILL, 137"})
  void aSignalAtAnyMomentLeavesOnlyWholeFiles(String signal, int exit) throws Exception {
    Random random = new Random(exit);
    for (int round = 0; round < 3; round++) {
      for (int seed = 1; seed <= 20; seed++) {
        Files.writeString(folder.resolve(seed + ".png"), OLDER);
      }
      // A process that starts in the background would otherwise inherit SIGINT as ignored.
      Process run =
          Command.of(
                  "perl",
                  "-e",
                  "$SIG{INT} = 'DEFAULT'; exec @ARGV",
                  Checkout.path("scripts/noisebake"))
              .with(bake("{seed}.png"))
              .with("--seed", "1..100000", "--quiet")
              .in(folder)
              .start();
      int delay = random.nextInt(round == 0 ? 400 : 100) + (round == 0 ? 100 : 0);
      try {
        while (round > 0
            && run.isAlive()
            && Files.size(folder.resolve("1.png")) == OLDER.length()) {
          Thread.sleep(2);
        }
        Thread.sleep(delay);
        Command.of("sh", "-c", "kill -" + signal + " " + run.pid()).run().succeeded();
        assertThat(run.waitFor()).as("after %d ms", delay).isEqualTo(exit);
        assertThat(new String(run.getErrorStream().readAllBytes(), UTF_8)).isEmpty();
      } finally {
        run.destroyForcibly();
      }
      for (File file : folder.toFile().listFiles(file -> !file.isHidden())) {
        byte[] bytes = Files.readAllBytes(file.toPath());
        assertThat(Arrays.equals(bytes, reference) || Arrays.equals(bytes, OLDER.getBytes(UTF_8)))
            .as("%s is whole after %d ms", file, delay)
            .isTrue();
      }
      if (!signal.equals("KILL")) {
        assertThat(hidden()).isEmpty();
      }
    }
    Command.noisebake(bake("1.png")).in(folder).run().succeeded();
    assertThat(hidden()).isEmpty();
  }

  @Test
  void aRunClearsWhatAKilledOneLeftButNotWhatALiveOneIsWriting() throws IOException {
    AtomicFile live = AtomicFile.of(folder.resolve("live.txt"));
    live.write(0, UTF_8.encode("still writing"));
    List<String> ofTheLiveRun = hidden();
    Files.writeString(folder.resolve(".noisebake-dead-0.tmp"), "half a file");
    Command.noisebake(bake("a.png")).in(folder).run().succeeded();

    assertThat(hidden()).hasSize(1).isEqualTo(ofTheLiveRun);
    live.abort();
  }

  @Test
  void aWriteThatIsRefusedHalfWayKeepsTheOlderFile() throws IOException {
    Files.writeString(folder.resolve("a.png"), OLDER);

    assertThat(inShell("ulimit -f 100; exec \"$@\"", "a.png").exited(4).err())
        .startsWith("cannot write a.png: File too large; ");
    assertThat(folder.resolve("a.png")).hasContent(OLDER);
    assertThat(folder.toFile().list()).containsExactly("a.png");
  }

  @Test
  void aFullDeviceAndAClosedPipeAreNamed() {
    assertThat(inShell("\"$@\" > /dev/full", "-").exited(4).err())
        .contains("No space left on device; free some space")
        .hasLineCount(1);
    assertThat(inShell("set -o pipefail; \"$@\" | true", "-").exited(4).err())
        .contains("Broken pipe")
        .hasLineCount(1);
  }

  /** The progress bar's thread is the first to flush, while the run is still busy with the lock. */
  @Test
  void aFailedFlushOnAnotherThreadStillFailsTheRun() throws IOException {
    try (OutputStream full = new FileOutputStream("/dev/full")) {
      Console console = new Console(InputStream.nullInputStream(), full, System.err);
      console.println("a.png");
      assertThat(CompletableFuture.runAsync(console::flush)).failsWithin(1, TimeUnit.MINUTES);
      assertThatThrownBy(console::flush)
          .isInstanceOf(FileException.class)
          .hasMessageContaining("No space left");
    }
  }

  @Test
  void aLinkAFifoAndDevicesAreWrittenThrough() {
    inShell("ln -s real.png link.png && \"$@\"", "link.png").succeeded();
    inShell(
            "mkfifo fifo.png; cat fifo.png > piped.png & \"$@\" && wait && test -p fifo.png",
            "fifo.png")
        .succeeded();
    inShell("\"$@\" 3> opened.png", "/dev/fd/3").succeeded();
    inShell("\"$@\" && test -c /dev/null", "/dev/null").succeeded();

    assertThat(folder.resolve("link.png")).isSymbolicLink();
    for (String name : List.of("real.png", "piped.png", "opened.png")) {
      assertThat(folder.resolve(name)).hasBinaryContent(reference);
    }
  }

  @Test
  void aNewFileFollowsTheUmask() {
    assertThat(inShell("umask 027; \"$@\" && ls -l a.png", "a.png").succeeded().out())
        .contains("-rw-r-----");
  }

  @Test
  void eightProcessesShareANewCacheAndALockAndADamagedCacheIsHarmless() throws Exception {
    Path cache = folder.resolve("cache");
    List<Process> runs = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      Command run = Command.noisebake(bake(i + ".png")).with("--lock", "shared.lock");
      runs.add(run.env("NOISEBAKE_CACHE", cache).in(folder).start());
    }
    for (int i = 0; i < 8; i++) {
      assertThat(runs.get(i).waitFor()).isZero();
      assertThat(folder.resolve(i + ".png")).hasBinaryContent(reference);
    }
    assertThat(folder.resolve("shared.lock")).content().hasLineCount(9);
    assertThat(hidden()).isEmpty();

    assertThat(cache).isNotEmptyDirectory();
    for (File entry : cache.toFile().listFiles(File::isFile)) {
      byte[] bytes = Files.readAllBytes(entry.toPath());
      bytes[bytes.length - 1] ^= 1;
      Files.write(entry.toPath(), bytes);
    }
    assertBakesQuietly(Command.noisebake(bake("-")).env("NOISEBAKE_CACHE", cache));
  }

  @Test
  void aCacheThatCannotBeWrittenAndNoHomeChangeNothing() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));

    assertBakesQuietly(Command.noisebake(bake("-")).env("NOISEBAKE_CACHE", file.resolve("cache")));
    assertBakesQuietly(
        Command.noisebake(bake("-"))
            .unset("HOME")
            .unset("XDG_CACHE_HOME")
            .unset("NOISEBAKE_CACHE")
            .in(folder));
    assertThat(folder.toFile().list()).containsExactly("file");
  }

  private static void assertBakesQuietly(Command command) {
    Result result = command.run().succeeded();
    assertThat(result.bytes()).isEqualTo(reference);
    assertThat(result.err()).isEmpty();
  }
}
