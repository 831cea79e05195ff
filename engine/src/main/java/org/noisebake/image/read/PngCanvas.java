package org.noisebake.image.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;

/** A whole picture in memory, on which interlace passes and the frames of an APNG are drawn. */
final class PngCanvas {
  /** Where a frame goes, whether it is blended, and what is left of it for the next. */
  record Frame(int width, int height, int x, int y, int disposal, boolean blend) {}

  private static final int DISPOSE_TO_CLEAR = 1;
  private static final int DISPOSE_TO_PREVIOUS = 2;

  /** Each pass's first column, first row, and steps between columns and between rows. */
  private static final int[][] ADAM7 = {
    {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
  };

  private static final int[][] ONE_PASS = {{0, 0, 1, 1}};

  private final Shape shape;
  private final PngTexels texels;
  private final int[][] passes;
  private byte[] samples;
  private byte[] previous;
  private Frame shown = new Frame(0, 0, 0, 0, 0, false);

  PngCanvas(InputFile file, Shape shape, PngTexels texels, boolean interlaced) {
    this.shape = shape;
    this.texels = texels;
    passes = interlaced ? ADAM7 : ONE_PASS;
    samples = file.allocate(shape.imageBytes());
    previous = samples;
  }

  void copyRow(int y, ByteBuffer into) {
    into.put(samples, y * shape.rowBytes(), shape.rowBytes());
  }

  /** Disposes of the frame that is shown, and draws the one whose data comes next. */
  void draw(Frame frame, PngChunks chunks) {
    dispose();
    shown = frame;
    previous = frame.disposal() == DISPOSE_TO_PREVIOUS ? samples.clone() : samples;
    boolean blend = frame.blend() && shape.channels() % 2 == 0;
    int size = shape.texelBytes();
    ByteBuffer row = ByteBuffer.allocate(frame.width() * size).order(ByteOrder.LITTLE_ENDIAN);
    for (int[] pass : passes) {
      int width = (frame.width() - pass[0] + pass[2] - 1) / pass[2];
      PngRows rows = new PngRows(chunks, width, texels.storedBits());
      for (int y = pass[1]; y < frame.height() && width > 0; y += pass[3]) {
        texels.expand(rows.next(), width, row.clear());
        int to = offset(frame.x() + pass[0], frame.y() + y);
        int run = pass[2] == 1 && !blend ? width : 1;
        for (int x = 0; x < width; x += run, to += pass[2] * size) {
          if (blend) {
            blendOver(row, x * size, to);
          } else {
            row.get(x * size, samples, to, run * size);
          }
        }
      }
    }
    chunks.finishImage();
  }

  private void dispose() {
    samples = previous;
    if (shown.disposal() == DISPOSE_TO_CLEAR) {
      for (int y = shown.y(); y < shown.y() + shown.height(); y++) {
        Arrays.fill(samples, offset(shown.x(), y), offset(shown.x() + shown.width(), y), (byte) 0);
      }
    }
  }

  private void blendOver(ByteBuffer row, int from, int to) {
    Depth depth = shape.depth();
    ByteBuffer canvas = ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN);
    int alpha = shape.texelBytes() - depth.bytes();
    double over = depth.value(row, from + alpha);
    double under = depth.value(canvas, to + alpha) * (1 - over);
    for (int at = 0; at <= alpha && over > 0; at += depth.bytes()) {
      double mixed = depth.value(row, from + at) * over + depth.value(canvas, to + at) * under;
      double value = at == alpha ? over + under : mixed / (over + under);
      if (depth == Depth.U8) {
        canvas.put(to + at, (byte) Math.round(value * 0xff));
      } else {
        canvas.putShort(to + at, (short) Math.round(value * 0xffff));
      }
    }
  }

  private int offset(int x, int y) {
    return y * shape.rowBytes() + x * shape.texelBytes();
  }
}
