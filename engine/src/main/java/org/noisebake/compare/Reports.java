package org.noisebake.compare;

import static org.noisebake.file.Markup.escape;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.noisebake.compare.DifferencePictures.Triple;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.file.Resources;
import org.noisebake.image.read.Images;
import org.noisebake.plan.DistinctPaths;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Status;

/** Counts a run's verdicts, passes each on as it comes, and writes the JUnit XML and the page. */
public final class Reports implements AutoCloseable {
  /** More failures than this are listed without pictures, so that a browser can open the page. */
  static final int PICTURED_FAILURES = 50;

  private final String suite;
  private final @Nullable Path junit;
  private final @Nullable Path page;
  private final Consumer<Verdict> listener;
  private final ReportBody cases = new ReportBody();
  private final ReportBody sections = new ReportBody();
  private final long[] counts = new long[Status.values().length];
  private volatile boolean pictureRoom = true;
  private int pictured;
  private @Nullable NoisebakeException failure;

  /** Reports under the title {@code suite}, to whichever of the two files is given. */
  public Reports(
      String suite, @Nullable Path junit, @Nullable Path page, Consumer<Verdict> listener) {
    this.suite = suite;
    this.junit = junit;
    this.page = page;
    this.listener = listener;
    for (Path file : files()) {
      if (Images.isImage(file)) {
        throw new InputException(file + " is an image's name; give the report its own");
      }
    }
    if (junit != null && page != null) {
      DistinctPaths.requireApart(junit, List.of(page));
    }
  }

  public List<Path> files() {
    return Stream.of(junit, page).filter(Objects::nonNull).toList();
  }

  /** Any thread may ask. Once false, it stays so. */
  public boolean wantsPictures() {
    return page != null && pictureRoom;
  }

  public void add(Verdict verdict) {
    add(verdict, List::of);
  }

  /** Adds a verdict. Its pictures are made only if they will be shown. */
  public void add(Verdict verdict, Supplier<List<Triple>> pictures) {
    counts[verdict.status().ordinal()]++;
    failure = failure == null ? verdict.failure() : failure;
    listener.accept(verdict);
    if (junit != null) {
      cases.append(testCase(verdict));
    }
    if (page != null && verdict.status() != Status.PASSED) {
      List<Triple> triples = wantsPictures() ? pictures.get() : List.of();
      pictured += triples.isEmpty() ? 0 : 1;
      pictureRoom = pictured < PICTURED_FAILURES;
      sections.append("<section>\n<h2>" + escape(verdict.name()) + "</h2>\n");
      sections.append("<pre>" + escape(verdict.message()) + "</pre>\n");
      for (Triple triple : triples) {
        sections.append(
            Resources.text(Reports.class, "view.html")
                .formatted(triple.expected(), triple.actual(), triple.heat(), triple.caption()));
      }
      sections.append("</section>\n");
    }
  }

  public long count(Status status) {
    return counts[status.ordinal()];
  }

  /** Why the first unreadable image was so. */
  public @Nullable NoisebakeException failure() {
    return failure;
  }

  public long total() {
    long total = 0;
    for (long count : counts) {
      total += count;
    }
    return total;
  }

  /** One line, such as "12 images: 11 passed, 1 different". */
  public String summary() {
    StringBuilder text = new StringBuilder().append(total());
    text.append(total() == 1 ? " image: " : " images: ").append(count(Status.PASSED));
    text.append(" passed");
    for (Status status : Status.values()) {
      if (status != Status.PASSED && count(status) > 0) {
        text.append(", ").append(count(status)).append(' ').append(label(status));
      }
    }
    return text.toString();
  }

  /** Writes the files. */
  public void save() {
    if (junit != null) {
      String totals =
          (" name=\"" + escape(suite) + "\" tests=\"" + total() + "\"")
              + (" failures=\"" + (count(Status.DIFFERENT) + count(Status.MISSING)) + "\"")
              + (" errors=\"" + count(Status.UNREADABLE) + "\">\n");
      cases.save(
          junit,
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites"
              + totals
              + "<testsuite"
              + totals,
          "</testsuite>\n</testsuites>\n");
    }
    if (page != null) {
      String head =
          Resources.text(Reports.class, "report.html")
              + "<h1>"
              + escape(suite)
              + ": "
              + summary()
              + "</h1>\n";
      sections.save(page, head, "</body>\n</html>\n");
    }
  }

  @Override
  public void close() {
    cases.close();
    sections.close();
  }

  private String testCase(Verdict verdict) {
    String start =
        "  <testcase classname=\"" + escape(suite) + "\" name=\"" + escape(verdict.name()) + "\"";
    if (verdict.status() == Status.PASSED) {
      return start + "/>\n";
    }
    String tag = verdict.status() == Status.UNREADABLE ? "error" : "failure";
    String summary = verdict.message().lines().findFirst().orElse("");
    return (start + ">\n    <" + tag + " type=\"" + label(verdict.status()) + "\"")
        + (" message=\"" + escape(summary) + "\">" + escape(verdict.message()))
        + ("</" + tag + ">\n  </testcase>\n");
  }

  private static String label(Status status) {
    return status.name().toLowerCase(Locale.ROOT);
  }
}
