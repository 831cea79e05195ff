package org.noisebake.image.read;

import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_PIXELTYPE_FLOAT;
import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_PIXELTYPE_HALF;
import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_SUCCESS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.EXRTile;
import org.lwjgl.util.tinyexr.EXRVersion;
import org.lwjgl.util.tinyexr.TinyEXR;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ExrHeader.Channel;

/**
 * Reads the data window of an OpenEXR file, at its largest level.
 *
 * <p>tinyexr decodes only whole files, so each band of chunks is handed to it as a small file of
 * its own. Channels come out as R, G, B, then X, Y, A, then the rest by name. They are halves if
 * all are, and floats if not.
 */
final class ExrReader implements ImageReader {
  private static final List<String> FIRST_CHANNELS = List.of("R", "G", "B", "X", "Y", "A");
  private static final int BAND_BYTES = 1 << 20;

  private final InputFile file;
  private final ExrHeader header;
  private final List<Channel> channels;
  private final Shape shape;
  private final int columns;
  private final ByteBuffer band;
  private final int bandRows;
  private int nextRow;

  ExrReader(InputFile file) {
    this.file = file;
    header = new ExrHeader(file);
    channels = new ArrayList<>(header.channels);
    channels.sort(Comparator.comparingInt(ExrReader::rank));
    boolean halves = channels.stream().allMatch(c -> c.type() == TINYEXR_PIXELTYPE_HALF);
    shape =
        Shape.flat(header.width, header.height, channels.size(), halves ? Depth.HALF : Depth.FLOAT);
    columns = chunks(header.width, header.chunkWidth);
    file.require(header.table, 16L * columns * chunks(header.height, header.chunkHeight));
    long chunkRowBytes = (long) shape.rowBytes() * header.chunkHeight;
    bandRows = (int) Math.max(1, BAND_BYTES / chunkRowBytes) * header.chunkHeight;
    long bandBytes = (long) shape.rowBytes() * Math.min(bandRows, header.height);
    file.requireHoldable(4.0 * bandBytes);
    band = ByteBuffer.allocate((int) bandBytes).order(ByteOrder.LITTLE_ENDIAN).flip();
  }

  private static int rank(Channel channel) {
    int rank = FIRST_CHANNELS.indexOf(channel.name());
    return rank < 0 ? FIRST_CHANNELS.size() : rank;
  }

