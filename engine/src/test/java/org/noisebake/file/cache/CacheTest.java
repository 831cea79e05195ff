package org.noisebake.file.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  private static final byte[] VALUE = {1, 2, 3};

  @TempDir Path folder;

  private CacheFolder cache() {
    return new CacheFolder(folder.toFile(), 1 << 20);
  }

  @Test
  void anotherRunFindsAnEntryByItsWholeKey() {
    // These two words have one length and one CRC-32, and so one file.
    cache().put("plumless", VALUE);

    assertThat(cache().get("plumless")).contains(VALUE);
    assertThat(cache().get("buckeroo")).isEmpty();
    cache().put("buckeroo", new byte[0]);
    assertThat(cache().get("plumless")).isEmpty();
  }

  @Test
  void anyDamageIsAMissAndIsMendedByThePutThatFollows() throws IOException {
    cache().put("key", VALUE);
    Path entry = folder.resolve(folder.toFile().list()[0]);
    byte[] good = Files.readAllBytes(entry);
    for (int at = 0; at < good.length; at++) {
      byte[] flipped = good.clone();
      flipped[at] ^= 1;
      for (byte[] bad : new byte[][] {flipped, Arrays.copyOf(good, at)}) {
        Files.write(entry, bad);
        assertThat(cache().get("key")).isEmpty();
      }
    }
    cache().put("key", VALUE);
    assertThat(cache().get("key")).contains(VALUE);
  }

  @Test
  void aFolderThatCannotBeMadeIsAlwaysAMiss() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    CacheFolder cache = new CacheFolder(file.resolve("cache").toFile(), 1 << 20);
    cache.put("key", VALUE);

    assertThat(cache.get("key")).isEmpty();
  }

  @Test
  void itStaysWithinItsCapacityAndLeavesOtherFilesAlone() throws IOException {
    Path other = Files.writeString(folder.resolve("notes"), "the user's");
    other.toFile().setLastModified(0);
    CacheFolder cache = cache();
    for (int i = 0; i < 100; i++) {
      cache.put("key " + i, new byte[50_000]);
    }

    assertThat(Arrays.stream(folder.toFile().listFiles()).mapToLong(File::length).sum())
        .isBetween(1L << 19, 1L << 20);
    assertThat(cache.get("key 99")).isPresent();
    assertThat(cache.get("key 0")).isEmpty();
    assertThat(other).exists();
  }

  @Test
  void theEnvironmentChoosesTheFolder() {
    String base = folder.toString();
    Cache.folder(Map.of("NOISEBAKE_CACHE", base + "/own", "XDG_CACHE_HOME", base + "/no"))
        .put("k", VALUE);
    Cache.folder(Map.of("XDG_CACHE_HOME", base + "/xdg", "HOME", base + "/no")).put("k", VALUE);
    Cache.folder(Map.of("XDG_CACHE_HOME", "", "HOME", base + "/home")).put("k", VALUE);

    for (String place : new String[] {"own", "xdg/noisebake", "home/.cache/noisebake"}) {
      assertThat(folder.resolve(place)).isNotEmptyDirectory();
    }
    assertThat(folder.resolve("no")).doesNotExist();
    assertThat(Cache.folder(Map.of())).isNull();
  }
}
