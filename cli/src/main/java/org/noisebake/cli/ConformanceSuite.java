package org.noisebake.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.noisebake.error.FileException;

/** A temporary copy of test-fixtures/conformance, which the build packs whole. */
public final class ConformanceSuite implements AutoCloseable {
  private static final String PACKED = "noisebake-cli-conformance.jar";
  private static final long LAST_WRITES_NANOS = 200_000_000;

  private final Path folder;
  private final List<Path> files = new ArrayList<>();
  private final Thread onSignal = new Thread(this::deleteAfterSignal);

  private ConformanceSuite(Path folder) {
    this.folder = folder;
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  /** Unpacks the suite into a new folder in {@code TMPDIR}. */
  public static ConformanceSuite unpack() {
    String chosen = System.getenv("TMPDIR");
    String parent =
        chosen == null || chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen;
    try {
      ConformanceSuite suite =
          new ConformanceSuite(Files.createTempDirectory(Path.of(parent), "noisebake-selftest-"));
      suite.copyFiles();
      return suite;
    } catch (IOException e) {
      throw new FileException(
          "cannot write the suite in " + parent + "; set TMPDIR to a folder with room", e);
    }
  }

  private void copyFiles() throws IOException {
    try (InputStream packed = ConformanceSuite.class.getResourceAsStream(PACKED);
        ZipInputStream zip = new ZipInputStream(Objects.requireNonNull(packed, PACKED))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (!entry.isDirectory()) {
          Path file = folder.resolve(entry.getName());
          Files.createDirectories(file.getParent());
          Files.copy(zip, file);
          files.add(file);
        }
      }
    }
  }

  /** The suite's own files whose names end so, in every subfolder and in order. */
  public List<Path> files(String suffix) {
    return files.stream().filter(file -> file.toString().endsWith(suffix)).sorted().toList();
  }

  @Override
  public void close() {
    delete(folder.toFile());
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException ignored) {
      // The JVM is stopping, and the hook is already at work.
    }
  }

  /** The engine's own hook stops its writers at the same time, and one may make a folder again. */
  private void deleteAfterSignal() {
    LockSupport.parkNanos(LAST_WRITES_NANOS);
    delete(folder.toFile());
  }

  private static void delete(File file) {
    for (File entry : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
      delete(entry);
    }
    file.delete();
  }
}
