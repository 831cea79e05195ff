package org.noisebake.spirv.flat;

import org.jspecify.annotations.Nullable;

/**
 * The function, a loop or one arm of an {@code if}. What is made in a scope may be used again for
 * as long as the scope is open.
 */
final class FlatScope {
  final @Nullable FlatScope parent;

  /** How many loops it lies in, itself included. */
  final int depth;

  boolean open = true;

  FlatScope(@Nullable FlatScope parent, int depth) {
    this.parent = parent;
    this.depth = depth;
  }

  /** How many of the loops that are open it lies in. */
  int openDepth() {
    return open || parent == null ? depth : parent.openDepth();
  }
}
