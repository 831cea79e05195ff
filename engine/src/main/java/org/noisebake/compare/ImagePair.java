package org.noisebake.compare;

import java.util.List;
import java.util.function.Supplier;
import org.noisebake.compare.DifferencePictures.Triple;
import org.noisebake.compare.ImageDifference.Pairing;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.image.read.ImageReader;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;

/** Two images to compare. Each is opened once to judge it, and again if a report pictures it. */
public record ImagePair(
    String name, Supplier<ImageReader> expected, Supplier<ImageReader> actual, Pairing pairing) {
  /** A verdict, and its pictures, which are made only if they will be shown. */
  public record Judgement(Verdict verdict, Supplier<List<Triple>> pictures) {
    public Judgement(Verdict verdict) {
      this(verdict, List::of);
    }

    public static Judgement of(String name, Difference difference) {
      Verdict.Outcome status =
          difference.passed() ? Verdict.Outcome.PASSED : Verdict.Outcome.DIFFERENT;
      return new Judgement(new Verdict(name, status, difference.describe(), difference, null));
    }
  }

  /** {@code prefetch} says whether there are cores to spare for decoding the two side by side. */
  public Judgement judge(Tolerance tolerance, boolean prefetch) {
    try (ImageReader left = expected.get();
        ImageReader right = actual.get()) {
      ImageDifference found = ImageDifference.of(left, right, tolerance, pairing, prefetch);
      return new Judgement(
          Judgement.of(name, found.summarize(pairing)).verdict, () -> pictures(found));
    } catch (FileException | InputException e) {
      return new Judgement(Verdict.of(name, e));
    }
  }

  private List<Triple> pictures(ImageDifference found) {
    ErrorTally.Worst worst = found.errors().worst;
    if (worst == null) {
      return List.of();
    }
    try (ImageReader left = expected.get();
        ImageReader right = actual.get()) {
      return DifferencePictures.of(left, right, worst);
    }
  }
}
