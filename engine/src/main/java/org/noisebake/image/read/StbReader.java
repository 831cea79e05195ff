package org.noisebake.image.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_is_hdr_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.stb.STBImage.stbi_loadf_from_memory;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;

/** JPEG, TGA, BMP and Radiance HDR, through stb_image. It decodes when the first row is read. */
final class StbReader implements ImageReader {
  /** How JPEG, BMP and HDR files start. A TGA file is known only by its extension. */
  static final List<String> MAGICS = List.of("\u00ff\u00d8\u00ff", "BM", "#?RADIANCE", "#?RGBE");

  private static final byte FILLER = 0x55;

  private final InputFile file;
  private final int fileBytes;
  private final Shape shape;
  private ByteBuffer bytes;
  private @Nullable ByteBuffer samples;

  StbReader(InputFile file) {
    this.file = file;
    file.requireHoldable((double) file.size());
    fileBytes = (int) file.size();
    bytes = MemoryUtil.memAlloc(fileBytes + 1).limit(fileBytes);
    try {
      file.read(0, bytes);
      shape = readHeader(bytes.flip());
    } catch (RuntimeException e) {
      MemoryUtil.memFree(bytes.clear());
      throw e;
    }
  }

  private Shape readHeader(ByteBuffer all) {
    int[] width = new int[1];
    int[] height = new int[1];
    int[] channels = new int[1];
    if (!stbi_info_from_memory(all, width, height, channels)) {
      throw file.unreadable("its header is damaged, or it is of a kind that is not supported");
    }
    Depth depth = stbi_is_hdr_from_memory(all) ? Depth.FLOAT : Depth.U8;
    // A BMP whose first row is the top one gives a negative height.
    Shape found =
        Shape.flat(file.side(width[0]), file.side(Math.abs((long) height[0])), channels[0], depth);
    file.requireHoldable((double) found.bytes());
    return found;
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public boolean isGreyAndAlpha() {
    return shape.channels() == 2;
  }

  @Override
  public void read(ByteBuffer rows) {
    if (samples == null) {
      samples = flatRadiance();
    }
    if (samples == null) {
      samples = decode();
      requireWhole(samples);
    }
    int count = rows.remaining();
    rows.put(samples.slice(samples.position(), count));
    samples.position(samples.position() + count);
  }

  /**
   * The floats of an HDR file that is not run-length coded, or null for any other file. The stb in
   * LWJGL 3.4 leaves every other row of such a file unset.
   */
  private @Nullable ByteBuffer flatRadiance() {
    if (!shape.depth().isFloat()) {
      return null;
    }
    // The header ends with an empty line and then a line for the size.
    String header = ISO_8859_1.decode(bytes.slice(0, Math.min(fileBytes, 1 << 16))).toString();
    int start = header.indexOf('\n', header.indexOf("\n\n") + 2) + 1;
    boolean mayHaveRuns = shape.width() >= 8 && shape.width() < 0x8000;
    if (mayHaveRuns
        && header.startsWith("\2\2", start)
        && fileBytes > start + 2
        && bytes.get(start + 2) >= 0) {
      return null;
    }
    file.require(start, 4L * shape.width() * shape.height());
    ByteBuffer floats = ByteBuffer.allocate((int) shape.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    for (int texel = start; floats.hasRemaining(); texel += 4) {
      int exponent = Byte.toUnsignedInt(bytes.get(texel + 3));
      for (int channel = 0; channel < 3; channel++) {
        float mantissa = exponent == 0 ? 0 : Byte.toUnsignedInt(bytes.get(texel + channel));
        floats.putFloat(Math.scalb(mantissa, exponent - 136));
      }
    }
    return floats.flip();
  }

  /** stb makes up what a file lacks. A whole file decodes alike whatever comes after its end. */
  private void requireWhole(ByteBuffer decoded) {
    bytes = MemoryUtil.memRealloc(bytes, fileBytes + 4 * shape.rowBytes() + 64).clear();
    MemoryUtil.memSet(bytes.position(fileBytes), FILLER);
    bytes.position(0);
    ByteBuffer again = decode();
    boolean alike = again.equals(decoded);
    stbi_image_free(again);
    if (!alike) {
      throw file.unreadable("it ends before its last texel");
    }
  }

  private ByteBuffer decode() {
    int[] width = new int[1];
    int[] height = new int[1];
    int[] stored = new int[1];
    ByteBuffer decoded;
    if (shape.depth().isFloat()) {
      FloatBuffer floats = stbi_loadf_from_memory(bytes, width, height, stored, shape.channels());
      decoded = floats == null ? null : MemoryUtil.memByteBuffer(floats);
    } else {
      decoded = stbi_load_from_memory(bytes, width, height, stored, shape.channels());
    }
    if (decoded == null) {
      throw file.unreadable("it is damaged or cut short (" + stbi_failure_reason() + ")");
    }
    return decoded;
  }

  @Override
  public void close() {
    if (samples != null && samples.isDirect()) {
      stbi_image_free(samples.clear());
    }
    MemoryUtil.memFree(bytes.clear());
    file.close();
  }
}
