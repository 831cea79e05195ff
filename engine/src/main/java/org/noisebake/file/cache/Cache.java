package org.noisebake.file.cache;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The user's cache of things that are slow to make, such as compiled shaders. A key is any text
 * that settles the bytes. Whatever state the folder is in, the worst outcome is a miss.
 */
public final class Cache {
  private static final long CAPACITY = 256L << 20;
  private static final @Nullable CacheFolder FOLDER = folder(System.getenv());

  private Cache() {}

  /** The bytes stored under {@code key}, which are made and stored if there are none. */
  public static byte[] computeIfAbsent(String key, Supplier<byte[]> make) {
    Optional<byte[]> found = get(key);
    if (found.isPresent()) {
      return found.get();
    }
    byte[] made = make.get();
    put(key, made);
    return made;
  }

  public static Optional<byte[]> get(String key) {
    return FOLDER == null ? Optional.empty() : FOLDER.get(key);
  }

  public static void put(String key, byte[] bytes) {
    if (FOLDER != null) {
      FOLDER.put(key, bytes);
    }
  }

  static @Nullable CacheFolder folder(Map<String, String> environment) {
    String[][] places = {
      {"NOISEBAKE_CACHE", ""},
      {"XDG_CACHE_HOME", "noisebake"},
      {"HOME", ".cache/noisebake"},
      {"LOCALAPPDATA", "noisebake"}
    };
    for (String[] place : places) {
      String base = environment.get(place[0]);
      if (base != null && !base.isEmpty()) {
        return new CacheFolder(new File(base, place[1]), CAPACITY);
      }
    }
    return null;
  }
}
