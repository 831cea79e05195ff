package org.noisebake.compare;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.Images;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Status;

/** Compares two images, or the images in two folders and their subfolders. */
public final class Diff {
  private final Tolerance tolerance;
  private final Reports reports;

  private Diff(Tolerance tolerance, Reports reports) {
    this.tolerance = tolerance;
    this.reports = reports;
  }

  /** Adds a verdict for each image. A file and a folder stand for that file in the folder. */
  public static void run(Path expected, Path actual, Tolerance tolerance, Reports reports) {
    Diff diff = new Diff(tolerance, reports);
    if (Files.isRegularFile(expected) && Files.isDirectory(actual)) {
      diff.files(expected, actual.resolve(expected.getFileName()));
    } else if (Files.isDirectory(expected) && Files.isRegularFile(actual)) {
      diff.files(expected.resolve(actual.getFileName()), actual);
    } else if (Files.isDirectory(expected) || Files.isDirectory(actual)) {
      diff.folders(expected, actual);
    } else {
      diff.files(expected, actual);
    }
  }

  private void folders(Path expected, Path actual) {
    SortedSet<Path> names = new TreeSet<>();
    collect(expected, names);
    collect(actual, names);
    if (names.isEmpty()) {
      throw new InputException("there are no images in " + expected + " or " + actual);
    }
    for (Path name : names) {
      files(expected.resolve(name), actual.resolve(name));
    }
  }

  private static void collect(Path folder, SortedSet<Path> names) {
    if (Files.notExists(folder)) {
      return;
    }
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      paths
          .filter(path -> Images.isImage(path) && !Files.isDirectory(path))
          // macOS leaves these beside files on other systems' disks; they are not images.
          .filter(path -> !path.getFileName().toString().startsWith("._"))
          .forEach(path -> names.add(folder.relativize(path)));
    } catch (IOException e) {
      throw Failures.reading(folder, e);
    } catch (UncheckedIOException e) {
      throw new FileException("cannot list " + folder + ": " + e.getMessage(), e);
    }
  }

  private void files(Path expected, Path actual) {
    String name = actual.toString();
    if (Files.notExists(actual)) {
      reports.add(Verdict.of(name, Status.MISSING, "there is no such file"));
    } else if (Files.notExists(expected)) {
      reports.add(Verdict.of(name, Status.MISSING, "there is no " + expected + " to compare with"));
    } else {
      boolean shapeless = Images.isRaw(expected) && Images.isRaw(actual);
      ImagePair pair =
          new ImagePair(
              name, () -> open(expected, actual), () -> open(actual, expected), shapeless);
      Verdict verdict = pair.judge(tolerance);
      reports.add(verdict, () -> pair.pictures(verdict));
    }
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
