package org.noisebake.verify;

/**
 * How an image differs from the one expected. Samples are compared as numbers, integers from 0 to
 * 1, so the two may have different formats, depths and channels, but not different sizes.
 * Compressed images are compared block by block: all texels of a block that differs fail, and the
 * errors are then NaN.
 *
 * @param comparable whether the sizes and the channels match; if not, no texels were compared
 * @param texels those of all levels, frames, faces and slices
 * @param failedTexels those that are off by more than the tolerance
 * @param meanError the mean absolute error of all samples
 * @param psnr the peak signal-to-noise ratio in decibels, for a peak of 1
 * @param describe a few lines: how many texels differ, by how much, and where
 */
public record Difference(
    boolean passed,
    boolean comparable,
    long texels,
    long failedTexels,
    double largestError,
    double meanError,
    double psnr,
    String describe) {
  @Override
  public String toString() {
    return describe;
  }
}
