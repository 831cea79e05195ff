package org.noisebake.filter.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.noisebake.file.cache.Cache;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.FilterProgram;
import org.noisebake.filter.PassPlanner;
import org.noisebake.filter.Plane;

/** {@code blue}: a square tile of the floats (rank + 0.5) / texels, each rank used once. */
public final class BlueNoise implements FilterProgram {
  @Override
  public List<Plane> run(FilterContext context) {
    return List.of(plane(context, (int) context.number("size", 0), context.seed()));
  }

  public static Plane plane(PassPlanner planner, int size, long seed) {
    Plane plane = planner.newPlane(size, size);
    ImageFile.copy(planner, tile(size, seed), size, plane);
    return plane;
  }

  /** The tile's floats, little-endian, row by row. */
  private static ByteBuffer tile(int size, long seed) {
    byte[] bytes =
        Cache.computeIfAbsent(
            "void and cluster 2, size " + size + ", seed " + seed,
            () -> {
              ByteBuffer floats = ByteBuffer.allocate(Float.BYTES * size * size);
              floats.order(ByteOrder.LITTLE_ENDIAN);
              for (int rank : VoidAndCluster.ranks(size, seed)) {
                floats.putFloat((float) ((rank + 0.5) / (size * size)));
              }
              return floats.array();
            });
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
