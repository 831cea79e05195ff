package org.noisebake.compare;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Spool;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.ImageTags;
import org.noisebake.image.read.Images;

/** Rendered samples, kept to be read again: in memory if they are few, else in a spool. */
public final class SampleRecording implements SampleSink, AutoCloseable {
  private static final int MOST_IN_MEMORY = 1 << 20;

  private final Shape shape;
  private final ImageTags tags;
  private final Spool spool = new Spool();
  private @Nullable ByteBuffer memory;
  private long spooled;

  public SampleRecording(Shape shape, ImageTags tags) {
    this.tags = tags;
    this.shape = shape;
  }

  @Override
  public void accept(ByteBuffer rows) {
    if (shape.bytes() > MOST_IN_MEMORY) {
      spool.write(spooled, rows.duplicate());
      spooled += rows.remaining();
    } else {
      memory = memory == null ? ByteBuffer.allocate((int) shape.bytes()) : memory;
      memory.put(rows.duplicate());
    }
  }

  public ImageReader replay() {
    if (memory != null) {
      return Images.of(shape, tags, memory.duplicate().flip());
    }
    return new ImageReader() {
      private long position;

      @Override
      public Shape shape() {
        return shape;
      }

      @Override
      public ImageTags tags() {
        return tags;
      }

      @Override
      public void read(ByteBuffer rows) {
        int count = rows.remaining();
        spool.read(position, rows);
        position += count;
      }
    };
  }

  @Override
  public void close() {
    memory = null;
    spool.close();
  }
}
