package org.noisebake.verify;

import org.noisebake.compare.ChannelMap;
import org.noisebake.compare.Description;
import org.noisebake.compare.ErrorTally;
import org.noisebake.compare.RowWalker;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;

/**
 * How an image differs from the one expected. Samples are compared as numbers, integers from 0 to
 * 1, so the two may have different formats, depths and channels, but not different sizes.
 */
public final class Difference {
  public final Shape expected;
  public final Shape actual;
  public final Tolerance tolerance;
  public final ErrorTally errors;

  private Difference(Shape expected, Shape actual, Tolerance tolerance, ErrorTally errors) {
    this.expected = expected;
    this.actual = actual;
    this.tolerance = tolerance;
    this.errors = errors;
  }

  /** Reads both images to their ends. It leaves them open. */
  public static Difference of(ImageReader expected, ImageReader actual, Tolerance tolerance) {
    ErrorTally errors = new ErrorTally(ChannelMap.common(expected, actual), tolerance);
    Difference difference = new Difference(expected.shape(), actual.shape(), tolerance, errors);
    if (difference.comparable()) {
      RowWalker.walk(expected, actual, errors.channels, errors);
    }
    return difference;
  }

  /** Whether the images are of one size. If not, no texels were compared. */
  public boolean comparable() {
    return expected.width() == actual.width()
        && expected.height() == actual.height()
        && expected.slices() == actual.slices()
        && expected.faces() == actual.faces()
        && expected.frames() == actual.frames()
        && expected.levels() == actual.levels()
        && (errors.channels <= 4 || expected.channels() == actual.channels());
  }

  public boolean passed() {
    return comparable() && 100.0 * errors.failed <= tolerance.failPercent() * errors.texels;
  }

  /** The texels of all levels, frames, faces and slices. */
  public long texels() {
    return errors.texels;
  }

  /** The texels that are off by more than the tolerance. */
  public long failedTexels() {
    return errors.failed;
  }

  public double largestError() {
    return errors.largest;
  }

  /** The mean absolute error of all samples. */
  public double meanError() {
    return errors.sum / errors.texels / errors.channels;
  }

  /** The peak signal-to-noise ratio in decibels, for a peak of 1. */
  public double psnr() {
    return -10 * Math.log10(errors.sumOfSquares / errors.texels / errors.channels);
  }

  /** A few lines: how many texels differ, by how much, and where. */
  public String describe() {
    return Description.of(this, false);
  }

  @Override
  public String toString() {
    return describe();
  }
}
