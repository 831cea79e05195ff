package org.noisebake.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The SHA-256 of an image's pixels, whatever compressed them.
 *
 * <p>It covers the line {@code "width height slices faces frames levels channels depth\n"} and then
 * the plain samples. A compressed file has {@code bc4}, {@code bc5} or {@code bc7} for the depth,
 * and then its blocks. A raw file does not know its shape, so its digest covers the samples alone.
 */
public final class Digest implements SampleSink {
  private final MessageDigest sha256;
  private @Nullable String hex;

  public Digest() {
    try {
      sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }

  /** A digest that waits for the samples of a file of this format and shape. */
  public static Digest of(Format format, Shape shape) {
    Digest digest = new Digest();
    if (format != Format.RAW) {
      String size = shape.width() + " " + shape.height() + " " + shape.slices();
      String images = shape.faces() + " " + shape.frames() + " " + shape.levels();
      String texel = shape.channels() + " " + storage(shape);
      digest.sha256.update((size + " " + images + " " + texel + "\n").getBytes(US_ASCII));
    }
    return digest;
  }

  private static String storage(Shape shape) {
    return shape.isCompressed()
        ? shape.compression().name().toLowerCase(Locale.ROOT)
        : shape.depth().toString();
  }

  @Override
  public void accept(ByteBuffer rows) {
    sha256.update(rows.duplicate());
  }

  /** The digest as 64 lower-case hexadecimal digits. Call it after the last rows. */
  public String hex() {
    if (hex == null) {
      hex = HexFormat.of().formatHex(sha256.digest());
    }
    return hex;
  }
}
