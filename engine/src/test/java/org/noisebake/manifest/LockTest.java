package org.noisebake.manifest;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.error.InputException;

class LockTest {
  private static final String HEAD = "# noisebake lock 2\n";
  private static final String A = "a".repeat(64);
  private static final String B = "b".repeat(64);

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameTheLock() {
    file = folder.resolve("noisebake.lock");
  }

  private void update(String digest, String... images) {
    try (LockUpdate update = LockUpdate.of(file)) {
      for (String image : images) {
        update.put(folder.resolve(image), digest, "");
      }
      update.commit(null);
    }
  }

  private Optional<String> digest(String image) {
    try (LockFile lock = LockFile.read(file)) {
      return Optional.ofNullable(lock.find(folder.resolve(image))).map(LockLine::digest);
    }
  }

  @Test
  void anUpdateReplacesItsOwnLinesAndKeepsTheRestSorted() throws IOException {
    Files.writeString(file, HEAD + A + "  z.png\n# Reviewed.\n" + A + "  m.png\n");
    update(B, "out/../m.png", "../a.png");

    assertThat(file)
        .hasContent(
            HEAD + "# Reviewed.\n" + B + "  ../a.png\n" + B + "  m.png\n" + A + "  z.png\n");
    assertThat(folder.toFile().list()).containsExactly("noisebake.lock");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeff# noisebake lock 1\r\n%s  a b.png\r\n",
        "\n\n  %s\ta b.png  \n\n",
        "%S ./a b.png",
        "%1$s  a b.png\n# noisebake lock 2\r\n%1$S:PNG,COLOUR\ta b.png\r\n",
        "# noisebake lock 1\n%1$s  z.png\n\ufeff# noisebake lock 1\n%1$s  a b.png\n%1$s  a b.png\n"
      })
  void readsLocksAsPeopleSaveAndJoinThem(String text) throws IOException {
    Files.writeString(file, text.formatted(A));

    assertThat(digest("a b.png")).contains(A);
    assertThat(digest("a")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {" edge ", "two\nlines", "\"quoted\"", "100%+\\#.png", "a\rb"})
  void anyNameSurvives(String name) {
    update(A, name);
    update(B, "other");

    assertThat(digest(name)).contains(A);
  }

  @ParameterizedTest
  @CsvSource({
    "size: 1024, noisebake.lock:2:1: not a line of a lock file",
    "'# noisebake lock 3', upgrade",
    "<<<<<<< HEAD, merge conflict"
  })
  void aFileThatIsNoLockIsRefusedAndKept(String line, String reason) throws IOException {
    Files.writeString(file, "\n" + line);

    assertThatThrownBy(() -> update(A, "a.png"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
    assertThat(file).hasContent("\n" + line);
  }

  @Test
  void aLockIsSyncedToTheDisk() throws IOException {
    Path events = folder.resolve("events.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      update(A, "a.png");
      recording.dump(events);
    }
    assertThat(RecordingFile.readAllEvents(events))
        .anyMatch(event -> Path.of(event.getString("path")).startsWith(folder));
  }

  @Test
  void utf16IsNamed() throws IOException {
    Files.writeString(file, HEAD, UTF_16);

    assertThatThrownBy(() -> LockFile.read(file)).hasMessageContaining("UTF-16");
  }

  @Test
  void twoDigestsForOnePathAreAnErrorUntilItIsBakedAgain() throws IOException {
    Files.writeString(file, A + "  a.png\n" + B + "  a.png\n");
    assertThatThrownBy(() -> digest("a.png")).hasMessageContaining("two digests for a.png");

    update(B, "a.png");
    assertThat(digest("a.png")).contains(B);
  }

  @Test
  void mergingMakesPathsRelativeToTheResultAndRefusesDisagreement() throws IOException {
    Files.createDirectory(folder.resolve("shards"));
    Path one = Files.writeString(folder.resolve("shards/1.lock"), HEAD + A + "  ../out/1.png\n");
    Path two = Files.writeString(folder.resolve("2.lock"), HEAD + B + "  out/2.png\n");
    Path three = Files.writeString(folder.resolve("3.lock"), HEAD + B + "  out/1.png\n");
    update(B, "out/1.png");
    LockUpdate.merge(List.of(two, one), file);

    assertThatThrownBy(() -> LockUpdate.merge(List.of(one, three), file))
        .hasMessageContaining("disagree on out/1.png");
    assertThat(file).hasContent(HEAD + A + "  out/1.png\n" + B + "  out/2.png\n");
  }

  @Test
  void joinedLocksOfBothVersionsMergeUnlessTheirTagsDisagree() throws IOException {
    Path old = Files.writeString(folder.resolve("1.lock"), A + "  a.png\n");
    Path colour = Files.writeString(folder.resolve("2.lock"), A + ":png,colour  a.png\n");
    Path data = Files.writeString(folder.resolve("3.lock"), A + ":png  a.png\n");
    LockUpdate.merge(List.of(colour, old), file);
    assertThat(file).hasContent(HEAD + A + ":png,colour  a.png\n");
    assertThatThrownBy(() -> LockUpdate.merge(List.of(colour, old, data), file))
        .hasMessageContaining("disagree");
  }

  @Test
  void aLargeLockIsCommittedLaterAndTheLastRecordOfAPathCounts() throws Exception {
    StringBuilder text = new StringBuilder(HEAD);
    for (int i = 10_000; i < 15_000; i++) {
      text.append(A + "  " + i + ".png\n");
    }
    Files.writeString(file, text);
    try (LockUpdate update = LockUpdate.of(file)) {
      update.put(folder.resolve("x.png"), B, "png");
      update.commitSoon();
      update.put(folder.resolve("x.png"), A, "png");
      update.commitSoon();
      for (int tries = 0; tries < 600 && !digest("x.png").equals(Optional.of(A)); tries++) {
        Thread.sleep(100);
      }
    }
    assertThat(file).hasContent(text + A + ":png  x.png\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void linesThatAreSpooledComeBackSortedAndAreFound(boolean inOrder) {
    List<LockLine> added = new ArrayList<>();
    new Random(1)
        .ints(4000, 0, 3000)
        .forEach(n -> added.add(new LockLine(A, "n" + added.size(), n + ".png")));
    List<LockLine> sorted = added.stream().sorted(Comparator.comparing(LockLine::path)).toList();
    List<LockLine> found = new ArrayList<>();
    try (SortedLines lines = new SortedLines(600)) {
      (inOrder ? sorted : added).forEach(lines::add);
      LineSource source = lines.sorted();
      for (LockLine line = source.next(); line != null; line = source.next()) {
        found.add(line);
      }
      var byPath = added.stream().collect(Collectors.groupingBy(LockLine::path));
      for (int n = 0; n < 3000; n++) {
        assertThat(lines.find(n + ".png")).isEqualTo(byPath.getOrDefault(n + ".png", List.of()));
      }
    }
    assertThat(found).isEqualTo(sorted);
  }
}
