package org.noisebake.analysis;

/** Derives the seeds of unrelated copies. Every bit of the path and of the step counts. */
public final class SeedPaths {
  private SeedPaths() {}

  public static long extend(long path, long step) {
    return mix(mix(path + 0x9E3779B97F4A7C15L) ^ step);
  }

  /** {@code String.hashCode} is fixed by the language, so a name is a stable step. */
  public static long extend(long path, String kind, long step) {
    return extend(extend(path, kind.hashCode()), step);
  }

  /** The finaliser of SplitMix64 (Steele, Lea and Flood), a bijection. */
  private static long mix(long z) {
    z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
    z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
    return z ^ z >>> 31;
  }
}
