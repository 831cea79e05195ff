package org.noisebake.verify;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a run compares images, and the reports that it writes. Start from {@link #EXACT}.
 *
 * @param lock the digests to compare with
 * @param complete whether a line of the lock that no job makes is a failure
 * @param junit where to write JUnit XML
 * @param report where to write a page that shows each difference
 */
public record Comparison(
    Tolerance tolerance,
    @Nullable Path lock,
    boolean complete,
    @Nullable Path junit,
    @Nullable Path report) {
  /** No tolerance, no lock and no reports. */
  public static final Comparison EXACT = new Comparison(Tolerance.EXACT, null, false, null, null);

  public Comparison withTolerance(Tolerance allowed) {
    return new Comparison(allowed, lock, complete, junit, report);
  }

  public Comparison withLock(Path file) {
    return new Comparison(tolerance, file, complete, junit, report);
  }

  public Comparison withComplete(boolean wanted) {
    return new Comparison(tolerance, lock, wanted, junit, report);
  }

  public Comparison withJunit(Path file) {
    return new Comparison(tolerance, lock, complete, file, report);
  }

  public Comparison withReport(Path page) {
    return new Comparison(tolerance, lock, complete, junit, page);
  }
}
