package org.noisebake.reduce;

import java.nio.IntBuffer;
import java.util.Arrays;

/** How many texels of a mip level have each rank of {@code render/coverage.glsl}. */
final class AlphaRanks {
  /** A rank is one of this many steps of alpha, and then a place among the ties. */
  static final int STEPS = 1024;

  static final int TIES = 256;

  private static final int RANKS = STEPS * TIES;

  /** Up to so many texels, sorting their ranks costs less than going through every rank. */
  private static final int MOST_LISTED = 1 << 13;

  /** A small level has a list of its texels' ranks, and a large one a count for each rank. */
  private final int[] listed;

  private final long[] counts;
  private int size;
  private final long texels;

  AlphaRanks(long texels) {
    this.texels = texels;
    listed = new int[texels <= MOST_LISTED ? (int) texels : 0];
    counts = new long[texels <= MOST_LISTED ? 0 : RANKS];
  }

  void add(IntBuffer ranks) {
    int[] some = new int[ranks.remaining()];
    ranks.get(some);
    for (int rank : some) {
      if (texels <= MOST_LISTED) {
        listed[size++] = rank;
      } else {
        counts[rank]++;
      }
    }
  }

  /**
   * The rank from which on the texels are most nearly a share of all. Of equally good ranks it is
   * the nearest to {@code alpha}, so that a level is changed no more than it must be.
   */
  int cut(double share, float alpha) {
    Search search = new Search(Math.round(share * texels), ((int) (alpha * STEPS)) * TIES);
    Arrays.sort(listed);
    for (int i = listed.length - 1; i >= 0; i--) {
      search.pass(listed[i], 1);
    }
    for (int rank = counts.length - 1; rank >= 0; rank--) {
      if (counts[rank] > 0) {
        search.pass(rank, counts[rank]);
      }
    }
    search.pass(-1, 0);
    return search.best;
  }

  /** Lets texels pass from the highest rank down, and keeps the best cut. */
  private static final class Search {
    private final long wanted;
    private final int unchanged;
    private int lowestPassed = RANKS;
    private long passed;
    private long bestMiss = Long.MAX_VALUE;
    int best;

    Search(long wanted, int unchanged) {
      this.wanted = wanted;
      this.unchanged = unchanged;
    }

    /** First weighs the cuts between this rank and the last, which all pass the same texels. */
    void pass(int rank, long count) {
      long miss = Math.abs(passed - wanted);
      boolean better = miss < bestMiss || (miss == bestMiss && lowestPassed >= unchanged);
      if (rank < lowestPassed && better) {
        best = Math.max(rank + 1, Math.min(unchanged, lowestPassed));
        bestMiss = miss;
      }
      lowestPassed = rank;
      passed += count;
    }
  }
}
