package org.noisebake.reduce;

import java.nio.ByteBuffer;

/** How far apart pairs of lines of one output are, for each pair and frame. */
final class Gaps {
  private final int frames;
  private final long texelsAFrame;
  private final double[] sums;
  private final double[] largest;
  private long beyondTolerance;
  private double magnitude;

  /** For so many pairs, each with so many texels in each frame. */
  Gaps(int pairs, int frames, long texelsAFrame) {
    this.frames = frames;
    this.texelsAFrame = texelsAFrame;
    sums = new double[pairs * frames];
    largest = new double[frames];
  }

  /** Takes the four numbers that {@code gaps.comp} gives for a row. Rows come in a fixed order. */
  void add(int pair, int frame, ByteBuffer row) {
    sums[pair * frames + frame] += row.getFloat();
    largest[frame] = Math.max(largest[frame], row.getFloat());
    beyondTolerance += (long) row.getFloat();
    magnitude = Math.max(magnitude, row.getFloat());
  }

  int frames() {
    return frames;
  }

  int pairs() {
    return sums.length / frames;
  }

  double mean(int pair, int frame) {
    return sums[pair * frames + frame] / texelsAFrame;
  }

  /** The largest gap of any one texel. */
  double largest(int frame) {
    return largest[frame];
  }

  double shareBeyondTolerance() {
    return (double) beyondTolerance / sums.length / texelsAFrame;
  }

  /** The largest magnitude of the values that were compared. */
  double magnitude() {
    return magnitude;
  }
}
