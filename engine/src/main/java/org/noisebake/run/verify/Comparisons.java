package org.noisebake.run.verify;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.noisebake.compare.Diff;
import org.noisebake.compare.Reports;
import org.noisebake.concurrent.WorkerPool;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.guard.OverwriteGuard;
import org.noisebake.guard.SideFile;
import org.noisebake.image.Format;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.Images;
import org.noisebake.manifest.LockFile;
import org.noisebake.manifest.LockLine;
import org.noisebake.manifest.LockedPaths;
import org.noisebake.run.Shutdown;
import org.noisebake.verify.Comparison;
import org.noisebake.verify.Summary;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.VerdictListener;

/**
 * The commands that compare files and render nothing, and the reporting that all comparisons share.
 */
public final class Comparisons {
  private Comparisons() {}

  public static Summary diff(
      Path expected, Path actual, Comparison comparison, VerdictListener listener) {
    if (comparison.lock() != null) {
      throw new InputException("diff compares files with each other, and takes no lock");
    }
    OverwriteGuard guard = new OverwriteGuard();
    guard.reads(expected);
    guard.reads(actual);
    return report(
        "diff",
        comparison,
        guard,
        listener,
        reports -> Diff.run(expected, actual, comparison.tolerance(), reports));
  }

  /** Compares each file that a lock names with its line. */
  public static Summary checkLock(Comparison comparison, VerdictListener listener) {
    Path path = comparison.lock();
    if (path == null || !comparison.tolerance().equals(Tolerance.EXACT)) {
      throw new InputException(
          "files are checked against a lock, exactly; give a lock and no tolerance");
    }
    return report(
        "hash",
        comparison,
        new OverwriteGuard(),
        listener,
        reports -> {
          try (LockFile lock = LockFile.read(path);
              WorkerPool workers = new WorkerPool()) {
            lock.forEachBut(
                new LockedPaths(path),
                line -> workers.submit(() -> check(line, line.image(path)), reports::add));
            workers.drain();
          }
          if (reports.summary().images() == 0) {
            throw new InputException(path + " has no digests, so nothing was checked");
          }
        });
  }

  /** Gives each file's line of digest and path, or why it cannot be read, in order. */
  public static void hash(
      List<Path> files, Consumer<String> lines, Consumer<NoisebakeException> failures) {
    try (WorkerPool workers = new WorkerPool()) {
      for (Path file : files) {
        workers.<Runnable>submit(
            () -> {
              try {
                LockLine line = new LockLine(Images.digest(file), "", file.toString());
                return () -> lines.accept(line.toString());
              } catch (FileException | InputException e) {
                return () -> failures.accept(e);
              }
            },
            Runnable::run);
      }
      workers.drain();
    }
  }

  /**
   * Does a command's work, and then writes its reports. They hold the failure if there is one.
   *
   * @param guard knows the files that the command reads, but for the lock
   */
  static Summary report(
      String command,
      Comparison comparison,
      OverwriteGuard guard,
      VerdictListener listener,
      Consumer<Reports> work) {
    guard.reads(comparison.lock());
    guard.writes(comparison.junit(), SideFile.JUNIT);
    guard.writes(comparison.report(), SideFile.REPORT);
    Shutdown.install();
    try (Reports reports = new Reports("noisebake " + command, comparison, listener::verdict)) {
      try {
        work.accept(reports);
      } catch (RuntimeException failure) {
        try {
          reports.saveFailed(
              failure instanceof NoisebakeException
                  ? String.valueOf(failure.getMessage())
                  : failure.toString());
        } catch (FileException unsaved) {
          failure.addSuppressed(unsaved);
        }
        throw failure;
      }
      reports.save();
      return reports.summary();
    }
  }

  /** The verdict on an image whose digest or tags are not those of its line. */
  static Verdict unlike(
      String name, LockLine line, String source, String digest, String tags, String hint) {
    String found =
        line.digest().equals(digest)
            ? "its pixels are those of the lock, but it is "
                + tags
                + " and the lock has "
                + line.tags()
            : "it differs from the lock\nlocked   "
                + line.digest()
                + "\n"
                + source
                + " "
                + digest
                + hint;
    return Verdict.of(name, Verdict.Outcome.DIFFERENT, found);
  }

  private static Verdict check(LockLine line, Path image) {
    String name = image.toString();
    if (Files.notExists(image)) {
      return Verdict.of(name, Verdict.Outcome.MISSING, "there is no such file");
    }
    String digest;
    String tags = "";
    try {
      if (isRaw(line, image)) {
        digest = Images.digest(image, Format.RAW);
      } else {
        try (ImageReader reader = Images.open(image)) {
          digest = Images.digest(reader);
          tags = reader.tags().words(reader.shape());
        }
      }
    } catch (FileException | InputException e) {
      return Verdict.of(name, Verdict.Outcome.DIFFERENT, String.valueOf(e.getMessage()));
    }
    return line.digest().equals(digest) && line.allows(tags)
        ? Verdict.of(name, Verdict.Outcome.PASSED, "the digests are equal")
        : unlike(name, line, "the file", digest, tags, "");
  }

  /** A line of version 1 does not say, and a raw file may have any name. */
  private static boolean isRaw(LockLine line, Path image) {
    return line.tags().isEmpty()
        ? Images.isRaw(image) || !(Images.isImage(image) || Images.hasHeader(image))
        : line.tags().startsWith("raw");
  }
}
