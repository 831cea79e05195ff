package org.noisebake.run.bake;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Request;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.guard.BatchPaths;
import org.noisebake.plan.Plan;
import org.noisebake.request.BatchReader;
import org.noisebake.request.LocatedRequest;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.request.Shard;
import org.noisebake.run.Engine;
import org.noisebake.run.JobRunner;
import org.noisebake.syntax.Limits;

/**
 * Bakes each line of a batch as it arrives. A line's bad input or failed file goes to the listener,
 * and the rest go on; a failed device ends the run.
 */
public final class BatchBake implements BatchReader.LineHandler {
  /** A pipe's lines are brought to rest after this many files, to forget their paths. */
  private static final int REMEMBERED_PATHS = 100_000;

  private final BakeRun run;
  private final Listener listener;

  /**
   * Whether a repeated path replaces the earlier file, as on a pipe. In a file it is a mistake, and
   * between shards nothing decides which line comes later.
   */
  private final boolean mayRepeat;

  private BatchPaths paths = new BatchPaths();
  private boolean failed;
  private boolean whole = true;

  private BatchBake(BakeRun run, Listener listener, boolean mayRepeat) {
    this.run = run;
    this.listener = listener;
    this.mayRepeat = mayRepeat;
  }

  /** Each line takes from {@code defaults} what it does not say. */
  public static void bake(
      Engine engine, Batch batch, Request defaults, Extras extras, Listener listener) {
    boolean mayRepeat = batch.file() == null && Shard.of(LocatedRequest.of(defaults)).count() == 1;
    try (BakeRun run = new BakeRun(engine, defaults, batch.file(), extras, listener)) {
      BatchBake lines = new BatchBake(run, listener, mayRepeat);
      try {
        BatchReader.read(batch, defaults, lines);
      } finally {
        run.runner.drain();
      }
      if (lines.failed) {
        run.settle();
      } else {
        run.finish(lines.whole);
      }
    }
  }

  @Override
  public void line(long number, Supplier<LocatedRequest> request) {
    BakeRun.CheckedPlan checked;
    try {
      checked = run.check(request.get(), this::requireFreePaths);
    } catch (InputException | FileException e) {
      run.runner.then(() -> answer(number, e));
      return;
    }
    claim(checked.plan());
    run.queue(
        checked,
        (made, failure) -> {
          if (failure != null) {
            paths.free(checked.plan(), made, run.materialPaths(checked.plan()));
          }
          answer(number, failure);
        });
  }

  @Override
  public void otherShard(Supplier<LocatedRequest> request) {
    Plan plan = run.planForOtherShard(request);
    whole &= plan != null;
    if (plan != null) {
      run.keep(plan);
      if (repeated(plan) == null) {
        claim(plan);
      }
    }
  }

  @Override
  public void idle() {
    run.settle();
    if (mayRepeat) {
      paths = new BatchPaths();
    }
  }

  private void claim(Plan plan) {
    if (run.writesTextures(plan)) {
      paths.claim(plan, run.materialPaths(plan));
    }
  }

  private void requireFreePaths(Plan plan) {
    if (plan.isToStandardOutput()) {
      throw new InputException("a batch answers on standard output, so a file cannot go there");
    }
    Path repeated = repeated(plan);
    if (mayRepeat) {
      if (repeated != null || paths.size() > REMEMBERED_PATHS) {
        idle();
      }
    } else if (repeated != null) {
      throw new InputException(
          "an earlier line writes " + repeated + " too; give each its own output");
    } else if (paths.size() + plan.files() > Limits.FILES) {
      throw new InputException("this line makes " + ResolvedOptions.TOO_MANY);
    }
  }

  /** A path that an earlier line writes. That line is waited for, since it frees it if it fails. */
  private @Nullable Path repeated(Plan plan) {
    if (!run.writesTextures(plan) || paths.repeated(plan, run.materialPaths(plan)) == null) {
      return null;
    }
    run.runner.drain();
    return paths.repeated(plan, run.materialPaths(plan));
  }

  private void answer(long number, @Nullable RuntimeException failure) {
    failed |= failure != null;
    if (failure == null || failure instanceof NoisebakeException) {
      listener.line(number, (NoisebakeException) failure);
    }
    if (failure != null && !JobRunner.isLocal(failure)) {
      throw failure;
    }
  }
}
