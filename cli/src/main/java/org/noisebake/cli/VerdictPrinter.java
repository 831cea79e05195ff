package org.noisebake.cli;

import java.util.HashSet;
import java.util.Set;
import org.noisebake.bake.Progress;
import org.noisebake.error.NoisebakeException;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Summary;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Outcome;
import org.noisebake.verify.VerdictListener;

/** Prints what a comparison finds: each failure and a summary, or a JSON line for each image. */
public final class VerdictPrinter implements VerdictListener, AutoCloseable {
  private final Console console;
  private final boolean json;
  private final boolean quiet;
  private final ProgressBar bar;
  private final Set<String> warned = new HashSet<>();

  public VerdictPrinter(Console console, boolean json, boolean quiet) {
    this.console = console;
    this.json = json;
    this.quiet = quiet;
    this.bar = new ProgressBar(console, !quiet);
  }

  @Override
  public void verdict(Verdict verdict) {
    if (verdict.status() == Outcome.UNREADABLE) {
      console.note(verdict.message());
    }
    if (json) {
      console.println(json(verdict));
    } else if (!quiet && verdict.status() != Outcome.UNREADABLE && !verdict.isEqual()) {
      console.println(verdict.toString());
    }
  }

  @Override
  public void warning(String message) {
    if (!quiet && warned.add(message)) {
      console.warn(message);
    }
  }

  @Override
  public void started(Progress progress) {
    bar.follow(progress);
  }

  @Override
  public void idle() {
    console.flush();
  }

  /** Prints the summary, and returns the exit code. */
  public int finish(Summary summary) {
    if (!json && !quiet) {
      console.println(summary.describe());
    }
    NoisebakeException failure = summary.failure();
    return failure != null ? Main.exitCode(failure) : summary.passed() ? 0 : 1;
  }

  @Override
  public void close() {
    bar.close();
  }

  private static String json(Verdict verdict) {
    Json line = new Json().put("path", verdict.name());
    line.put("status", verdict.status()).put("message", verdict.message());
    Difference difference = verdict.difference();
    if (difference != null && difference.comparable()) {
      line.put("texels", difference.texels()).put("failed", difference.failedTexels());
      line.raw("max_error", number(difference.largestError()));
      line.raw("mean_error", number(difference.meanError())).raw("psnr", number(difference.psnr()));
    }
    return line.toString();
  }

  private static String number(double value) {
    return Double.isFinite(value) ? Double.toString(value) : "null";
  }
}
