package org.noisebake.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Progress;
import org.noisebake.bake.Request;
import org.noisebake.compare.Reports;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.manifest.LockFile;
import org.noisebake.plan.DistinctPaths;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;
import org.noisebake.submit.RenderResult;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Status;

/** Renders what a bake would, writes none of it, and judges each file on a writer thread. */
public final class VerifyRun implements AutoCloseable {
  private final Engine studio;
  private final Tolerance tolerance;
  private final Reports reports;
  private final Consumer<String> warnings;
  private final List<Path> reserved;
  private final @Nullable LockFile lock;
  private final OrderedResults conveyor;
  private final Progress progress = new Progress();

  /** Compares with {@code lockFile}, or without one with the files that a bake would write. */
  public VerifyRun(
      Engine studio,
      @Nullable Path lockFile,
      Tolerance tolerance,
      Reports reports,
      Consumer<String> warnings) {
    this.studio = studio;
    this.tolerance = tolerance;
    this.reports = reports;
    this.warnings = warnings;
    reserved = new ArrayList<>(reports.files());
    if (lockFile != null) {
      DistinctPaths.requireApart(lockFile, reserved);
      reserved.add(lockFile);
    }
    lock = lockFile == null ? null : LockFile.read(lockFile);
    conveyor = new OrderedResults(studio);
  }

  public Progress progress() {
    return progress;
  }

  /** Adds a verdict for each file of a request. */
  public void run(Request request) {
    queue(request);
    conveyor.drain();
  }

  /**
   * Adds a verdict for each file of each line, or one for the line if it is bad.
   *
   * @param idle called when all is judged and more lines may take a while to come
   */
  public void run(Batch batch, Request defaults, Runnable idle) {
    Path file = batch.file();
    if (file != null) {
      DistinctPaths.requireApart(file, reserved);
    }
    batch.read(
        defaults,
        (number, request) -> {
          try {
            queue(request.get());
          } catch (InputException | FileException e) {
            conveyor.then(() -> reports.add(Verdict.of("line " + number, e)));
          }
        },
        () -> {
          conveyor.drain();
          idle.run();
        });
    conveyor.drain();
  }

  @Override
  public void close() {
    if (lock != null) {
      lock.close();
    }
  }

  private void queue(Request request) {
    Plan plan = studio.draft(request, warnings);
    if (plan.isToStandardOutput()) {
      throw new InputException("verify compares with files; give -o their path, not '-'");
    }
    plan.requireDistinctPaths(reserved);
    if (lock != null) {
      plan.requireExact();
    }
    SeamChecks.run(studio, plan);
    progress.expect(plan.filesInShard(), (long) (plan.filesInShard() * plan.meanTexels()));
    plan.forEach(this::queue);
  }

  private void queue(Job job) {
    List<@Nullable RenderCheck> trials = new ArrayList<>();
    List<OutputRequest> orders = new ArrayList<>();
    for (PlannedFile target : job.files()) {
      RenderCheck trial = trial(job, target);
      trials.add(trial);
      if (trial != null) {
        orders.add(new OutputRequest(target.spec(), target.part(), null, trial));
      }
    }
    Iterator<CompletableFuture<RenderResult>> results =
        orders.isEmpty()
            ? List.<CompletableFuture<RenderResult>>of().iterator()
            : studio.renderer().render(job.take(), orders).iterator();
    for (int i = 0; i < trials.size(); i++) {
      RenderCheck trial = trials.get(i);
      if (trial == null) {
        String lack = lock == null ? "there is no such file" : "the lock has no line for it";
        Verdict verdict = Verdict.of(job.files().get(i).path().toString(), Status.MISSING, lack);
        progress.finished(0);
        conveyor.then(() -> reports.add(verdict));
      } else {
        conveyor.add(
            results.next().thenApply(rendered -> judge(trial, rendered)),
            verdict -> report(trial, verdict));
      }
    }
  }

  /** Null if there is nothing to compare with, and so no need to render. */
  private @Nullable RenderCheck trial(Job job, PlannedFile target) {
    Path path = target.path();
    String locked = lock == null ? null : lock.digest(path).orElse(null);
    if (lock == null ? Files.notExists(path) : locked == null) {
      return null;
    }
    return new RenderCheck(path, target.spec().format(), job.shape(target), locked);
  }

  /** The samples are let go here, unless the page may still picture them. */
  private Verdict judge(RenderCheck trial, RenderResult rendered) {
    Verdict verdict = trial.judge(tolerance);
    if (verdict.status() == Status.PASSED || !reports.wantsPictures()) {
      trial.close();
    }
    progress.finished(rendered.texels());
    return verdict;
  }

  private void report(RenderCheck trial, Verdict verdict) {
    try (trial) {
      reports.add(verdict, () -> trial.pictures(verdict));
    }
  }
}
