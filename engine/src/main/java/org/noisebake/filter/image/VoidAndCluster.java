package org.noisebake.filter.image;

import java.util.Arrays;
import java.util.Random;

/**
 * Ranks the texels of a wrapping square so that those below any rank are evenly spread (Ulichney,
 * "The void-and-cluster method for dither array generation", 1993). Each texel is placed in turn,
 * so this is the host's work. It is all in integers, and so the same everywhere.
 */
final class VoidAndCluster {
  /** Of the Gaussian by which a dot crowds the texels around it, in texels. */
  private static final double DEVIATION = 1.7;

  private static final int REACH = 7;
  private static final int SPAN = 2 * REACH + 1;

  /** One texel in so many has a dot in the first pattern. */
  private static final int FIRST_SPARSENESS = 10;

  /** The low bits of a score hold the texel's place in a shuffle, which breaks ties. */
  private static final int TIE_BITS = 20;

  /** Added to the score of a texel that may not be chosen. */
  private static final long BARRED = 1L << 60;

  private static final long[] KERNEL = new long[SPAN * SPAN];

  static {
    for (int i = 0; i < KERNEL.length; i++) {
      int x = i % SPAN - REACH;
      int y = i / SPAN - REACH;
      double weight = StrictMath.exp(-(x * x + y * y) / (2 * DEVIATION * DEVIATION));
      KERNEL[i] = Math.round(weight * 0x1p30) << TIE_BITS;
    }
  }

  private final int size;
  private final int texels;
  private final int[] shuffled;

  private VoidAndCluster(int size, long seed) {
    this.size = size;
    texels = size * size;
    shuffled = new int[texels];
    // Random's sequence is fixed by its specification.
    Random random = new Random(seed);
    for (int i = 0; i < texels; i++) {
      int other = random.nextInt(i + 1);
      shuffled[i] = shuffled[other];
      shuffled[other] = i;
    }
  }

  /** The rank of each texel, row by row. The size is at most 1024. */
  static int[] ranks(int size, long seed) {
    return new VoidAndCluster(size, seed).ranks();
  }

  private int[] ranks() {
    Candidates voids = new Candidates(1);
    Candidates clusters = new Candidates(-1);
    int dots = Math.max(1, texels / FIRST_SPARSENESS);
    for (int i = 0; i < dots; i++) {
      voids.change(shuffled[i], 1);
      clusters.change(shuffled[i], 1);
    }
    // Dots move from the tightest cluster to the largest void, until one comes back to its place.
    for (int from = -1, to = 0, moves = 0; from != to && moves < texels; moves++) {
      from = clusters.best();
      voids.change(from, -1);
      clusters.change(from, -1);
      to = voids.best();
      voids.change(to, 1);
      clusters.change(to, 1);
    }
    int[] ranks = new int[texels];
    for (int rank = dots - 1; rank >= 0; rank--) {
      ranks[clusters.best()] = rank;
      clusters.change(clusters.best(), -1);
    }
    // On a torus the largest void among dots is the tightest cluster of gaps, so this goes to the
    // end.
    for (int rank = dots; rank < texels; rank++) {
      ranks[voids.best()] = rank;
      voids.change(voids.best(), 1);
    }
    return ranks;
  }

  /** A tournament among the empty texels for the least crowded, or among the dots for the most. */
  private final class Candidates {
    /** 1 for voids, and -1 for clusters. */
    private final int sign;

    /** The scores are the second half. Each node before them is the least of its two children. */
    private final long[] tree = new long[2 * texels];

    Candidates(int sign) {
      this.sign = sign;
      Arrays.fill(tree, sign > 0 ? 0 : BARRED);
      for (int i = 0; i < texels; i++) {
        tree[texels + shuffled[i]] += i;
      }
      for (int node = texels - 1; node > 0; node--) {
        tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
      }
    }

    int best() {
      return shuffled[(int) tree[1] & ((1 << TIE_BITS) - 1)];
    }

    /** Adds a dot if {@code dots} is 1, and takes it away if it is -1. */
    void change(int texel, int dots) {
      long factor = (long) sign * dots;
      tree[texels + texel] += factor * BARRED;
      for (int row = 0; row < SPAN; row++) {
        int rowStart = texels + Math.floorMod(texel / size + row - REACH, size) * size;
        int x = Math.floorMod(texel % size - REACH, size);
        for (int done = 0; done < SPAN; x = 0) {
          int count = Math.min(SPAN - done, size - x);
          for (int i = 0; i < count; i++) {
            tree[rowStart + x + i] += factor * KERNEL[row * SPAN + done + i];
          }
          replay(rowStart + x, rowStart + x + count - 1);
          done += count;
        }
      }
    }

    /** Mends the nodes above a run of scores, as far up as any changes. */
    private void replay(int first, int last) {
      for (boolean changed = true; changed && last > 1; ) {
        first = Math.max(1, first / 2);
        last /= 2;
        changed = false;
        for (int node = last; node >= first; node--) {
          long least = Math.min(tree[2 * node], tree[2 * node + 1]);
          changed |= least != tree[node];
          tree[node] = least;
        }
      }
    }
  }
}
