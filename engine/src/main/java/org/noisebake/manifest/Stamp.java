package org.noisebake.manifest;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What a file held when it was written.
 *
 * @param checksum two different CRCs of its bytes, which run as fast as the file can be read
 * @param digest the digest of its pixels, if that run kept a lock
 */
public record Stamp(long size, long checksum, @Nullable String digest) {
  private static final int BUFFER = 1 << 16;

  /** The stamp of a regular file that can be read; else null. */
  public static @Nullable Stamp of(Path path, @Nullable String digest) {
    File file = path.toFile();
    if (!file.isFile()) {
      return null;
    }
    CRC32 low = new CRC32();
    CRC32C high = new CRC32C();
    long size = 0;
    try (FileInputStream in = new FileInputStream(file)) {
      byte[] buffer = new byte[(int) Math.min(BUFFER, file.length() + 1)];
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        low.update(buffer, 0, count);
        high.update(buffer, 0, count);
        size += count;
      }
    } catch (IOException unreadable) {
      return null;
    }
    return new Stamp(size, high.getValue() << 32 | low.getValue(), digest);
  }

  static Stamp parse(String line) {
    String[] words = line.split(" ", -1);
    String digest = words[2].isEmpty() ? null : words[2];
    return new Stamp(Long.parseLong(words[0]), Long.parseLong(words[1]), digest);
  }

  String line() {
    return size + " " + checksum + " " + (digest == null ? "" : digest);
  }

  /** Whether the file still has these bytes. */
  boolean matches(Path path) {
    Stamp now = of(path, null);
    return now != null && now.size == size && now.checksum == checksum;
  }
}
