package org.noisebake.compare;

import org.jspecify.annotations.Nullable;
import org.noisebake.image.Strip;
import org.noisebake.verify.Tolerance;

/** Adds up the errors between two images, and notes where they are. */
public final class ErrorTally implements RowWalker.RowVisitor {
  /** The failing texels of one flat picture lie within these columns and rows, both included. */
  static final class FailedArea {
    final Strip picture;
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = -1;
    int bottom = -1;

    FailedArea(Strip picture) {
      this.picture = picture;
    }

    boolean covers(Strip strip) {
      return strip.level() == picture.level() && strip.picture() == picture.picture();
    }
  }

  /** The first sample with the largest error. */
  record Worst(FailedArea box, int x, int y, int channel, double expected, double actual) {}

  final int channels;
  long texels;
  long failed;
  long failedPictures;
  double sum;
  double sumOfSquares;
  double largest;
  @Nullable Worst worst;

  private final double threshold;
  private @Nullable FailedArea box;

  ErrorTally(int channels, Tolerance tolerance) {
    this.channels = channels;
    threshold = tolerance.threshold();
  }

  /** The mean absolute error of all samples. */
  double mean() {
    return sum / texels / channels;
  }

  /** The peak signal-to-noise ratio in decibels, for a peak of 1. */
  double psnr() {
    return -10 * Math.log10(sumOfSquares / texels / channels);
  }

  @Override
  public boolean wants(Strip strip, boolean equal) {
    texels += (long) strip.rows() * strip.width();
    return !equal;
  }

  @Override
  public void visit(Strip strip, int y, double[] expected, double[] actual) {
    if (box == null || !box.covers(strip)) {
      box = new FailedArea(strip);
    }
    double rowSum = 0;
    double rowSquares = 0;
    int rowFailed = 0;
    int first = -1;
    int last = -1;
    int samples = strip.width() * channels;
    for (int i = 0, x = 0, channel = 0; i < samples; i++) {
      double error = RowWalker.error(expected[i], actual[i]);
      rowSum += error;
      rowSquares += error * error;
      if (error > threshold && last != x) {
        rowFailed++;
        first = first < 0 ? x : first;
        last = x;
      }
      if (error > largest) {
        largest = error;
        worst = new Worst(box, x, y, channel, expected[i], actual[i]);
      }
      if (++channel == channels) {
        channel = 0;
        x++;
      }
    }
    sum += rowSum;
    sumOfSquares += rowSquares;
    if (rowFailed > 0) {
      failed += rowFailed;
      failedPictures += box.bottom < 0 ? 1 : 0;
      box.left = Math.min(box.left, first);
      box.right = Math.max(box.right, last);
      box.top = Math.min(box.top, y);
      box.bottom = y;
    }
  }
}
