package org.noisebake.plan;

import java.nio.file.Path;
import java.util.Locale;

/** A set of paths, kept as 64-bit hashes in an open table. */
public final class PathSet {
  public static final String NULL_DEVICE = "/dev/null";

  /** The usual file systems of macOS and Windows take A.png and a.png for one file. */
  private static final boolean FOLDS_CASE = !System.getProperty("os.name", "").equals("Linux");

  private long[] slots;
  private int size;

  /** A set that holds {@code expected} paths before it has to grow. */
  public PathSet(int expected) {
    slots = new long[Integer.highestOneBit(Math.max(16, expected / 3 * 4 + 4)) * 2];
  }

  /** One text for all spellings of a path, links aside. */
  static String canonical(Path path) {
    String text = path.toAbsolutePath().normalize().toString();
    return FOLDS_CASE ? text.toLowerCase(Locale.ROOT) : text;
  }

  /** Never 0, which marks a free slot. */
  public static long hash(Path path) {
    String text = canonical(path);
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash + text.charAt(i)) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 29;
    }
    return hash == 0 ? 1 : hash;
  }

  /** Whether any number of results may go to this path. */
  public static boolean isBottomless(Path path) {
    return path.toString().equals(NULL_DEVICE);
  }

  public boolean contains(long hash) {
    return slots[slot(hash)] != 0;
  }

  /** Returns false if it was there already. */
  public boolean add(long hash) {
    int slot = slot(hash);
    if (slots[slot] != 0) {
      return false;
    }
    slots[slot] = hash;
    if (++size > slots.length / 4 * 3) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long kept : old) {
        if (kept != 0) {
          slots[slot(kept)] = kept;
        }
      }
    }
    return true;
  }

  private int slot(long hash) {
    int slot = (int) hash & (slots.length - 1);
    while (slots[slot] != 0 && slots[slot] != hash) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
