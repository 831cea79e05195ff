package org.noisebake.image.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The header of a flat, single-part OpenEXR file: what is needed to find and decode its chunks. */
public final class ExrHeader {
  static final String MAGIC = "v/1\u0001";

  /** A channel, its place in the file's order, and its type: 0 integer, 1 half or 2 float. */
  record Channel(String name, int index, int type) {}

  private static final int VERSION = 2;
  private static final int HALF = 1;
  private static final int B44 = 6;
  private static final int TILED = 0x200;
  private static final int DEEP_OR_MULTIPART = 0x1800;
  private static final int MAX_NAME = 256;
  private static final int MAX_CHANNELS = 256;
  private static final List<String> NEEDED =
      List.of("channels", "compression", "dataWindow", "displayWindow", "tiles");

  /** The rows in a chunk under no compression, RLE, ZIPS, ZIP, PIZ, PXR24, B44 and B44A. */
  private static final int[] CHUNK_ROWS = {1, 1, 1, 16, 32, 16, 32, 32};

  final List<Channel> channels = new ArrayList<>();
  final boolean tiled;
  final int width;
  final int height;
  final int top;

  /** The data and display windows in words, unless both are the same and start at 0,0. */
  final String placement;

  final int chunkWidth;
  final int chunkHeight;

  /** Where the table of chunk offsets starts. */
  final long table;

  private final InputFile file;
  private final Map<String, ByteBuffer> attributes = new HashMap<>();

  ExrHeader(InputFile file) {
    this.file = file;
    int flags = file.read(4, 4).getInt();
    if ((flags & DEEP_OR_MULTIPART) != 0) {
      throw file.unreadable("it is a deep or multi-part EXR; only flat, single-part ones are read");
    }
    tiled = (flags & TILED) != 0;
    table = readAttributes();
    ByteBuffer window = attribute("dataWindow");
    long left = window.getInt();
    top = window.getInt();
    width = file.side(window.getInt() - left + 1);
    height = file.side(window.getInt() - (long) top + 1);
    ByteBuffer data = attribute("dataWindow");
    ByteBuffer display = attribute("displayWindow");
    boolean plain = left == 0 && top == 0 && data.equals(display);
    placement = plain ? "" : "the texels " + box(data) + " of a frame " + box(display);
    int compression = attribute("compression").get() & 0xff;
    if (compression >= CHUNK_ROWS.length) {
      throw file.unreadable("DWA and newer EXR compressions are not read; save it with ZIP or PIZ");
    }
    ByteBuffer tiles = tiled ? attribute("tiles") : null;
    chunkWidth = tiles == null ? width : file.side(tiles.getInt());
    chunkHeight = tiles == null ? CHUNK_ROWS[compression] : file.side(tiles.getInt());
    readChannels(attribute("channels"));
    // B44 stores other types as they are, and tinyexr takes those from the wrong place.
    if (compression >= B44 && channels.stream().anyMatch(channel -> channel.type != HALF)) {
      throw file.unreadable("B44 is read only if every channel is a half; save it with ZIP or PIZ");
    }
  }

  private static String box(ByteBuffer corners) {
    return "from "
        + corners.getInt()
        + ","
        + corners.getInt()
        + " to "
        + corners.getInt()
        + ","
        + corners.getInt();
  }

  /** The header of a file like this one that is {@code rows} high and has one level. */
  ByteBuffer withHeight(int rows) {
    byte compression = attribute("compression").get();
    ByteBuffer out = begin(attribute("channels"), compression, width, rows);
    if (tiled) {
      out.putInt(MAGIC.length(), VERSION | TILED);
      start(out, "tiles", "tiledesc", 9).putInt(Math.min(chunkWidth, width));
      out.putInt(Math.min(chunkHeight, rows)).put((byte) 0);
    }
    return out.put((byte) 0).flip();
  }

  /** A scan-line header with the attributes that every file needs, but not yet its closing zero. */
  public static ByteBuffer begin(ByteBuffer channelList, byte compression, int width, int height) {
    int listBytes = channelList.remaining();
    ByteBuffer out = ByteBuffer.allocate(listBytes + 512).order(ByteOrder.LITTLE_ENDIAN);
    out.put(MAGIC.getBytes(ISO_8859_1)).putInt(VERSION);
    start(out, "channels", "chlist", listBytes).put(channelList);
    start(out, "compression", "compression", 1).put(compression);
    for (String window : List.of("dataWindow", "displayWindow")) {
      start(out, window, "box2i", 16).putLong(0).putInt(width - 1).putInt(height - 1);
    }
    start(out, "lineOrder", "lineOrder", 1).put((byte) 0);
    start(out, "pixelAspectRatio", "float", 4).putFloat(1);
    start(out, "screenWindowCenter", "v2f", 8).putLong(0);
    return start(out, "screenWindowWidth", "float", 4).putFloat(1);
  }

  private static ByteBuffer start(ByteBuffer out, String name, String type, int size) {
    return out.put((name + '\0' + type + '\0').getBytes(ISO_8859_1)).putInt(size);
  }

  private long readAttributes() {
    long at = 8;
    while (true) {
      ByteBuffer start = file.read(at, Math.min(2 * MAX_NAME + 4, file.size() - at));
      String name = text(start);
      if (name.isEmpty()) {
        return at + 1;
      }
      text(start);
      int size = start.getInt();
      at += start.position();
      file.require(at, size);
      if (NEEDED.contains(name)) {
        attributes.put(name, file.read(at, size));
      }
      at += size;
    }
  }

  private void readChannels(ByteBuffer list) {
    for (String name = text(list); !name.isEmpty(); name = text(list)) {
      int type = list.getInt();
      list.getInt(); // a hint for lossy compressors
      int xSampling = list.getInt();
      int ySampling = list.getInt();
      if (xSampling != 1 || ySampling != 1) {
        throw file.unreadable("its channel " + name + " is subsampled, which is not read");
      } else if (type < 0 || type > 2 || channels.size() == MAX_CHANNELS) {
        throw file.unreadable("its channel " + name + " has no known type, or is one too many");
      }
      channels.add(new Channel(name, channels.size(), type));
    }
    if (channels.isEmpty()) {
      throw file.unreadable("it has no channels");
    }
  }

  private ByteBuffer attribute(String name) {
    ByteBuffer value = attributes.get(name);
    if (value == null) {
      throw file.unreadable("its header has no " + name);
    }
    return value.rewind();
  }

  private static String text(ByteBuffer bytes) {
    StringBuilder text = new StringBuilder();
    for (byte b = bytes.get(); b != 0; b = bytes.get()) {
      text.append((char) (b & 0xff));
    }
    return text.toString();
  }
}
