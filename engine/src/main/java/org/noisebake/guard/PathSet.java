package org.noisebake.guard;

import java.nio.file.Path;

/** A set of paths, kept as 64-bit hashes in an open table, so that millions take little memory. */
public final class PathSet {
  private static final long FREE = 0;

  private long[] slots;
  private int size;

  /** A set that holds {@code expected} paths before it has to grow. */
  public PathSet(int expected) {
    slots = new long[Integer.highestOneBit(Math.max(16, expected / 3 * 4 + 4)) * 2];
  }

  /** Whether any number of results may go to this path. */
  public static boolean isNullDevice(Path path) {
    return path.toString().equals("/dev/null");
  }

  static long hash(String path) {
    long hash = 0;
    for (int i = 0; i < path.length(); i++) {
      hash = (hash + path.charAt(i)) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 29;
    }
    return hash == FREE ? 1 : hash;
  }

  public int size() {
    return size;
  }

  public boolean contains(String path) {
    return slots[slot(hash(path))] != FREE;
  }

  /** Returns false if it was there already. */
  public boolean add(String path) {
    long hash = hash(path);
    int slot = slot(hash);
    if (slots[slot] != FREE) {
      return false;
    }
    slots[slot] = hash;
    if (++size > slots.length / 4 * 3) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long kept : old) {
        if (kept != FREE) {
          slots[slot(kept)] = kept;
        }
      }
    }
    return true;
  }

  void remove(String path) {
    int slot = slot(hash(path));
    if (slots[slot] == FREE) {
      return;
    }
    slots[slot] = FREE;
    size--;
    // A search stops at a free slot, so the hashes that follow are put in again.
    for (slot = next(slot); slots[slot] != FREE; slot = next(slot)) {
      long moved = slots[slot];
      slots[slot] = FREE;
      slots[slot(moved)] = moved;
    }
  }

  private int slot(long hash) {
    int slot = (int) hash & (slots.length - 1);
    while (slots[slot] != FREE && slots[slot] != hash) {
      slot = next(slot);
    }
    return slot;
  }

  private int next(int slot) {
    return (slot + 1) & (slots.length - 1);
  }
}
