package org.noisebake.compare;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.noisebake.compare.ImageDifference.Pairing;
import org.noisebake.compare.ImagePair.Judgement;
import org.noisebake.concurrent.WorkerPool;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.Images;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Outcome;

/** Compares two images, or the images in two folders and their subfolders, on all cores. */
public final class Diff {
  /**
   * The extensions of the files that lie beside images. An image may have any other, since a raw
   * file is named as its user likes.
   */
  private static final Set<String> NOT_IMAGES =
      Set.of(
          "", "txt", "md", "log", "csv", "yaml", "yml", "json", "jsonl", "toml", "ini", "xml",
          "html", "htm", "lock", "d", "dep", "stamp", "sh", "py", "meta", "import", "db");

  private final Tolerance tolerance;
  private final boolean prefetch;

  private Diff(Tolerance tolerance, boolean prefetch) {
    this.tolerance = tolerance;
    this.prefetch = prefetch;
  }

  /** Adds a verdict for each image. A file and a folder stand for that file in the folder. */
  public static void run(Path expected, Path actual, Tolerance tolerance, Reports reports) {
    if (expected.toString().isEmpty() || actual.toString().isEmpty()) {
      throw new InputException("a path to compare is empty; write . for the current folder");
    }
    Diff one = new Diff(tolerance, true);
    if (Files.isRegularFile(expected) && Files.isDirectory(actual)) {
      reports.add(one.files(expected, actual.resolve(expected.getFileName())));
    } else if (Files.isDirectory(expected) && Files.isRegularFile(actual)) {
      reports.add(one.files(expected.resolve(actual.getFileName()), actual));
    } else if (Files.isDirectory(expected) || Files.isDirectory(actual)) {
      folders(expected, actual, tolerance, reports);
    } else {
      reports.add(one.files(expected, actual));
    }
  }

  private static void folders(Path expected, Path actual, Tolerance tolerance, Reports reports) {
    SortedSet<Path> names = new TreeSet<>();
    collect(expected, names);
    collect(actual, names);
    int files = names.size();
    names.removeIf(name -> !mayBeImage(name));
    reports.countSkipped(files - names.size());
    if (names.isEmpty()) {
      throw new InputException("there are no images in " + expected + " or " + actual);
    }
    Diff diff = new Diff(tolerance, names.size() < WorkerPool.THREADS);
    try (WorkerPool workers = new WorkerPool()) {
      for (Path name : names) {
        workers.submit(
            () -> diff.files(expected.resolve(name), actual.resolve(name)), reports::add);
      }
      workers.drain();
    }
  }

  private static void collect(Path folder, SortedSet<Path> names) {
    if (Files.notExists(folder)) {
      return;
    }
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      paths
          .filter(path -> !Files.isDirectory(path))
          .forEach(path -> names.add(folder.relativize(path)));
    } catch (IOException e) {
      throw Failures.reading(folder, e);
    } catch (UncheckedIOException e) {
      throw new FileException("cannot list " + folder + ": " + e.getMessage(), e);
    }
  }

  private static boolean mayBeImage(Path name) {
    if (Images.isImage(name)) {
      // macOS leaves these beside files on other systems' disks.
      return !name.getFileName().toString().startsWith("._");
    }
    for (Path part : name) {
      if (part.toString().startsWith(".")) {
        return false;
      }
    }
    return !NOT_IMAGES.contains(Images.extension(name));
  }

  private Judgement files(Path expected, Path actual) {
    String name = actual.toString();
    if (Files.notExists(actual)) {
      return new Judgement(Verdict.of(name, Outcome.MISSING, "there is no such file"));
    } else if (Files.notExists(expected)) {
      return new Judgement(
          Verdict.of(name, Outcome.MISSING, "there is no " + expected + " to compare with"));
    }
    try {
      boolean decodable = isDecodable(expected);
      if (!decodable && !isDecodable(actual)) {
        return new Judgement(bytes(name, mismatch(expected, actual)));
      } else if (decodable && !Images.isRaw(expected) && !Images.isRaw(actual)) {
        try (ImageReader image = Images.open(expected)) {
          // Of two equal files only one is decoded, to show that they are sound.
          if (Files.isRegularFile(actual) && mismatch(expected, actual) < 0) {
            ImageDifference.requireMeaning(tolerance, image.shape().depth(), image.shape().depth());
            image.copyTo(rows -> {});
            return Judgement.of(name, ImageDifference.none(image.shape()).summarize(Pairing.FILES));
          }
        }
      }
    } catch (FileException | InputException e) {
      return new Judgement(Verdict.of(name, e));
    }
    Pairing pairing =
        Images.isRaw(expected) && Images.isRaw(actual) ? Pairing.RAW_FILES : Pairing.FILES;
    return new ImagePair(name, () -> open(expected, actual), () -> open(actual, expected), pairing)
        .judge(tolerance, prefetch);
  }

  private static boolean isDecodable(Path path) {
    return Images.isImage(path) || Images.hasHeader(path);
  }

  private static long mismatch(Path expected, Path actual) {
    try {
      return Files.mismatch(expected, actual);
    } catch (IOException e) {
      throw Failures.reading(Files.isReadable(expected) ? actual : expected, e);
    }
  }

  private static Verdict bytes(String name, long mismatch) {
    return mismatch < 0
        ? Verdict.of(name, Outcome.PASSED, "the bytes are equal")
        : Verdict.of(
            name,
            Outcome.DIFFERENT,
            "the files differ from byte "
                + mismatch
                + " on\ntheir format is not read, so they are compared as bytes, with no tolerance");
  }

  /** A raw file has no shape of its own, so it takes the other image's if its length fits. */
  private ImageReader open(Path path, Path other) {
    if (!Images.isRaw(path)) {
      return Images.open(path);
    }
    if (!Images.isRaw(other)) {
      try (ImageReader image = Images.open(other)) {
        return Images.openRaw(path, image.shape());
      }
    }
    Shape guess = Images.rawShape(path);
    if (guess.depth() == Depth.U8 && tolerance.error() > 0) {
      throw new InputException(
          "--tolerance needs the depth of " + path + "; name it .r16 or .r32, or use `verify`");
    }
    return Images.openRaw(path, guess);
  }
}
