package org.noisebake.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Baked.Status;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Progress;
import org.noisebake.error.Futures;
import org.noisebake.file.AtomicFile;
import org.noisebake.file.StagingFolders;
import org.noisebake.image.Digest;
import org.noisebake.manifest.Manifests;
import org.noisebake.manifest.Stamp;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.Renderer;
import org.noisebake.submit.RenderResult;

/**
 * Queues the files of one plan. Each is committed on a writer thread and reported on the caller's.
 * The first failure stops the plan and aborts its unfinished files; those that were committed are
 * still reported.
 */
final class PlanBaker {
  /** What the passes of one run share. */
  record Shared(
      Engine studio,
      OrderedResults conveyor,
      Extras extras,
      Manifests records,
      ClampWarnings clamping,
      Progress progress,
      Listener listener) {}

  /** From this many files on, a workshop saves more than it costs. */
  private static final int MANY_FILES = 200;

  private final Shared run;
  private final @Nullable StagingFolders workshop;
  private final Plan plan;
  private final BitSet upToDate = new BitSet();
  private final Queue<Delivery> underWay = new ArrayDeque<>();
  private int surveyed;
  private int queued;
  private @Nullable RuntimeException failure;

  PlanBaker(Shared run, Plan plan) {
    this.run = run;
    this.plan = plan;
    this.workshop = plan.filesInShard() >= MANY_FILES ? new StagingFolders() : null;
  }

  /** Finds the files that are up to date, and refuses a seam in any other. Writes nothing. */
  void survey() {
    boolean probed = plan.mayBeProbed() && !run.extras.dryRun();
    if (!probed && !run.records.wantsStamps()) {
      return;
    }
    SeamChecks probes = new SeamChecks(run.studio);
    plan.forEach(
        job -> {
          boolean stale = false;
          for (PlannedFile target : job.files()) {
            boolean current = run.records.isUpToDate(job, target);
            upToDate.set(surveyed++, current);
            stale |= !current;
          }
          if (stale && probed) {
            probes.accept(job);
          }
        });
    probes.finish();
  }

  /** Queues every job, unless one fails first. It does not wait for them. */
  void queue() {
    long files = Math.max(0, plan.filesInShard() - upToDate.cardinality());
    run.progress.expect(files, (long) (files * plan.meanTexels()));
    try {
      plan.forEach(this::queue);
    } catch (RuntimeException e) {
      fail(e);
    }
    if (workshop != null) {
      run.conveyor.then(workshop::close);
    }
  }

  /** The first failure. It is final once the conveyor has delivered this pass's files. */
  @Nullable RuntimeException failure() {
    return failure;
  }

  void fail(RuntimeException cause) {
    if (failure == null) {
      failure = cause;
    }
    for (Delivery delivery : underWay) {
      delivery.file.abort();
    }
  }

  private void queue(Job job) {
    if (failure != null) {
      throw failure;
    }
    List<PlannedFile> targets = job.files();
    int first = queued;
    queued += targets.size();
    List<Delivery> deliveries = new ArrayList<>(targets.size());
    List<OutputRequest> orders = new ArrayList<>(targets.size());
    for (int i = 0; i < targets.size() && !run.extras.dryRun(); i++) {
      if (!upToDate.get(first + i)) {
        Delivery delivery = new Delivery(job, targets.get(i));
        underWay.add(delivery);
        deliveries.add(delivery);
        orders.add(delivery.order());
      }
    }
    List<CompletableFuture<Delivery>> results = new ArrayList<>(orders.size());
    if (!orders.isEmpty()) {
      Renderer renderer = run.studio.renderer();
      run.progress.follow(renderer);
      for (CompletableFuture<RenderResult> rendered : renderer.render(job.take(), orders)) {
        results.add(rendered.handle(deliveries.get(results.size())::commit));
      }
    }
    int next = 0;
    for (int i = 0; i < targets.size(); i++) {
      PlannedFile target = targets.get(i);
      if (upToDate.get(first + i)) {
        String digest = run.records.digestOfSkipped(job, target);
        run.conveyor.then(() -> report(new Baked(job, target, Status.SKIPPED, digest), null));
      } else if (run.extras.dryRun()) {
        run.listener.file(new Baked(job, target, Status.PLANNED, null));
      } else {
        run.conveyor.add(results.get(next++), this::receive);
      }
    }
  }

  private void receive(Delivery delivery) {
    underWay.remove(delivery);
    if (delivery.failure != null) {
      fail(delivery.failure);
    } else if (delivery.baked != null && delivery.rendered != null) {
      run.clamping.add(delivery.job, delivery.target, delivery.rendered);
      report(delivery.baked, delivery.stamp);
    }
  }

  private void report(Baked baked, @Nullable Stamp stamp) {
    try {
      run.records.add(baked, stamp);
      run.listener.file(baked);
    } catch (RuntimeException e) {
      fail(e);
    }
  }

  /** One file on its way. A writer thread fills in the outcome before the conveyor hands it on. */
  private final class Delivery {
    final Job job;
    final PlannedFile target;
    final AtomicFile file;
    final @Nullable Digest digest;
    @Nullable RenderResult rendered;
    @Nullable Baked baked;
    @Nullable Stamp stamp;
    @Nullable RuntimeException failure;

    Delivery(Job job, PlannedFile target) {
      this.job = job;
      this.target = target;
      file =
          plan.isToStandardOutput()
              ? AtomicFile.of(run.extras.standardOutput())
              : AtomicFile.of(target.path(), workshop);
      digest =
          run.records.wantsDigests() ? Digest.of(target.spec().format(), job.shape(target)) : null;
    }

    OutputRequest order() {
      return new OutputRequest(target.spec(), target.part(), file, digest);
    }

    Delivery commit(RenderResult result, @Nullable Throwable thrown) {
      if (thrown != null) {
        file.abort();
        failure = Futures.cause(thrown);
        return this;
      }
      try {
        Status status = file.commit() ? Status.WRITTEN : Status.UNCHANGED;
        String hex = digest == null ? null : digest.hex();
        stamp = run.records.wantsStamps() ? Stamp.of(target.path(), hex) : null;
        baked = new Baked(job, target, status, hex);
        rendered = result;
        run.progress.finished(result.texels());
      } catch (RuntimeException e) {
        failure = e;
      }
      return this;
    }
  }
}
