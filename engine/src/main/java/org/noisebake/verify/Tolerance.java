package org.noisebake.verify;

import org.noisebake.error.InputException;

/**
 * How far two images may differ and still pass.
 *
 * @param error a texel fails if any of its samples is off by more; integer samples run from 0 to 1
 * @param failPercent the share of texels that may fail
 */
public record Tolerance(double error, double failPercent) {
  public static final Tolerance EXACT = new Tolerance(0, 0);

  public Tolerance {
    if (!Double.isFinite(error) || error < 0) {
      throw new InputException("--tolerance must be 0 or more, such as 0.004 or 1/255");
    } else if (!(failPercent >= 0 && failPercent <= 100)) {
      throw new InputException("--fail-percent must be from 0 to 100");
    }
  }

  /** Reads the two as typed: each a number or a fraction, such as {@code 2/255}. */
  public static Tolerance parse(String error, String failPercent) {
    int digits = failPercent.length() - (failPercent.endsWith("%") ? 1 : 0);
    return new Tolerance(
        number("--tolerance", error), number("--fail-percent", failPercent.substring(0, digits)));
  }

  private static double number(String option, String text) {
    int slash = text.indexOf('/');
    try {
      return slash < 0
          ? Double.parseDouble(text)
          : Double.parseDouble(text.substring(0, slash))
              / Double.parseDouble(text.substring(slash + 1));
    } catch (NumberFormatException e) {
      throw new InputException(
          option + " takes a number or a fraction, such as 0.004 or 1/255, not '" + text + "'", e);
    }
  }

  /** The error with room for rounding, so that 1/255 allows every step of an 8-bit sample. */
  public double threshold() {
    return error * (1 + 1e-9);
  }
}
