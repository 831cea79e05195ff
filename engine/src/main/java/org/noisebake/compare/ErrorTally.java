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

  /** Of compressed images, the first picture in which a block differs. */
  @Nullable FailedArea firstBlock;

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
    FailedArea area = areaOf(strip);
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
        worst = new Worst(area, x, y, channel, expected[i], actual[i]);
      }
      if (++channel == channels) {
        channel = 0;
        x++;
      }
    }
    sum += rowSum;
    sumOfSquares += rowSquares;
    if (rowFailed > 0) {
      fail(area, rowFailed, first, y, last, y);
    }
  }

  /** Fails the texels of a block that differs. By how much they differ is not known. */
  void failBlock(Strip strip, int left, int top, int right, int bottom) {
    FailedArea area = areaOf(strip);
    fail(area, (right - left + 1) * (bottom - top + 1), left, top, right, bottom);
    sum = sumOfSquares = largest = Double.NaN;
    if (firstBlock == null) {
      firstBlock = area;
    }
  }

  private FailedArea areaOf(Strip strip) {
    if (box == null || !box.covers(strip)) {
      box = new FailedArea(strip);
    }
    return box;
  }

  private void fail(FailedArea area, int count, int left, int top, int right, int bottom) {
    failed += count;
    failedPictures += area.bottom < 0 ? 1 : 0;
    area.left = Math.min(area.left, left);
    area.right = Math.max(area.right, right);
    area.top = Math.min(area.top, top);
    area.bottom = bottom;
  }
}
