package org.noisebake.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.error.FileException;

class AtomicFileTest {
  @TempDir Path folder;

  private static AtomicFile writing(Path path, String text) {
    AtomicFile file = AtomicFile.of(path);
    file.write(0, UTF_8.encode(text));
    return file;
  }

  private String[] names() {
    return folder.toFile().list();
  }

  @Test
  void theOlderFileStaysUntilTheCommit() throws IOException {
    Path path = Files.writeString(folder.resolve("a"), "old");
    AtomicFile file = writing(path, "new");
    assertThat(path).hasContent("old");

    assertThat(file.commit()).isTrue();
    assertThat(path).hasContent("new");
    assertThat(names()).containsExactly("a");
  }

  @Test
  void anAbortedFileLeavesNothingAndCannotBeCommitted() {
    AtomicFile file = writing(folder.resolve("a"), "new");
    file.abort();

    assertThatThrownBy(file::commit).isInstanceOf(FileException.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void threadsWriteInAnyOrderUnderNewFoldersAndTheLongestName() {
    Path path = folder.resolve("x/y/" + "n".repeat(255));
    AtomicFile file = AtomicFile.of(path);
    assertThat(folder).isEmptyDirectory();
    byte[] bytes = new byte[1000];
    IntStream.range(0, bytes.length).forEach(i -> bytes[i] = (byte) (i * 7));
    IntStream.range(0, 100)
        .parallel()
        .forEach(i -> file.write(10L * i, ByteBuffer.wrap(bytes, 10 * i, 10)));
    file.commit();

    assertThat(path).hasBinaryContent(bytes);
  }

  @Test
  void equalBytesKeepTheOlderFilesDate() throws IOException {
    String text = "long".repeat(50_000);
    Path path = Files.writeString(folder.resolve("a"), text + "1");
    Files.setLastModifiedTime(path, FileTime.fromMillis(1000));

    assertThat(writing(path, text + "1").commit()).isFalse();
    assertThat(Files.getLastModifiedTime(path).toMillis()).isEqualTo(1000);
    assertThat(names()).containsExactly("a");
    assertThat(writing(path, text + "2").commit()).isTrue();
    assertThat(path).hasContent(text + "2");
  }

  @Test
  void aNewFileHasTheUsualPermissionsAndAReplacedOneKeepsItsOwn() throws IOException {
    Path usual = Files.createFile(folder.resolve("usual"));
    Path path = folder.resolve("a");
    writing(path, "first").commit();
    assertThat(Files.getPosixFilePermissions(path)).isEqualTo(Files.getPosixFilePermissions(usual));

    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-r-----"));
    writing(path, "second").commit();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void linksAreWrittenThroughEvenIfTheyDangle() throws IOException {
    Files.createSymbolicLink(folder.resolve("inner"), Path.of("store/real"));
    Path link = Files.createSymbolicLink(folder.resolve("outer"), Path.of("inner"));
    for (String text : new String[] {"first", "second"}) {
      writing(link, text).commit();
      assertThat(link).isSymbolicLink();
      assertThat(folder.resolve("store/real")).hasContent(text);
    }
  }

  @Test
  void aStreamGetsTheBytesInOrderAndOnlyAtTheCommit() {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    AtomicFile file = AtomicFile.of(stream);
    file.write(3, UTF_8.encode("de"));
    file.write(0, UTF_8.encode("ab"));
    assertThat(stream.size()).isZero();

    file.commit();
    assertThat(stream.toString(UTF_8)).isEqualTo("ab\0de");
  }

  @Test
  void aPathThatCannotBeAFileIsNamedWithTheCause() throws IOException {
    Files.createFile(folder.resolve("file"));
    Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

    assertThatThrownBy(() -> writing(folder, "x")).hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> writing(folder.resolve("loop"), "x"))
        .hasMessageContaining("form a loop");
    assertThatThrownBy(() -> writing(folder.resolve("file/a"), "x"))
        .isInstanceOf(FileException.class)
        .hasMessageStartingWith("cannot write " + folder.resolve("file/a") + ": ");
    assertThat(names()).containsExactlyInAnyOrder("file", "loop");
  }

  @Test
  void theFirstWriteInAFolderClearsAbandonedTemporariesAndNothingElse() throws IOException {
    Files.writeString(folder.resolve(".noisebake-1234-0.tmp"), "abandoned");
    Files.writeString(folder.resolve("notes.tmp"), "the user's");
    writing(folder.resolve("a"), "new").commit();

    assertThat(names()).containsExactlyInAnyOrder("a", "notes.tmp");
  }

  @Test
  void aTemporaryThatIsSweptByMistakeIsStillCommitted() throws IOException {
    AtomicFile file = writing(folder.resolve("a"), "new");
    Files.delete(folder.resolve(names()[0]));
    file.commit();

    assertThat(folder.resolve("a")).hasContent("new");
    assertThat(names()).containsExactly("a");
  }
}
