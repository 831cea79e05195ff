package org.noisebake.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.noisebake.error.FileException;

@Timeout(60)
class WindowsRulesTest {
  private final WindowsDisk disk = new WindowsDisk();
  private final Path stone = disk.path("stone.png");

  @AfterEach
  void nothingIsLeftOpen() {
    assertThat(disk.open).isEmpty();
  }

  private static void save(Path path, String text) {
    AtomicFile.save(path, text.getBytes(UTF_8));
  }

  private List<String> names(String folder) throws IOException {
    try (Stream<Path> entries = Files.list(disk.path(folder))) {
      return entries.map(entry -> entry.getFileName().toString()).toList();
    }
  }

  /** Has another program keep a file open until the disk has refused three operations. */
  private CompletableFuture<Void> holdForAWhile(Path path) throws IOException {
    FileChannel held = FileChannel.open(path);
    return CompletableFuture.runAsync(
        () -> {
          try (held) {
            disk.refusals.acquire(3);
          } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
          }
        });
  }

  @Test
  void aFileIsMadeUnderNewFoldersAndReplacedUnderAnotherCase() throws IOException {
    save(disk.path("C:\\art\\maps\\Stone.png"), "old");
    save(disk.path("c:/ART/maps/stone.PNG"), "new");

    assertThat(Files.readString(disk.path("C:\\art\\maps\\Stone.png"))).isEqualTo("new");
    assertThat(names("C:\\art\\maps")).hasSize(1);
  }

  @Test
  void aLinkIsWrittenThrough() throws IOException {
    Path link = Files.createSymbolicLink(disk.path("link.png"), stone);
    save(link, "new");

    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(Files.readString(stone)).isEqualTo("new");
  }

  @Test
  void stagingFoldersAreRemoved() throws IOException {
    try (StagingFolders staging = new StagingFolders()) {
      AtomicFile file = AtomicFile.of(disk.path("out\\a.png"), staging);
      file.write(0, UTF_8.encode("new"));
      file.commit();
    }

    assertThat(names("out")).containsExactly("a.png");
  }

  @Test
  void aFileThatIsOpenForAMomentIsReplacedAfterIt() throws IOException {
    save(stone, "old");
    CompletableFuture<Void> reader = holdForAWhile(stone);
    save(stone, "new");
    reader.join();

    assertThat(Files.readString(stone)).isEqualTo("new");
  }

  @Test
  void aFileThatStaysOpenIsKeptAndTheErrorSaysWhy() throws IOException {
    save(stone, "old");
    try (FileChannel held = FileChannel.open(stone)) {
      assertThatThrownBy(() -> save(stone, "new"))
          .isInstanceOf(FileException.class)
          .hasMessageContaining("stone.png: it may be open in another program");
    }

    assertThat(Files.readString(stone)).isEqualTo("old");
    assertThat(names(".")).containsExactly("stone.png");
  }

  @Test
  void aTurnWaitsUntilTheLastHoldersDeletedMutexIsGone() throws IOException {
    Path mutex = Files.createFile(disk.path(".noisebake.mutex"));
    CompletableFuture<Void> waiter = holdForAWhile(mutex);
    Files.delete(mutex);
    FolderMutex.run(disk.path("C:\\work"), () -> save(disk.path("n.lock"), "lines"));
    waiter.join();

    assertThat(names(".")).containsExactly("n.lock");
  }

  @Test
  void aWriteErrorAtTheCloseLeavesTheOlderFileWhole() throws IOException {
    save(stone, "old");
    disk.failsAtClose = true;

    assertThatThrownBy(() -> save(stone, "new")).hasMessageContaining("Disk quota exceeded");
    assertThat(Files.readString(stone)).isEqualTo("old");
    assertThat(names(".")).containsExactly("stone.png");
  }

  @Test
  void aWriteErrorAtTheCloseLeavesNoDamagedNewFile() throws IOException {
    disk.failsAtClose = true;

    assertThatThrownBy(() -> save(stone, "new")).hasMessageContaining("Disk quota exceeded");
    assertThat(names(".")).isEmpty();
  }
}
