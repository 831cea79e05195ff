package org.noisebake.analysis;

import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/**
 * How eagerly a kernel writes out octaves and warps in place of looping over them. Written out,
 * their lattices are set up once for a run of texels, which on a CPU is about twice as fast; but
 * the kernel takes longer to compile. It changes no result. What reads a raster is always written
 * out, since each turn has its own.
 */
public enum Unrolling {
  ALL(32, 900),
  /** Only the octaves of a lone, cheap source. */
  BARE_SOURCES(64, 2_000),
  NONE(2_048, 12_000);

  /** The most inlined noise, counted in simplex noises, that a kernel may have at this level. */
  public final int noises;

  public final int operations;

  Unrolling(int noises, int operations) {
    this.noises = noises;
    this.operations = operations;
  }

  public boolean unrollsOctavesOf(Field f, FieldGraph graph) {
    boolean bare =
        f instanceof Field.Call call
            && call.function().binding() instanceof Binding.Source source
            && source.cost() == 1;
    return this == ALL || (this == BARE_SOURCES && bare) || graph.readsRasters(f);
  }

  public boolean unrollsWarpsBy(Field by, FieldGraph graph) {
    return this == ALL || graph.readsRasters(by);
  }
}
