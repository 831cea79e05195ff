package org.noisebake.manifest;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Checksum;

/**
 * What a file held when it was written.
 *
 * @param digest the digest of its pixels, if that run kept a lock
 */
public record Stamp(Checksum checksum, @Nullable String digest) {
  /** The stamp of a regular file that can be read; else null. */
  public static @Nullable Stamp of(Path path, @Nullable String digest) {
    Checksum checksum = Checksum.of(path);
    return checksum == null ? null : new Stamp(checksum, digest);
  }

  static Stamp parse(String line) {
    String[] words = line.split(" ", -1);
    String digest = words[2].isEmpty() ? null : words[2];
    return new Stamp(new Checksum(Long.parseLong(words[0]), Long.parseLong(words[1])), digest);
  }

  String line() {
    return checksum.size() + " " + checksum.crcs() + " " + (digest == null ? "" : digest);
  }

  /** Whether the file still has these bytes. */
  boolean matches(Path path) {
    return checksum.equals(Checksum.of(path));
  }
}
