package org.noisebake.spirv.flat;

import java.util.BitSet;

/**
 * Flattens a kernel: calls are inlined, vectors, arrays and structs become scalars, variables
 * become SSA values, and loops marked {@code [[unroll]]} are written out. Along the way integer
 * constants are folded, equal values are made once and outside the loops that do not change them,
 * and unused ones are dropped. No float operation is folded or reordered, and only {@link Bounds}
 * replaces any, so no bit changes.
 *
 * <p>Every driver does the same, but lavapipe takes seconds over it and caches nothing, and
 * spirv-opt is slower still. This is one walk through the code, and takes only the structured
 * control flow that glslang makes of {@code if}, {@code for} and {@code while}.
 */
public final class Flattener {
  private Flattener() {}

  /** A variable that is indexed at run time, or a loop whose turns are not known. */
  static final class CannotFlatten extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int id;

    CannotFlatten(int id) {
      super(null, null, false, false);
      this.id = id;
    }
  }

  public static byte[] flatten(byte[] spirv) {
    SourceModule source = new SourceModule(spirv);
    // What cannot be flattened shows only on the way. The walk then starts again, and leaves it be.
    BitSet leftAlone = new BitSet();
    while (true) {
      try {
        FlatFunction code = new FlatFunction();
        new Inliner(source, code, leftAlone).inlineMain();
        return FlatWriter.write(source, code);
      } catch (CannotFlatten obstacle) {
        leftAlone.set(obstacle.id);
      }
    }
  }
}
