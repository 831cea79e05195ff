package org.noisebake.bake;

import java.util.function.Consumer;

/** A request that has passed every check that needs no device. */
public interface Jobs {
  /** How many files there are, in all shards together. */
  long files();

  /** Describes each file of this shard, in order. */
  void forEach(Consumer<Baked> action);

  /** Each recipe's outputs, types, cell counts and cost, as {@code explain} prints them. */
  String explain();

  /** The shaders, as {@code explain --glsl} prints them. */
  String glsl();
}
