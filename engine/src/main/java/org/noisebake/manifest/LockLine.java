package org.noisebake.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;

/**
 * One image's line, {@code DIGEST PATH} with two spaces between. Lines sort by path.
 *
 * @param path with slashes on every system
 */
public record LockLine(String digest, String path) implements Comparable<LockLine> {
  private static final int DIGITS = 64;
  private static final Path HERE = Path.of("").toAbsolutePath();
  private static final Path HERE_IN_THE_SHELL = shellFolder();

  /** The line of {@code image} in the lock file {@code lock}. */
  static LockLine of(String digest, Path image, Path lock) {
    Path folder = absolute(lock).resolveSibling("");
    Path absolute = absolute(image);
    boolean related = absolute.getRoot().equals(folder.getRoot());
    Path relative = related ? folder.relativize(absolute) : absolute;
    return new LockLine(digest, relative.toString().replace(File.separatorChar, '/'));
  }

  /** Links are not followed, but for those by which the shell reached the working folder. */
  private static Path absolute(Path path) {
    boolean byShell = path.startsWith(HERE_IN_THE_SHELL);
    return HERE.resolve(byShell ? HERE_IN_THE_SHELL.relativize(path) : path).normalize();
  }

  private static Path shellFolder() {
    String named = System.getenv("PWD");
    try {
      return named != null && Files.isSameFile(Path.of(named), HERE) ? HERE.resolve(named) : HERE;
    } catch (IOException | InvalidPathException stale) {
      return HERE;
    }
  }

  /** Reads a line that has no space around it, or throws an {@code IllegalArgumentException}. */
  static LockLine parse(String text) {
    int digits = 0;
    while (digits < text.length() && HexFormat.isHexDigit(text.charAt(digits))) {
      digits++;
    }
    if (digits != DIGITS || text.length() == DIGITS || !isGap(text.charAt(DIGITS))) {
      throw new IllegalArgumentException("expected 64 hexadecimal digits, two spaces and a path");
    }
    int start = DIGITS;
    while (start < text.length() - 1 && isGap(text.charAt(start))) {
      start++;
    }
    String path = text.substring(start);
    if (path.length() > 2 && path.startsWith("\"") && path.endsWith("\"")) {
      path = URLDecoder.decode(path.substring(1, path.length() - 1), UTF_8);
    } else if (path.startsWith("./")) {
      path = path.substring(2);
    }
    return new LockLine(text.substring(0, DIGITS).toLowerCase(Locale.ROOT), path);
  }

  private static boolean isGap(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  @Override
  public int compareTo(LockLine other) {
    int order = path.compareTo(other.path);
    return order != 0 ? order : digest.compareTo(other.digest);
  }

  /** The line as written. A path that would not survive reading is quoted and URL-encoded. */
  @Override
  public String toString() {
    boolean plain =
        !path.startsWith("\"")
            && !isGap(path.charAt(0))
            && !isGap(path.charAt(path.length() - 1))
            && path.indexOf('\n') < 0
            && path.indexOf('\r') < 0;
    return digest + "  " + (plain ? path : '"' + URLEncoder.encode(path, UTF_8) + '"');
  }
}
