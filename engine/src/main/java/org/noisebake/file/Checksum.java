package org.noisebake.file;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a file's bytes have changed.
 *
 * @param crcs two different CRCs of the bytes, which run as fast as the file can be read
 */
public record Checksum(long size, long crcs) {
  private static final int BUFFER = 1 << 16;

  /** The checksum of a regular file that can be read; else null. */
  public static @Nullable Checksum of(Path path) {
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
    return new Checksum(size, high.getValue() << 32 | low.getValue());
  }
}
