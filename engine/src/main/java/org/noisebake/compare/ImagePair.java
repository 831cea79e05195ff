package org.noisebake.compare;

import java.util.List;
import java.util.function.Supplier;
import org.noisebake.compare.DifferencePictures.Triple;
import org.noisebake.compare.ErrorTally.Worst;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.image.read.ImageReader;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Status;

/**
 * Two images to compare. Each is opened once to judge it, and again if a report pictures it.
 *
 * @param shapeless whether they are raw files of unknown width
 */
public record ImagePair(
    String name, Supplier<ImageReader> expected, Supplier<ImageReader> actual, boolean shapeless) {

  public Verdict judge(Tolerance tolerance) {
    try (ImageReader left = expected.get();
        ImageReader right = actual.get()) {
      Difference difference = Difference.of(left, right, tolerance);
      Status status = difference.passed() ? Status.PASSED : Status.DIFFERENT;
      return new Verdict(name, status, Description.of(difference, shapeless), difference, null);
    } catch (FileException | InputException e) {
      return Verdict.of(name, e);
    }
  }

  public List<Triple> pictures(Verdict verdict) {
    Difference difference = verdict.difference();
    Worst worst = difference == null ? null : difference.errors.worst;
    if (worst == null) {
      return List.of();
    }
    try (ImageReader left = expected.get();
        ImageReader right = actual.get()) {
      return DifferencePictures.of(left, right, worst);
    }
  }
}
