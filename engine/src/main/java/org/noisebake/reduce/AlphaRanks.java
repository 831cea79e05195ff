package org.noisebake.reduce;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** How many texels of a mip level have each rank of {@code render/coverage.glsl}. */
final class AlphaRanks {
  /** A rank is one of this many steps of alpha, and then a place among the ties. */
  static final int STEPS = 1024;

  static final int TIES = 256;

  /** Null for a step that no texel has. */
  private final long[] @Nullable [] counts = new long[STEPS][];

  private long texels;

  void add(IntBuffer ranks) {
    texels += ranks.remaining();
    while (ranks.hasRemaining()) {
      int rank = ranks.get();
      long[] ties = counts[rank / TIES];
      if (ties == null) {
        ties = new long[TIES];
        counts[rank / TIES] = ties;
      }
      ties[rank % TIES]++;
    }
  }

  /**
   * The rank from which on the texels are most nearly a share of all. Of equally good ranks it is
   * the nearest to {@code alpha}, so that a level is changed no more than it must be.
   */
  int cut(double share, float alpha) {
    long wanted = Math.round(share * texels);
    int unchanged = ((int) (alpha * STEPS)) * TIES;
    int best = STEPS * TIES;
    long bestMiss = wanted;
    long passed = 0;
    for (int step = STEPS - 1; step >= 0; step--) {
      long[] ties = counts[step];
      for (int tie = ties == null ? 0 : TIES - 1; tie >= 0; tie--) {
        passed += ties == null ? 0 : ties[tie];
        int rank = step * TIES + tie;
        long miss = Math.abs(passed - wanted);
        if (miss < bestMiss || (miss == bestMiss && rank >= unchanged)) {
          best = rank;
          bestMiss = miss;
        }
      }
    }
    return best;
  }
}
