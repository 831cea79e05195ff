package org.noisebake.reduce;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.image.Depth;
import org.noisebake.recipe.Normalization;

/**
 * What has been measured of one output along one axis that must wrap, and the verdict on it.
 *
 * <p>The <em>ends</em> are the output's values at 0 and at 1. A <em>step</em> is the mean
 * difference between two neighbouring lines of texels, and the <em>wrap step</em> is that from the
 * last line to the first. There is a seam if the ends differ widely, or if the wrap step stands out
 * from every step inside. It must stand out further where the ends agree, since a pattern may then
 * simply have one of its joints on the edge.
 */
final class SeamEvidence {
  private static final double MOST_DISAGREEING = 0.01;

  /** How many times the largest step inside the wrap step may be, if the ends differ. */
  private static final double RATIO_IF_ENDS_DIFFER = 1.25;

  /** If they agree, and the pattern has no joint inside. */
  private static final double RATIO_IF_SMOOTH = 2.5;

  /** If it has one. Among n cells of random values the ratio is at most n - 1, and seldom half. */
  private static final double RATIO_IF_JOINTED = 5;

  /** A joint is a step of so many times the median step. */
  private static final double JOINT = 2;

  private final SampleFormat format;
  private final Gaps wrap;
  private final double[] largestInside;
  private final List<Double> stepsInside = new ArrayList<>();
  private Gaps ends;
  private double magnitude;

  SeamEvidence(SampleFormat format, Gaps ends, Gaps wrap) {
    this.format = format;
    this.ends = ends;
    this.wrap = wrap;
    largestInside = new double[wrap.frames()];
    magnitude = Math.max(ends.magnitude(), wrap.magnitude());
  }

  /** The gap between the ends that rounding may explain, in values of up to this magnitude. */
  static double tolerance(SampleFormat format, double magnitude) {
    double level =
        format.type().isSigned() && !format.depth().isFloat() ? 2.002 / 255 : 1.001 / 255;
    return Math.max(level, magnitude * 0x1p-10);
  }

  double tolerance() {
    return tolerance(format, magnitude);
  }

  void replaceEnds(Gaps better) {
    ends = better;
  }

  void addInside(Gaps steps) {
    magnitude = Math.max(magnitude, steps.magnitude());
    for (int pair = 0; pair < steps.pairs(); pair++) {
      double largest = 0;
      for (int frame = 0; frame < largestInside.length; frame++) {
        largestInside[frame] = Math.max(largestInside[frame], steps.mean(pair, frame));
        largest = Math.max(largest, steps.mean(pair, frame));
      }
      stepsInside.add(largest);
    }
  }

  double shareOfEndsThatDiffer() {
    return ends.shareBeyondTolerance();
  }

  boolean endsDifferWidely() {
    return shareOfEndsThatDiffer() > MOST_DISAGREEING;
  }

  /** Whether what has been measured inside is enough to pass. More can only help. */
  boolean blendsIn() {
    return standingOut(RATIO_IF_SMOOTH) == 0;
  }

  /** With every step inside measured: the ratio that makes a seam, or 0 if there is none. */
  double standingOut() {
    List<Double> sorted = new ArrayList<>(stepsInside);
    Collections.sort(sorted);
    boolean jointed = sorted.get(sorted.size() - 1) > JOINT * sorted.get(sorted.size() / 2);
    return standingOut(jointed ? RATIO_IF_JOINTED : RATIO_IF_SMOOTH);
  }

  private double standingOut(double allowedIfEndsAgree) {
    // A joint that moves lies on the edge in one frame and inside in the others.
    double largestInAnyFrame = 0;
    for (double step : largestInside) {
      largestInAnyFrame = Math.max(largestInAnyFrame, step);
    }
    double worst = 0;
    for (int frame = 0; frame < largestInside.length; frame++) {
      double step = wrap.mean(0, frame);
      boolean endsDiffer = ends.mean(0, frame) > step / 4;
      double inside = endsDiffer ? largestInside[frame] : largestInAnyFrame;
      double allowed = endsDiffer ? RATIO_IF_ENDS_DIFFER : allowedIfEndsAgree;
      if (wrap.largest(frame) > leastVisible() && step > allowed * inside) {
        worst = Math.max(worst, step / inside);
      }
    }
    return worst;
  }

  /** One level of an integer file, or else what rounding may add to floats. */
  private double leastVisible() {
    if (format.depth().isFloat() || format.levels() != Normalization.FIXED) {
      return magnitude * 0x1p-16;
    }
    double level = format.depth() == Depth.U8 ? 1.001 / 255 : 1.001 / 65_535;
    return format.type().isSigned() ? 2 * level : level;
  }
}
