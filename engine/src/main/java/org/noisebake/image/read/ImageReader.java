package org.noisebake.image.read;

import java.nio.ByteBuffer;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.image.Strip;

/** Gives an image's plain samples in the order that {@link Shape} gives, one call at a time. */
public interface ImageReader extends AutoCloseable {
  Shape shape();

  default ImageTags tags() {
    return ImageTags.NONE;
  }

  /** Whether two channels are grey and alpha, as in PNG, and not red and green. */
  default boolean isGreyAndAlpha() {
    return false;
  }

  /**
   * Fills what remains of {@code rows} with the next whole rows, all of one mip level. A damaged
   * file is a {@code FileException}.
   */
  void read(ByteBuffer rows);

  /** Passes all the samples to {@code sink}. */
  default void copyTo(SampleSink sink) {
    ByteBuffer rows = Strip.buffer(shape());
    for (Strip strip = Strip.first(shape()); strip != null; strip = strip.next()) {
      read(rows.clear().limit(strip.bytes()));
      sink.accept(rows.flip());
    }
  }

  @Override
  default void close() {}
}
