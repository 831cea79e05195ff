package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.field.Field;
import org.noisebake.schedule.LatticeCounts;
import org.noisebake.schedule.Space;

/** What the compiler noticed in a kernel's fields. */
public final class Findings {
  private final List<LatticeCounts> lattices = new ArrayList<>();
  private @Nullable Field spaceBreaker;
  private @Nullable Field timeBreaker;
  private boolean usesTexture;
  private boolean exact = true;

  void spaceMayNotWrap(Field field) {
    spaceBreaker = spaceBreaker == null ? field : spaceBreaker;
  }

  void timeMayJump(Field field) {
    timeBreaker = timeBreaker == null ? field : timeBreaker;
  }

  void add(LatticeCounts lattice) {
    lattices.add(lattice);
  }

  void useTexture(boolean filtered) {
    usesTexture = true;
    exact &= !filtered;
  }

  /** The first field that keeps an axis of space, or of time, from wrapping by construction. */
  public @Nullable Field breaker(int axis) {
    return axis == Space.TIME ? timeBreaker : spaceBreaker;
  }

  /** Every lattice, octave by octave. */
  public List<LatticeCounts> lattices() {
    return lattices;
  }

  public boolean usesTexture() {
    return usesTexture;
  }

  /** Whether every device gives the same bits. */
  public boolean exact() {
    return exact;
  }

  public boolean anyLatticeWraps() {
    for (LatticeCounts lattice : lattices) {
      if (lattice.wraps()) {
        return true;
      }
    }
    return false;
  }
}
