package org.noisebake.image.game;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.noisebake.image.DecodedImage;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;
import org.noisebake.testing.Command;

/** Compressed files as Pillow decodes them, to 8-bit RGBA. */
final class Pillow {
  /** Pillow opens a file's first picture. Its decoder then takes the rest, in the order of DDS. */
  private static final String DECODE =
      """
      import sys
      from PIL import Image
      path, (width, height, slices, images, levels, number) = sys.argv[1], map(int, sys.argv[2:])
      data = open(path, "rb").read()
      at = 148 if data[84:88] == b"DX10" else 128
      mode = {4: "L", 5: "RGB", 7: "RGBA"}[number]
      pictures = [[] for level in range(levels)]
      for image in range(images):
          for level in range(levels):
              w, h, d = (max(1, side >> level) for side in (width, height, slices))
              for z in range(d):
                  size = (w + 3) // 4 * ((h + 3) // 4) * (8 if number == 4 else 16)
                  picture = Image.frombytes(mode, (w, h), data[at:at + size], "bcn", number)
                  pictures[level].append(picture.convert("RGBA").tobytes())
                  at += size
      assert at == len(data)
      if images == slices == 1 or number != 4:
          assert Image.open(path).convert("RGBA").tobytes() == pictures[0][0]
      sys.stdout.buffer.write(b"".join(sum(pictures, [])))
      """;

  private Pillow() {}

  /** Every picture of a DDS file of a shape. */
  static DecodedImage read(Path dds, Shape s) {
    Command python = Command.of("/usr/bin/python3", "-c", DECODE, dds);
    python = python.with(s.width(), s.height(), s.slices(), s.faces() * s.frames(), s.levels());
    byte[] texels = python.with(s.compression().name().substring(2)).run().succeeded().bytes();
    return new DecodedImage(
        new Shape(
            s.width(), s.height(), s.slices(), s.faces(), s.frames(), s.levels(), 4, Depth.U8),
        ByteBuffer.wrap(texels));
  }
}
