package org.noisebake.verify;

import org.jspecify.annotations.Nullable;
import org.noisebake.error.NoisebakeException;

/**
 * What became of one image.
 *
 * @param message a summary on its first line, and the details under it
 * @param difference absent if no two images were compared
 * @param failure what made it unreadable
 */
public record Verdict(
    String name,
    Outcome status,
    String message,
    @Nullable Difference difference,
    @Nullable NoisebakeException failure) {

  /** The outcomes, from the best to the worst. */
  public enum Outcome {
    PASSED,
    DIFFERENT,
    MISSING,
    UNREADABLE
  }

  public static Verdict of(String name, Outcome status, String message) {
    return new Verdict(name, status, message, null, null);
  }

  public static Verdict of(String name, NoisebakeException failure) {
    String message = String.valueOf(failure.getMessage());
    return new Verdict(name, Outcome.UNREADABLE, message, null, failure);
  }

  /** Whether it passed without the help of a tolerance. */
  public boolean isEqual() {
    return status == Outcome.PASSED && (difference == null || difference.largestError() == 0);
  }

  /** The name and the message, as a terminal shows them. */
  @Override
  public String toString() {
    return name + (status == Outcome.PASSED ? ": passed: " : ": ") + message.replace("\n", "\n  ");
  }
}
