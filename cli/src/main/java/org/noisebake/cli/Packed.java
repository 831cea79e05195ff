package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Text that is packed with the command line. */
public final class Packed {
  private Packed() {}

  /** The resource {@code name}, relative to the package of the commands. */
  public static String text(String name) {
    try (InputStream in = Packed.class.getResourceAsStream("command/" + name)) {
      return UTF_8
          .decode(ByteBuffer.wrap(Objects.requireNonNull(in, name).readAllBytes()))
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
