package org.noisebake.image.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.noisebake.image.Depth;

/**
 * How a PNG stores a texel, and the way from there to plain samples.
 *
 * <p>Fewer than 8 bits are scaled to 8. A palette becomes RGB, or grey if all its entries are. A
 * tRNS chunk becomes an alpha channel.
 */
final class PngTexels {
  private static final int GREY = 0;
  private static final int RGB = 2;
  private static final int PALETTE = 3;
  private static final int GREY_ALPHA = 4;
  private static final int RGBA = 6;

  private final InputFile file;
  private final int bits;
  private final int stored;
  private final boolean indexed;
  private final ByteBuffer palette;
  private final ByteBuffer transparency;
  private final int colours;
  private final boolean addsAlpha;

  PngTexels(InputFile file, int bits, int type, ByteBuffer palette, ByteBuffer transparency) {
    this.file = file;
    this.bits = bits;
    this.palette = palette;
    this.transparency = transparency;
    indexed = type == PALETTE;
    stored =
        switch (type) {
          case GREY, PALETTE -> 1;
          case GREY_ALPHA -> 2;
          case RGB -> 3;
          case RGBA -> 4;
          default -> 0;
        };
    if (stored == 0
        || Integer.bitCount(bits) != 1
        || bits > (indexed ? 8 : 16)
        || (bits < 8 && stored > 1)) {
      throw file.unreadable("no PNG has colour type " + type + " at " + bits + " bits");
    }
    colours = indexed && !isGrey(palette) ? 3 : stored;
    addsAlpha =
        indexed ? !isOpaque(transparency) : stored % 2 == 1 && transparency.limit() == 2 * stored;
  }

  private static boolean isGrey(ByteBuffer palette) {
    for (int i = 0; i < palette.limit(); i++) {
      if (palette.get(i) != palette.get(i - i % 3)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isOpaque(ByteBuffer alphas) {
    for (int i = 0; i < alphas.limit(); i++) {
      if (alphas.get(i) != -1) {
        return false;
      }
    }
    return true;
  }

  int storedBits() {
    return stored * bits;
  }

  int channels() {
    return colours + (addsAlpha ? 1 : 0);
  }

  Depth depth() {
    return bits == 16 ? Depth.U16 : Depth.U8;
  }

  /** Appends {@code width} texels to {@code plain}, from index 1 of {@code row}. */
  void expand(byte[] row, int width, ByteBuffer plain) {
    if (indexed) {
      lookUp(row, width, plain);
    } else if (bits < 8 || addsAlpha) {
      widen(row, width, plain);
    } else if (bits == 8) {
      plain.put(row, 1, width * stored);
    } else {
      int bytes = 2 * width * stored;
      ByteBuffer swapped = plain.slice().order(ByteOrder.LITTLE_ENDIAN);
      swapped.asShortBuffer().put(ByteBuffer.wrap(row, 1, bytes).asShortBuffer());
      plain.position(plain.position() + bytes);
    }
  }

  private void lookUp(byte[] row, int width, ByteBuffer plain) {
    for (int x = 0; x < width; x++) {
      int entry = sample(row, x);
      if (3 * entry + 3 > palette.limit()) {
        throw file.unreadable("a texel is not in its palette");
      }
      plain.put(palette.slice(3 * entry, colours));
      if (addsAlpha) {
        plain.put(entry < transparency.limit() ? transparency.get(entry) : -1);
      }
    }
  }

  private void widen(byte[] row, int width, ByteBuffer plain) {
    int max = (1 << bits) - 1;
    for (int x = 0; x < width; x++) {
      boolean transparent = addsAlpha;
      for (int channel = 0; channel < stored; channel++) {
        int value = sample(row, x * stored + channel);
        transparent = transparent && value == (transparency.getShort(2 * channel) & max);
        put(plain, value);
      }
      if (addsAlpha) {
        put(plain, transparent ? 0 : max);
      }
    }
  }

  private void put(ByteBuffer plain, int value) {
    if (bits == 16) {
      plain.put((byte) value).put((byte) (value >> 8));
    } else {
      plain.put((byte) (value * 255 / ((1 << bits) - 1)));
    }
  }

  private int sample(byte[] row, int index) {
    if (bits == 16) {
      return (row[1 + 2 * index] & 0xff) << 8 | (row[2 + 2 * index] & 0xff);
    }
    int bit = index * bits;
    return (row[1 + bit / 8] >> (8 - bits - bit % 8)) & ((1 << bits) - 1);
  }
}
