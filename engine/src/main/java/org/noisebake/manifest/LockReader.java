package org.noisebake.manifest;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;

/**
 * Reads the lines of a lock file in the order in which they stand. A line of either version may
 * come anywhere, and the version line may recur, so locks that are joined end to end make a lock.
 */
final class LockReader implements LineSource, AutoCloseable {
  private static final String ANY_VERSION = "# noisebake lock ";
  static final String VERSION_LINE = ANY_VERSION + 2;

  /** The comments that have been passed so far. */
  final Set<String> comments = new LinkedHashSet<>();

  private final Path file;
  private final BufferedReader reader;
  private long number;

  LockReader(Path file) {
    this.file = file;
    try {
      reader = Files.newBufferedReader(file);
    } catch (IOException e) {
      throw Failures.reading(file, e);
    }
  }

  /** An {@code InputException} names a line that is not part of a lock. */
  @Override
  public @Nullable LockLine next() {
    try {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        number++;
        String text = (line.startsWith("\ufeff") ? line.substring(1) : line).strip();
        if (text.startsWith("#")) {
          comment(text);
        } else if (!text.isEmpty()) {
          return parse(text);
        }
      }
      return null;
    } catch (CharacterCodingException e) {
      throw new InputException(
          file + " is not UTF-8 text; if it is a lock file, save it as UTF-8, not UTF-16", e);
    } catch (IOException e) {
      throw Failures.reading(file, e);
    }
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException ignored) {
      // Nothing was written, so nothing is lost.
    }
  }

  private void comment(String text) {
    if (!text.startsWith(ANY_VERSION) || !Character.isDigit(text.charAt(ANY_VERSION.length()))) {
      comments.add(text);
    } else if (!text.equals(VERSION_LINE) && !text.equals(ANY_VERSION + 1)) {
      throw error("this program reads locks of versions 1 and 2 only; upgrade it", text);
    }
  }

  private LockLine parse(String text) {
    if (text.startsWith("<<<<<<<")) {
      throw error("a merge conflict is not resolved; keep one side's lines", text);
    }
    try {
      return LockLine.parse(text);
    } catch (IllegalArgumentException e) {
      throw error("not a line of a lock file: " + e.getMessage(), text);
    }
  }

  private InputException error(String problem, String text) {
    String shown = text.substring(0, Math.min(text.length(), 200));
    return new InputException(file + ":" + number + ":1: " + problem + "\n  " + shown + "\n  ^");
  }
}
