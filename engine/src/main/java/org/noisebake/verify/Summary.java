package org.noisebake.verify;

import org.jspecify.annotations.Nullable;
import org.noisebake.error.NoisebakeException;

/**
 * The count of a run's verdicts, and of what it passed over.
 *
 * @param absent how many of the images that passed have no file, so that only the lock was checked
 * @param unchecked the lines of the lock that no job makes
 * @param skipped the files in the two folders that are not images
 * @param failure why the first unreadable image was so
 */
public record Summary(
    long matched,
    long different,
    long missing,
    long unreadable,
    long absent,
    long unchecked,
    long skipped,
    @Nullable NoisebakeException failure) {
  public long images() {
    return matched + different + missing + unreadable;
  }

  /** Whether every image passed. */
  public boolean passed() {
    return matched == images();
  }

  /** One line, such as "12 images: 11 passed, 1 different". */
  public String describe() {
    return (images() + (images() == 1 ? " image: " : " images: ") + matched + " passed")
        + (different > 0 ? ", " + different + " different" : "")
        + (missing > 0 ? ", " + missing + " missing" : "")
        + (unreadable > 0 ? ", " + unreadable + " unreadable" : "")
        + aside(absent, "file", "absent")
        + aside(unchecked, "line", "of the lock not checked")
        + aside(skipped, "other file", "skipped");
  }

  private static String aside(long count, String noun, String state) {
    return count == 0 ? "" : "; " + count + " " + noun + (count == 1 ? " " : "s ") + state;
  }

  @Override
  public String toString() {
    return describe();
  }
}
