package org.noisebake.image.write;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.noisebake.file.Sink;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ExrHeader;

/** OpenEXR: scan lines, ZIP compression, and the channels Y, RG, RGB or RGBA. */
public final class ExrWriter implements DeflatedWriter {
  private static final int BLOCK_ROWS = 16;
  private static final int BLOCK_HEADER = 8;
  private static final int ZLIB_FRAME = 6;
  private static final byte ZIP = 3;

  /** In the file's order, which is alphabetical. */
  private static final List<String> CHANNELS = List.of("Y", "GR", "BGR", "ABGR");

  private final Sink sink;
  private final Shape shape;
  private final ByteBuffer header;
  private final int tableStart;
  private long position;
  private int y;

  public ExrWriter(Sink sink, Shape shape) {
    this.sink = sink;
    this.shape = shape;
    header = header(shape);
    tableStart = header.remaining();
    position = tableStart + (long) Long.BYTES * ((shape.height() + BLOCK_ROWS - 1) / BLOCK_ROWS);
  }

  @Override
  public int blockRows() {
    return BLOCK_ROWS;
  }

  @Override
  public int predictedRowBytes() {
    return shape.rowBytes();
  }

  @Override
  public boolean streamsEachBlock() {
    return true;
  }

  /** A block that would not be smaller compressed is stored plain; readers tell by its size. */
  private record Block(List<Deflated> segments, int y, int size, boolean plain, long position) {}

  @Override
  public Runnable place(List<Deflated> segments) {
    int firstBlock = y / BLOCK_ROWS;
    List<Block> blocks = new ArrayList<>();
    int first = 0;
    int size = 0;
    for (int i = 0; i < segments.size(); i++) {
      Deflated segment = segments.get(i);
      size += segment.size();
      if (segment.last()) {
        size += segment.stored() ? 0 : ZLIB_FRAME;
        blocks.add(new Block(segments.subList(first, i + 1), y, size, segment.stored(), position));
        position += BLOCK_HEADER + size;
        y += BLOCK_ROWS;
        first = i + 1;
        size = 0;
      }
    }
    return () -> write(firstBlock, blocks);
  }

  private void write(int firstBlock, List<Block> blocks) {
    ByteBuffer offsets = little(Long.BYTES * blocks.size());
    for (Block block : blocks) {
      offsets.putLong(block.position());
    }
    if (firstBlock == 0) {
      sink.write(0, header);
    }
    sink.write(tableStart + (long) Long.BYTES * firstBlock, offsets.flip());
    for (Block block : blocks) {
      if (block.plain()) {
        writePlain(block);
      } else {
        writeDeflated(block);
      }
    }
  }

  private void writeDeflated(Block block) {
    long at = block.position();
    int adler = 1;
    for (Deflated segment : block.segments()) {
      ByteBuffer bytes = segment.buffer().order(ByteOrder.LITTLE_ENDIAN);
      int start = Deflated.HEADROOM;
      if (at == block.position()) {
        start -= BLOCK_HEADER + Short.BYTES;
        bytes
            .position(start)
            .putInt(block.y())
            .putInt(block.size())
            .putShort(Short.reverseBytes(Deflated.ZLIB_HEADER));
      }
      adler = segment.adlerAfter(adler);
      bytes.position(Deflated.HEADROOM + segment.size());
      if (segment.last()) {
        bytes.putInt(Integer.reverseBytes(adler));
      }
      int length = bytes.flip().position(start).remaining();
      sink.write(at, bytes);
      at += length;
    }
  }

  private void writePlain(Block block) {
    int start = Deflated.HEADROOM - BLOCK_HEADER;
    ByteBuffer bytes = block.segments().get(0).buffer().slice(start, BLOCK_HEADER + block.size());
    sink.write(
        block.position(),
        bytes.order(ByteOrder.LITTLE_ENDIAN).putInt(0, block.y()).putInt(4, block.size()));
  }

  private static ByteBuffer header(Shape shape) {
    String channels = CHANNELS.get(shape.channels() - 1);
    ByteBuffer list = little(18 * channels.length() + 1);
    for (int i = 0; i < channels.length(); i++) {
      list.putShort((short) channels.charAt(i)).putInt(shape.depth() == Depth.HALF ? 1 : 2);
      list.putInt(0).putInt(1).putInt(1);
    }
    return ExrHeader.begin(list.clear(), ZIP, shape.width(), shape.height()).put((byte) 0).flip();
  }

  private static ByteBuffer little(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
