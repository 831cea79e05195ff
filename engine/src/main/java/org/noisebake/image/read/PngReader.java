package org.noisebake.image.read;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.image.read.PngCanvas.Frame;

/**
 * Reads any PNG or APNG as its samples stand, with no regard to gamma or colour chunks. A plain PNG
 * is streamed; an interlaced or animated one is held a frame at a time.
 */
final class PngReader implements ImageReader {
  /** Deflate cannot shrink anything by more than this. */
  private static final int BEST_RATIO = 1032;

  private static final int FRAME_CHUNK_BYTES = 38;

  private final InputFile file;
  private final PngChunks chunks;
  private final Shape shape;
  private final ImageTags tags;
  private final PngTexels texels;
  private final PngRows rows;
  private final @Nullable PngCanvas canvas;

  /** The frame whose data the current chunk starts, if it starts one. */
  private @Nullable Frame frame;

  private int y;
  private int framesRead;

  PngReader(InputFile file) {
    this.file = file;
    chunks = new PngChunks(file);
    if (!chunks.next().equals("IHDR")) {
      throw file.unreadable("it does not start with an IHDR chunk");
    }
    ByteBuffer header = chunks.data();
    int width = file.side(Integer.toUnsignedLong(header.getInt()));
    int height = file.side(Integer.toUnsignedLong(header.getInt()));
    int bits = header.get() & 0xff;
    int colourType = header.get() & 0xff;
    int methods = header.getShort();
    int interlace = header.get() & 0xff;
    if (methods != 0 || interlace > 1) {
      throw chunks.damaged();
    }
    ByteBuffer palette = ByteBuffer.allocate(0);
    ByteBuffer transparency = palette;
    long frames = 0;
    boolean colour = false;
    boolean loops = false;
    for (String type = chunks.next(); !type.equals("IDAT"); type = chunks.next()) {
      switch (type) {
        case "PLTE" -> palette = chunks.data();
        case "tRNS" -> transparency = chunks.data();
        case "sRGB", "iCCP", "cICP" -> colour = true;
        case "acTL" -> {
          ByteBuffer control = chunks.data();
          frames = Integer.toUnsignedLong(control.getInt());
          loops = control.getInt() == 0;
        }
        case "fcTL" -> frame = frame(width, height);
        default -> {}
      }
    }
    texels = new PngTexels(file, bits, colourType, palette, transparency);
    long packedBytes = (long) width * height * texels.storedBits() / 8;
    if (packedBytes / BEST_RATIO > file.size() || frames > file.size() / FRAME_CHUNK_BYTES) {
      throw file.unreadable("it is too short to hold the " + width + "x" + height + " it claims");
    }
    shape =
        new Shape(
            width, height, 1, 1, (int) Math.max(1, frames), 1, texels.channels(), texels.depth());
    tags = ImageTags.of(frames > 0 ? Format.APNG : Format.PNG, colour, loops);
    rows = new PngRows(chunks, width, texels.storedBits());
    canvas = frames > 0 || interlace > 0 ? new PngCanvas(file, shape, texels, interlace > 0) : null;
    if (frames == 0) {
      frame = new Frame(width, height, 0, 0, 0, false);
    }
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public ImageTags tags() {
    return tags;
  }

  @Override
  public boolean isGreyAndAlpha() {
    return shape.channels() == 2;
  }

  @Override
  public void read(ByteBuffer into) {
    for (; into.hasRemaining(); y = (y + 1) % shape.height()) {
      if (canvas != null) {
        if (y == 0) {
          canvas.draw(nextFrame(), chunks);
        }
        canvas.copyRow(y, into);
      } else {
        texels.expand(rows.next(), shape.width(), into);
        if (y == shape.height() - 1) {
          chunks.finishImage();
        }
      }
      if (y == shape.height() - 1 && ++framesRead == shape.frames()) {
        readToEnd();
      }
    }
  }

  /** A file that stops before the last byte of its IEND chunk has been cut short. */
  private void readToEnd() {
    for (String type = chunks.next(); !type.equals("IEND"); type = chunks.next()) {
      if (type.equals("fcTL") && tags.format() == Format.APNG) {
        throw file.unreadable("it has more frames than it claims");
      }
    }
    chunks.data();
  }

  /** Moves to the data of the next frame. A default image with no fcTL chunk is not a frame. */
  private Frame nextFrame() {
    Frame next = frame;
    frame = null;
    if (next == null) {
      skipTo("fcTL");
      next = frame(shape.width(), shape.height());
      skipTo("fdAT");
    }
    chunks.startImage();
    return next;
  }

  private void skipTo(String wanted) {
    for (String type = chunks.next(); !type.equals(wanted); type = chunks.next()) {
      if (type.equals("IEND")) {
        throw file.unreadable("it has fewer frames than it claims");
      }
    }
  }

  private Frame frame(int canvasWidth, int canvasHeight) {
    ByteBuffer data = chunks.data();
    if (data.limit() != FRAME_CHUNK_BYTES - 12) {
      throw chunks.damaged();
    }
    int width = data.getInt(4);
    int height = data.getInt(8);
    int left = data.getInt(12);
    int top = data.getInt(16);
    if (Math.min(width, height) < 1
        || Math.min(left, top) < 0
        || left > canvasWidth - width
        || top > canvasHeight - height) {
      throw chunks.damaged();
    }
    return new Frame(width, height, left, top, data.get(24), data.get(25) != 0);
  }

  @Override
  public void close() {
    chunks.close();
  }
}
