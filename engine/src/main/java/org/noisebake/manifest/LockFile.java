package org.noisebake.manifest;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;

/**
 * A lock file as read. Its lines may come in any order and the version line may recur, so locks
 * that are joined end to end make a lock.
 */
public final class LockFile implements AutoCloseable {
  static final String VERSION_LINE = "# noisebake lock 1";
  private static final String ANY_VERSION = "# noisebake lock ";

  final SortedLines lines = new SortedLines();
  final Set<String> comments = new LinkedHashSet<>();
  private final Path file;

  /** A lock with no lines. */
  LockFile(Path file) {
    this.file = file;
  }

  /** Reads a lock: an {@code InputException} names the line that is not part of one. */
  public static LockFile read(Path file) {
    LockFile lock = new LockFile(file);
    try (BufferedReader reader = Files.newBufferedReader(file)) {
      long number = 1;
      for (String text = reader.readLine(); text != null; text = reader.readLine()) {
        lock.add((text.startsWith("\ufeff") ? text.substring(1) : text).strip(), number++);
      }
      return lock;
    } catch (CharacterCodingException e) {
      lock.close();
      throw new InputException(
          file + " is not UTF-8 text; if it is a lock file, save it as UTF-8, not UTF-16", e);
    } catch (IOException e) {
      lock.close();
      throw Failures.reading(file, e);
    }
  }

  /** The digest that is recorded for an image. */
  public synchronized Optional<String> digest(Path image) {
    String path = LockLine.of("", image, file).path();
    List<String> digests = lines.digests(path);
    if (digests.size() > 1) {
      throw new InputException(
          file + " has two digests for " + path + "; delete the stale line, or bake it again");
    }
    return digests.isEmpty() ? Optional.empty() : Optional.of(digests.get(0));
  }

  @Override
  public void close() {
    lines.close();
  }

  private void add(String text, long number) {
    if (text.isEmpty() || text.equals(VERSION_LINE)) {
      return;
    }
    if (text.startsWith(ANY_VERSION) && Character.isDigit(text.charAt(ANY_VERSION.length()))) {
      throw error(number, "this program reads only '" + VERSION_LINE + "'; upgrade it", text);
    } else if (text.startsWith("<<<<<<<")) {
      throw error(number, "a merge conflict is not resolved; keep one side's lines", text);
    } else if (text.startsWith("#")) {
      comments.add(text);
    } else {
      try {
        lines.add(LockLine.parse(text));
      } catch (IllegalArgumentException e) {
        throw error(number, "not a line of a lock file: " + e.getMessage(), text);
      }
    }
  }

  private InputException error(long number, String problem, String text) {
    close();
    String shown = text.substring(0, Math.min(text.length(), 200));
    return new InputException(file + ":" + number + ":1: " + problem + "\n  " + shown + "\n  ^");
  }
}
