package org.noisebake.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.noisebake.error.InputException;

/** Paths from users' text. */
public final class TypedPath {
  private TypedPath() {}

  public static Path of(String typed) {
    try {
      return Path.of(typed);
    } catch (InvalidPathException e) {
      String advice =
          US_ASCII.newEncoder().canEncode(typed)
              ? ""
              : "; for accents, use a locale such as LC_ALL=C.UTF-8";
      throw new InputException(
          "'" + typed + "' cannot be a path here (" + e.getReason() + ")" + advice, e);
    }
  }
}
