package org.noisebake.encode;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.noisebake.file.Sink;
import org.noisebake.image.Shape;
import org.noisebake.image.write.Container;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Surface;

/** Writes samples or blocks as they are, each strip at its place in a raw, KTX2 or DDS file. */
final class PlainEncoder extends StripEncoder {
  private final Container container;
  private final Sink file;

  PlainEncoder(Contents contents, Sink file, Completion completion) {
    super(contents.shape(), completion);
    this.container = Container.of(contents.format(), shape, contents.colour());
    this.file = file;
  }

  @Override
  public void encode(Submission submission, int level, Surface strip, StripSamples samples) {
    Supplier<ByteBuffer> rows = samples.request();
    submission.onCompletion(
        completion, tasks -> tasks.run(() -> write(level, strip.box(), rows.get())));
  }

  private void write(int level, Box box, ByteBuffer rows) {
    if (level == 0 && box.y() == 0 && box.layer() == 0) {
      file.write(0, container.header());
    }
    Shape mip = shape.level(level);
    int layerBytes = (int) mip.bytesOfRows(box.rows());
    int done = 0;
    while (done < box.layers()) {
      int image = (box.layer() + done) / mip.slices();
      int slice = (box.layer() + done) % mip.slices();
      int together =
          box.rows() < mip.height() ? 1 : Math.min(box.layers() - done, mip.slices() - slice);
      long start = container.offset(level, image / mip.faces(), image % mip.faces());
      file.write(
          start + slice * mip.bytesOfRows(mip.height()) + mip.bytesOfRows(box.y()),
          rows.slice(done * layerBytes, together * layerBytes));
      done += together;
    }
  }
}
