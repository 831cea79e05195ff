package org.noisebake.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagingFoldersTest {
  @TempDir Path folder;

  private static boolean save(StagingFolders staging, Path path, int value) {
    AtomicFile file = AtomicFile.of(path, staging);
    file.write(0, ByteBuffer.wrap(new byte[] {(byte) value}));
    return file.commit();
  }

  @Test
  void manyFilesInManyFoldersArriveAndNothingElseStays() {
    try (StagingFolders staging = new StagingFolders()) {
      IntStream.range(0, 400)
          .parallel()
          .forEach(i -> save(staging, folder.resolve(i % 40 + "/" + i), i));
    }

    for (int i = 0; i < 400; i++) {
      assertThat(folder.resolve(i % 40 + "/" + i)).hasBinaryContent(new byte[] {(byte) i});
      assertThat(folder.resolve("" + i % 40).toFile().list()).hasSize(10);
    }
  }

  @Test
  void anEqualFileIsLeftAloneAndALinkIsWrittenThrough() throws IOException {
    Path same = Files.write(folder.resolve("same"), new byte[] {1});
    Path real = Files.createDirectory(folder.resolve("elsewhere")).resolve("real");
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);
    try (StagingFolders staging = new StagingFolders()) {
      assertThat(save(staging, same, 1)).isFalse();
      assertThat(save(staging, link, 2)).isTrue();
    }

    assertThat(link).isSymbolicLink();
    assertThat(real).hasBinaryContent(new byte[] {2});
  }

  @Test
  void theSubfolderOfAKilledRunIsCleared() throws IOException {
    Path subfolder = Files.createDirectory(folder.resolve(".noisebake-dead-0.tmp"));
    Files.write(subfolder.resolve(".noisebake-dead-1.tmp"), new byte[9]);

    AtomicFile.save(folder.resolve("next"), new byte[1]);

    assertThat(folder.toFile().list()).containsExactly("next");
  }
}
