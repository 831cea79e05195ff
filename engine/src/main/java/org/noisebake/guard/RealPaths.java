package org.noisebake.guard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Gives one text for all the names of a file, whether or not it exists yet. Folders are looked up
 * once, so use an instance only briefly.
 */
final class RealPaths {
  /** The usual file systems of macOS and Windows take A.png and a.png for one file. */
  private static final boolean FOLDS_CASE = !System.getProperty("os.name", "").equals("Linux");

  /** As many links as Linux follows. */
  private static final int MOST_LINKS = 40;

  private static final int FOLDERS_KEPT = 4096;

  private record RealFolder(Path path, boolean exists) {}

  private final Map<Path, RealFolder> folders = new HashMap<>();

  /** Whether a path stands for an open descriptor, which is appended to and never replaced. */
  static boolean isDescriptor(Path path) {
    String name = path.toString();
    return name.startsWith("/dev/fd/") || name.startsWith("/dev/std") || name.startsWith("/proc/");
  }

  /** The real path, even through a link whose target is not there yet. */
  static String of(Path path) {
    return text(isDescriptor(path) ? path : resolve(path.toAbsolutePath(), MOST_LINKS));
  }

  /** The same for one of many files. It costs one look at a name that is free, or none. */
  String ofMany(Path path) {
    Path parent = path.resolveSibling("");
    RealFolder folder = folders.get(parent);
    if (folder == null) {
      if (folders.size() == FOLDERS_KEPT) {
        folders.clear();
      }
      Path real = resolve(parent.toAbsolutePath(), MOST_LINKS);
      folder = new RealFolder(real, Files.isDirectory(real));
      folders.put(parent, folder);
    }
    // Files.exists with no options throws nothing inside, which makes it several times as fast.
    boolean link = folder.exists && Files.exists(path) && Files.isSymbolicLink(path);
    return link ? of(path) : text(folder.path.resolve(path.getFileName()));
  }

  private static Path resolve(Path absolute, int links) {
    Path parent = absolute.getParent();
    try {
      if (parent == null || Files.exists(absolute)) {
        return absolute.toRealPath();
      }
      Path named = resolve(parent, links).resolve(absolute.getFileName()).normalize();
      return links > 0 && Files.isSymbolicLink(named)
          ? resolve(named.resolveSibling(Files.readSymbolicLink(named)), links - 1)
          : named;
    } catch (IOException unreachable) {
      // Whatever tries to use the path reports this.
      return absolute.normalize();
    }
  }

  private static String text(Path real) {
    return FOLDS_CASE ? real.toString().toLowerCase(Locale.ROOT) : real.toString();
  }
}