  private static int chunks(int texels, int perChunk) {
    return (texels + perChunk - 1) / perChunk;
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public ImageTags tags() {
    return new ImageTags(
        Format.EXR, false, false, header.placement, channels.stream().map(Channel::name).toList());
  }

  @Override
  public boolean isGreyAndAlpha() {
    return channels.size() == 2 && channels.get(1).name().equals("A");
  }

  @Override
  public void read(ByteBuffer rows) {
    while (rows.hasRemaining()) {
      if (!band.hasRemaining()) {
        int height = Math.min(bandRows, shape.height() - nextRow);
        band.clear().limit(height * shape.rowBytes());
        decodeBand(height);
        nextRow += height;
      }
      int count = Math.min(rows.remaining(), band.remaining());
      rows.put(band.array(), band.position(), count);
      band.position(band.position() + count);
    }
  }

  private void decodeBand(int height) {
    int count = columns * chunks(height, header.chunkHeight);
    long firstChunk = (long) columns * (nextRow / header.chunkHeight);
    ByteBuffer offsets = file.read(header.table + 8 * firstChunk, 8L * count);
    ByteBuffer start = header.withHeight(height);
    int prefix = header.tiled ? 20 : 8;
    // A chunk that compression would enlarge is stored as it is, so this is room enough.
    int room = start.limit() + (8 + prefix) * count + band.limit();
    ByteBuffer small = MemoryUtil.memCalloc(room).order(ByteOrder.LITTLE_ENDIAN);
    try {
      int table = small.put(start).position();
      small.position(table + 8 * count);
      for (int chunk = 0; chunk < count; chunk++) {
        small.putLong(table + 8 * chunk, small.position());
        copyChunk(offsets.getLong(), chunk, prefix, small);
      }
      decode(small.flip());
    } finally {
      MemoryUtil.memFree(small.clear());
    }
  }

  /** Appends a chunk, with its place counted from the top of the band. */
  private void copyChunk(long offset, int chunk, int prefix, ByteBuffer small) {
    ByteBuffer place = file.read(offset, prefix);
    int row = chunk / columns;
    int y = row * header.chunkHeight;
    boolean expected =
        header.tiled
            ? place.getInt() == chunk % columns
                && place.getInt() == (nextRow + y) / header.chunkHeight
                && place.getLong() == 0
            : place.getInt() == header.top + nextRow + y;
    int size = place.getInt();
    if (!expected || size < 1 || size > small.remaining() - prefix) {
      throw file.unreadable("the chunk at row " + (nextRow + y) + " is damaged");
    }
    if (header.tiled) {
      small.putInt(chunk % columns).putInt(row).putLong(0);
    } else {
      small.putInt(y);
    }
    file.read(offset + prefix, small.putInt(size).limit(small.position() + size));
    small.limit(small.capacity());
  }

  private void decode(ByteBuffer small) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      EXRVersion version = EXRVersion.calloc(stack);
      EXRHeader parsed = EXRHeader.calloc(stack);
      EXRImage image = EXRImage.calloc(stack);
      PointerBuffer error = stack.callocPointer(1);
      try {
        check(TinyEXR.ParseEXRVersionFromMemory(version, small), error);
        check(TinyEXR.ParseEXRHeaderFromMemory(parsed, version, small, error), error);
        check(TinyEXR.LoadEXRImageFromMemory(image, parsed, small, error), error);
        int height = band.limit() / shape.rowBytes();
        if (header.tiled) {
          int width = parsed.tile_size_x();
          for (EXRTile tile : Objects.requireNonNull(image.tiles())) {
            int x = tile.offset_x() * width;
            int y = tile.offset_y() * parsed.tile_size_y();
            PointerBuffer planes = tile.images(channels.size());
            interleave(planes, width, x, y, Math.min(parsed.tile_size_y(), height - y));
          }
        } else {
          interleave(Objects.requireNonNull(image.images()), shape.width(), 0, 0, height);
        }
      } finally {
        TinyEXR.FreeEXRImage(image);
        TinyEXR.FreeEXRHeader(parsed);
      }
    }
  }

  private void check(int status, PointerBuffer error) {
    if (status != TINYEXR_SUCCESS) {
      String reason = error.get(0) == 0 ? "error " + status : error.getStringUTF8(0).strip();
      TinyEXR.nFreeEXRErrorMessage(error.get(0));
      throw file.unreadable("its rows from " + nextRow + " on are damaged (" + reason + ")");
    }
  }

  /** Copies a plane for each channel, {@code stride} texels wide, to a place in the band. */
  private void interleave(PointerBuffer planes, int stride, int left, int top, int height) {
    int width = Math.min(stride, shape.width() - left);
    int texelBytes = shape.texelBytes();
    for (int c = 0; c < channels.size(); c++) {
      int type = channels.get(c).type();
      int size = type == TINYEXR_PIXELTYPE_HALF ? 2 : 4;
      ByteBuffer plane = planes.getByteBuffer(channels.get(c).index(), stride * height * size);
      for (int y = 0; y < height; y++) {
        int to = (top + y) * shape.rowBytes() + left * texelBytes + c * shape.depth().bytes();
        for (int x = 0; x < width; x++, to += texelBytes) {
          copySample(plane, (y * stride + x) * size, type, to);
        }
      }
    }
  }

  private void copySample(ByteBuffer plane, int from, int type, int to) {
    if (shape.depth() == Depth.HALF) {
      band.putShort(to, plane.getShort(from));
    } else if (type == TINYEXR_PIXELTYPE_FLOAT) {
      band.putInt(to, plane.getInt(from));
    } else if (type == TINYEXR_PIXELTYPE_HALF) {
      band.putFloat(to, (float) Depth.HALF.value(plane, from));
    } else {
      long whole = Integer.toUnsignedLong(plane.getInt(from));
      if ((long) (float) whole != whole) {
        throw file.unreadable("it has the integer " + whole + ", which no float holds exactly");
      }
      band.putFloat(to, (float) whole);
    }
  }

  @Override
  public void close() {
    file.close();
  }
}
