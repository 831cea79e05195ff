package org.noisebake.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text that is packed with the program. */
public final class Resources {
  private Resources() {}

  /**
   * The resource {@code name}: relative to the package of {@code owner}, unless it starts with a
   * slash.
   */
  public static String text(Class<?> owner, String name) {
    try (InputStream in = open(owner, name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** On the module path a class sees only its own module, and the shaders are in another. */
  private static @Nullable InputStream open(Class<?> owner, String name) {
    InputStream own = owner.getResourceAsStream(name);
    return own != null ? own : owner.getClassLoader().getResourceAsStream(name.substring(1));
  }

  /** The program's version. */
  public static String version() {
    return text(Resources.class, "/org/noisebake/version.txt");
  }
}
