package org.noisebake.run.verify;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Option;
import org.noisebake.bake.Request;
import org.noisebake.compare.ImageDifference;
import org.noisebake.compare.Reports;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.guard.OverwriteGuard;
import org.noisebake.manifest.LockFile;
import org.noisebake.manifest.LockLine;
import org.noisebake.manifest.LockedPaths;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.request.BatchReader;
import org.noisebake.request.LocatedRequest;
import org.noisebake.run.Engine;
import org.noisebake.run.JobRunner;
import org.noisebake.run.Preflight;
import org.noisebake.verify.Comparison;
import org.noisebake.verify.Summary;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.VerdictListener;

/** Renders what a bake would, writes none of it, and adds a verdict for each file. */
public final class VerifyRun implements BatchReader.LineHandler {
  /** Comparing bytes first pays while it settles this many files for each that it does not. */
  private static final int HITS_A_MISS = 8;

  final Tolerance tolerance;
  final Reports reports;
  final JobRunner runner;
  final @Nullable LockFile lock;
  private final Engine engine;
  private final OverwriteGuard guard;
  private final VerdictListener listener;
  private final @Nullable LockedPaths planned;
  private long bytesCredit = 2 * HITS_A_MISS;

  private VerifyRun(
      Engine engine,
      Comparison comparison,
      OverwriteGuard guard,
      Reports reports,
      VerdictListener listener) {
    this.engine = engine;
    this.guard = guard;
    this.reports = reports;
    this.listener = listener;
    tolerance = comparison.tolerance();
    runner = new JobRunner(engine);
    Path path = comparison.lock();
    if (path == null && comparison.complete()) {
      throw new InputException("--complete is about the lines of a lock; name it with --lock FILE");
    }
    planned = path == null ? null : new LockedPaths(path);
    lock = path == null ? null : LockFile.read(path);
  }

  /**
   * Verifies a request; or, with a batch, each line, of which a bad one gets a verdict of its own.
   */
  public static Summary verify(
      Engine engine,
      @Nullable Batch batch,
      Request request,
      Comparison comparison,
      VerdictListener listener) {
    OverwriteGuard guard = new OverwriteGuard();
    guard.reads(request.sources());
    guard.reads(batch == null ? null : batch.file());
    return Comparisons.report(
        "verify",
        comparison,
        guard,
        listener,
        reports ->
            new VerifyRun(engine, comparison, guard, reports, listener)
                .run(batch, request, comparison));
  }

  private void run(@Nullable Batch batch, Request request, Comparison comparison) {
    try (lock;
        runner) {
      listener.started(runner.progress());
      if (batch == null) {
        queue(check(LocatedRequest.of(request)), JobRunner::rethrow);
      } else {
        BatchReader.read(batch, request, this);
      }
      runner.drain();
      if (reports.summary().images() == 0 && !request.has(Option.SHARD)) {
        throw new InputException("the batch has no jobs, so nothing was verified");
      }
      if (lock != null && planned != null) {
        lock.forEachBut(planned, line -> reportUnchecked(line, comparison));
      }
    }
  }

  @Override
  public void line(long number, Supplier<LocatedRequest> request) {
    Plan plan;
    try {
      plan = check(request.get());
    } catch (InputException | FileException e) {
      runner.then(() -> endLine(number, e));
      return;
    }
    queue(plan, failure -> endLine(number, failure));
  }

  @Override
  public void otherShard(Supplier<LocatedRequest> request) {
    Plan plan = planned == null ? null : engine.planForOtherShard(request);
    if (planned != null && plan != null) {
      planned.add(plan);
    }
  }

  @Override
  public void idle() {
    runner.drain();
    listener.idle();
  }

  /** Notes whether comparing a file's bytes was enough to judge it. */
  void countBytes(boolean settled) {
    bytesCredit += settled ? 1 : -HITS_A_MISS;
  }

  private Plan check(LocatedRequest request) {
    return engine.plan(
        request,
        listener::warning,
        plan -> {
          if (plan.isToStandardOutput()) {
            throw new InputException("verify compares with files; give -o their path, not '-'");
          }
          guard.names(plan);
          if (lock != null) {
            plan.requireExact();
          }
          for (Job job : plan.firstJobs()) {
            for (PlannedFile file : job.files()) {
              ImageDifference.requireMeaning(tolerance, file.spec().depth(), file.spec().depth());
            }
          }
          Preflight.run(engine, plan);
          return plan;
        });
  }

  private void queue(Plan plan, Consumer<@Nullable RuntimeException> end) {
    if (planned != null) {
      planned.add(plan);
    }
    runner.queue(plan, (job, file) -> new VerifyTask(this, job, file, bytesCredit > 0), end);
  }

  private void endLine(long number, @Nullable RuntimeException failure) {
    if (failure instanceof NoisebakeException known && JobRunner.isLocal(known)) {
      reports.add(Verdict.of("line " + number, known));
    } else {
      JobRunner.rethrow(failure);
    }
  }

  private void reportUnchecked(LockLine line, Comparison comparison) {
    if (comparison.complete()) {
      String name = line.image(Objects.requireNonNull(comparison.lock())).toString();
      reports.add(
          Verdict.of(
              name,
              Verdict.Outcome.MISSING,
              "no job makes it; `bake --prune` drops its line from the lock"));
    } else {
      reports.countUnchecked();
    }
  }
}
