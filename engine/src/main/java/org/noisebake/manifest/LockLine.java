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
import org.jspecify.annotations.Nullable;
import org.noisebake.file.TypedPath;

/**
 * One image's line: {@code DIGEST:TAGS}, two spaces, and the path.
 *
 * @param tags what the file says beyond its pixels; empty, with no colon, in a line of version 1
 * @param path with slashes on every system
 */
public record LockLine(String digest, String tags, String path) {
  private static final int DIGITS = 64;
  private static final Path HERE = Path.of("").toAbsolutePath();
  private static final Path HERE_IN_THE_SHELL = shellFolder();

  /** The path by which the lock file {@code lock} knows {@code image}. */
  static String pathIn(Path lock, Path image) {
    Path folder = absolute(lock).resolveSibling("");
    Path absolute = absolute(image);
    boolean related = absolute.getRoot().equals(folder.getRoot());
    Path relative = related ? folder.relativize(absolute) : absolute;
    return relative.toString().replace(File.separatorChar, '/');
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
    boolean tagged = text.startsWith(":", digits);
    int gap = digits;
    while (tagged && gap < text.length() && !isGap(text.charAt(gap))) {
      gap++;
    }
    if (digits != DIGITS || gap == text.length() || !isGap(text.charAt(gap))) {
      throw new IllegalArgumentException("expected 64 hexadecimal digits, two spaces and a path");
    }
    int start = gap;
    while (start < text.length() - 1 && isGap(text.charAt(start))) {
      start++;
    }
    String path = text.substring(start);
    if (path.length() > 2 && path.startsWith("\"") && path.endsWith("\"")) {
      path = URLDecoder.decode(path.substring(1, path.length() - 1), UTF_8);
    } else if (path.startsWith("./") && path.length() > 2) {
      path = path.substring(2);
    }
    String tags = tagged ? text.substring(DIGITS + 1, gap).toLowerCase(Locale.ROOT) : "";
    return new LockLine(text.substring(0, DIGITS).toLowerCase(Locale.ROOT), tags, path);
  }

  private static boolean isGap(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** The image's own path, given the lock file that has this line. */
  public Path image(Path lock) {
    return lock.resolveSibling(TypedPath.of(path)).normalize();
  }

  /** Whether an image with these tags may be the one that was locked. */
  public boolean allows(String otherTags) {
    return tags.isEmpty() || otherTags.isEmpty() || tags.equals(otherTags);
  }

  /** The one line that two for a path come to, or null if they disagree. */
  @Nullable LockLine reconcile(LockLine other) {
    boolean agree = digest.equals(other.digest) && allows(other.tags);
    return agree ? (tags.isEmpty() ? other : this) : null;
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
    String shown = plain ? path : '"' + URLEncoder.encode(path, UTF_8) + '"';
    return digest + (tags.isEmpty() ? "" : ":") + tags + "  " + shown;
  }
}
