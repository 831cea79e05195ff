package org.noisebake.image.write;

import java.nio.ByteBuffer;
import org.noisebake.image.Shape;

/** Plain samples and nothing else. */
public record Raw(Shape shape) implements Container {
  @Override
  public ByteBuffer header() {
    return ByteBuffer.allocate(0);
  }

  @Override
  public long offset(int level, int frame, int face) {
    long offset = 0;
    for (int larger = 0; larger < level; larger++) {
      offset += shape.level(larger).bytes();
    }
    return offset + shape.level(level).imageBytes() * shape.image(frame, face);
  }
}
