package org.noisebake.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kinds of file that a run writes besides textures, and how an older one is recognised. */
public enum SideFile {
  LOCK("a lock file"),
  DEPFILE("a depfile"),
  SHEET("a contact sheet"),
  MATERIAL("a material that noisebake wrote"),
  JUNIT("a JUnit report"),
  REPORT("a report of differences");

  /** A page or an XML file says what it is within this many lines. */
  private static final int HEAD_LINES = 20;

  private static final int HEAD_BYTES = 1 << 16;
  private static final int DIGEST_DIGITS = 64;

  private final String description;

  SideFile(String description) {
    this.description = description;
  }

  /** Whether a regular file is of this kind, or is blank and so has nothing to lose. */
  boolean isKindOf(Path file) throws IOException {
    String head;
    try (InputStream in = Files.newInputStream(file)) {
      head = new String(in.readNBytes(HEAD_BYTES), UTF_8).replace("\ufeff", "");
    }
    return head.isBlank()
        || switch (this) {
          case LOCK -> startsAsLock(head);
          case DEPFILE ->
              startsAsRules(head) && (Files.size(file) > HEAD_BYTES || endsAsRules(head));
          case SHEET -> mentions(head, "<title>noisebake sheet</title>");
          case MATERIAL -> mentions(head, "\"generator\": \"noisebake\"");
          case JUNIT -> head.strip().startsWith("<") && mentions(head, "<testsuite");
          case REPORT -> mentions(head, "<title>noisebake report</title>");
        };
  }

  private static boolean mentions(String head, String mark) {
    int at = head.indexOf(mark);
    return at >= 0 && head.substring(0, at).lines().count() <= HEAD_LINES;
  }

  /** An update keeps comments, and refuses a damaged lock by itself, naming the line. */
  private static boolean startsAsLock(String head) {
    for (String line : head.split("\n", -1)) {
      String text = line.strip();
      if (text.replace("\0", "").contains("# noisebake lock ") || text.startsWith("<<<<<<<")) {
        return true;
      } else if (!text.isEmpty() && !text.startsWith("#")) {
        return text.length() > DIGEST_DIGITS
            && text.substring(0, DIGEST_DIGITS).matches("\\p{XDigit}+");
      }
    }
    return true;
  }

  /** Every whole line is a rule with no commands. */
  private static boolean startsAsRules(String head) {
    int end = head.lastIndexOf('\n');
    for (String line : head.substring(0, Math.max(0, end)).split("\n", -1)) {
      if (line.indexOf(':') < 1 || " \t#".indexOf(line.charAt(0)) >= 0 || line.startsWith("{\"")) {
        return false;
      }
    }
    return true;
  }

  /** The last rule has no inputs: it is an input's own, or that of an expression's file. */
  private static boolean endsAsRules(String text) {
    return text.stripTrailing().endsWith(":");
  }

  @Override
  public String toString() {
    return description;
  }
}
