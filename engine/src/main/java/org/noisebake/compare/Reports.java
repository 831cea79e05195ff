package org.noisebake.compare;

import static org.noisebake.file.Markup.escape;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.compare.DifferencePictures.Triple;
import org.noisebake.compare.ImagePair.Judgement;
import org.noisebake.error.NoisebakeException;
import org.noisebake.file.Resources;
import org.noisebake.file.TextFile;
import org.noisebake.syntax.Values;
import org.noisebake.verify.Comparison;
import org.noisebake.verify.Summary;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Outcome;

/** Counts a run's verdicts, passes each on as it comes, and writes the JUnit XML and the page. */
public final class Reports implements AutoCloseable {
  /** More failures than this are listed without pictures, so that a browser can open the page. */
  static final int PICTURED_FAILURES = 50;

  private final String suite;
  private final @Nullable TextFile junit;
  private final @Nullable TextFile page;
  private final Consumer<Verdict> listener;
  private final long[] counts = new long[Outcome.values().length];
  private long absent;
  private long unchecked;
  private long skipped;
  private volatile int pictured;
  private @Nullable NoisebakeException failure;

  /** Reports under the title {@code suite}, to whichever files the comparison names. */
  public Reports(String suite, Comparison comparison, Consumer<Verdict> listener) {
    this.suite = suite;
    this.listener = listener;
    junit = open(comparison.junit());
    page = open(comparison.report());
  }

  private static @Nullable TextFile open(@Nullable Path path) {
    return path == null ? null : TextFile.withHeadLast(path);
  }

  /** Any thread may ask. Once false, it stays so. */
  public boolean wantsPictures() {
    return page != null && pictured < PICTURED_FAILURES;
  }

  public void add(Verdict verdict) {
    add(new Judgement(verdict));
  }

  public void add(Judgement judgement) {
    listener.accept(judgement.verdict());
    record(judgement);
  }

  /** Counts an image that passed by its digest alone, since it has no file. */
  public void countAbsent() {
    absent++;
  }

  /** Counts a line of the lock that no job makes. */
  public void countUnchecked() {
    unchecked++;
  }

  void countSkipped(long files) {
    skipped += files;
  }

  public Summary summary() {
    return new Summary(
        counts[Outcome.PASSED.ordinal()],
        counts[Outcome.DIFFERENT.ordinal()],
        counts[Outcome.MISSING.ordinal()],
        counts[Outcome.UNREADABLE.ordinal()],
        absent,
        unchecked,
        skipped,
        failure);
  }

  /** Writes the files of a run that ended early, so that those of an earlier run do not stay. */
  public void saveFailed(String message) {
    record(new Judgement(Verdict.of(suite, Outcome.UNREADABLE, message)));
    save();
  }

  public void save() {
    Summary summary = summary();
    if (junit != null) {
      String totals =
          (" name=\"" + escape(suite) + "\" tests=\"" + summary.images() + "\"")
              + (" failures=\"" + (summary.different() + summary.missing()) + "\"")
              + (" errors=\"" + summary.unreadable() + "\">\n");
      junit.append("</testsuite>\n</testsuites>\n");
      junit.commitUnder(
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites"
              + totals
              + "<testsuite"
              + totals);
    }
    if (page != null) {
      String heading = "<h1>" + escape(suite) + ": " + summary.describe() + "</h1>\n";
      page.append("</body>\n</html>\n");
      page.commitUnder(Resources.text(Reports.class, "report.html") + heading);
    }
  }

  @Override
  public void close() {
    if (junit != null) {
      junit.close();
    }
    if (page != null) {
      page.close();
    }
  }

  private void record(Judgement judgement) {
    Verdict verdict = judgement.verdict();
    counts[verdict.status().ordinal()]++;
    failure = failure == null ? verdict.failure() : failure;
    if (junit != null) {
      junit.append(testCase(verdict));
    }
    if (page != null && verdict.status() != Outcome.PASSED) {
      List<Triple> triples = wantsPictures() ? judgement.pictures().get() : List.of();
      int before = pictured;
      pictured = triples.isEmpty() ? before : before + 1;
      page.append("<section>\n<h2>" + escape(verdict.name()) + "</h2>\n");
      page.append("<pre>" + escape(verdict.message()) + "</pre>\n");
      for (Triple triple : triples) {
        page.append(
            Resources.text(Reports.class, "view.html")
                .formatted(triple.expected(), triple.actual(), triple.heat(), triple.caption()));
      }
      page.append("</section>\n");
    }
  }

  private String testCase(Verdict verdict) {
    String start =
        "  <testcase classname=\"" + escape(suite) + "\" name=\"" + escape(verdict.name()) + "\"";
    if (verdict.status() == Outcome.PASSED) {
      return start + "/>\n";
    }
    String tag = verdict.status() == Outcome.UNREADABLE ? "error" : "failure";
    String summary = verdict.message().lines().findFirst().orElse("");
    return (start + ">\n    <" + tag + " type=\"" + Values.name(verdict.status()) + "\"")
        + (" message=\"" + escape(summary) + "\">" + escape(verdict.message()))
        + ("</" + tag + ">\n  </testcase>\n");
  }
}
