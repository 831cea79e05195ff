package org.noisebake.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Progress;
import org.noisebake.concurrent.Futures;
import org.noisebake.concurrent.OrderedResults;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.Renderer;
import org.noisebake.submit.RenderResult;

/**
 * The loop from jobs to results, which every command that renders uses. It gives each file a {@link
 * FileTask}, renders the files of a job together, and delivers the tasks in order. The first
 * failure in a plan stops that plan and aborts its unfinished tasks.
 */
public final class JobRunner implements AutoCloseable {
  private final Engine engine;
  private final OrderedResults results;
  private final RunProgress progress = new RunProgress();
  private final ClampWarnings clamping = new ClampWarnings();
  private final Queue<QueuedPlan> unfinished = new ArrayDeque<>();

  public JobRunner(Engine engine) {
    this.engine = engine;
    this.results = new OrderedResults(engine::flush);
  }

  public Progress progress() {
    return progress;
  }

  /**
   * Queues every job of this shard, unless one fails first. It does not wait for them.
   *
   * @param end is given the first failure, or null, after the plan's last task has been delivered
   */
  public void queue(
      Plan plan,
      BiFunction<Job, PlannedFile, FileTask> tasks,
      Consumer<@Nullable RuntimeException> end) {
    QueuedPlan queued = new QueuedPlan(tasks, plan.meanTexels());
    unfinished.add(queued);
    progress.expect(plan.filesInShard(), queued.meanTexels);
    try {
      plan.forEach(queued::queue);
    } catch (RuntimeException e) {
      queued.fail(e);
    }
    results.then(
        () -> {
          unfinished.remove(queued);
          end.accept(queued.failure);
        });
  }

  /** The end of a plan whose failure is the whole run's. */
  public static void rethrow(@Nullable RuntimeException failure) {
    if (failure != null) {
      throw failure;
    }
  }

  /** Whether a failure spoils only its own line of a batch, so that the other lines go on. */
  public static boolean isLocal(RuntimeException failure) {
    return failure instanceof InputException || failure instanceof FileException;
  }

  /** Runs {@code action} once all that is queued has been delivered. */
  public void then(Runnable action) {
    results.then(action);
  }

  /** Waits for all that is queued, and delivers it. */
  public void drain() {
    results.drain();
  }

  /** Gives the warnings about the files that were delivered since the last call. */
  public void warn(Consumer<String> warnings) {
    clamping.report(warnings);
  }

  /** Renders a task outside any plan, and waits until it is complete. It is not delivered. */
  public void renderNow(FileTask task) {
    OutputRequest request = Objects.requireNonNull(task.request());
    Renderer renderer = engine.renderer();
    CompletableFuture<RenderResult> rendered =
        renderer.render(task.renderJob(), List.of(request)).get(0);
    renderer.flush();
    Futures.join(rendered);
    task.complete();
  }

  /** Aborts the tasks that were not delivered. */
  @Override
  public void close() {
    for (QueuedPlan queued : unfinished) {
      queued.abort();
    }
  }

  /** A task, and its outcome, which a writer thread fills in before it is delivered. */
  private final class PendingTask {
    final FileTask task;
    final @Nullable OutputRequest request;
    CompletableFuture<PendingTask> done = CompletableFuture.completedFuture(this);
    @Nullable RenderResult rendered;
    @Nullable RuntimeException failure;

    PendingTask(FileTask task) {
      this.task = task;
      this.request = task.request();
    }

    PendingTask complete(RenderResult result, @Nullable Throwable thrown) {
      try {
        if (thrown != null) {
          throw Futures.cause(thrown);
        }
        task.complete();
        rendered = result;
        progress.finished(result.texels());
      } catch (RuntimeException e) {
        task.abort();
        failure = e;
      }
      return this;
    }
  }

  /** The tasks of one plan that have not been delivered, and its first failure. */
  private final class QueuedPlan {
    final BiFunction<Job, PlannedFile, FileTask> tasks;
    final double meanTexels;
    final Queue<PendingTask> undelivered = new ArrayDeque<>();
    @Nullable RuntimeException failure;

    QueuedPlan(BiFunction<Job, PlannedFile, FileTask> tasks, double meanTexels) {
      this.tasks = tasks;
      this.meanTexels = meanTexels;
    }

    @SuppressWarnings("ReferenceEquality") // Files that are rendered together share one instance.
    void queue(Job job) {
      rethrow(failure);
      List<PendingTask> all = new ArrayList<>(job.files().size());
      List<PendingTask> together = new ArrayList<>(job.files().size());
      for (PlannedFile file : job.files()) {
        PendingTask pending = new PendingTask(tasks.apply(job, file));
        all.add(pending);
        undelivered.add(pending);
        if (pending.request == null) {
          progress.expect(-1, meanTexels);
          continue;
        }
        if (!together.isEmpty() && together.get(0).task.renderJob() != pending.task.renderJob()) {
          render(together);
          together.clear();
        }
        together.add(pending);
      }
      if (!together.isEmpty()) {
        render(together);
      }
      for (PendingTask pending : all) {
        results.add(pending.done, this::deliver);
      }
    }

    void fail(RuntimeException cause) {
      if (failure == null) {
        failure = cause;
        abort();
      }
    }

    void abort() {
      for (PendingTask pending : undelivered) {
        pending.task.abort();
      }
    }

    private void render(List<PendingTask> together) {
      List<OutputRequest> requests = new ArrayList<>(together.size());
      for (PendingTask pending : together) {
        requests.add(Objects.requireNonNull(pending.request));
      }
      Renderer renderer = engine.renderer();
      progress.follow(renderer);
      List<CompletableFuture<RenderResult>> rendered =
          renderer.render(together.get(0).task.renderJob(), requests);
      for (int i = 0; i < together.size(); i++) {
        together.get(i).done = rendered.get(i).handle(together.get(i)::complete);
      }
    }

    private void deliver(PendingTask pending) {
      undelivered.remove(pending);
      try {
        rethrow(pending.failure);
        if (pending.rendered != null) {
          clamping.add(pending.task.job, pending.task.file, pending.rendered);
        }
        pending.task.deliver();
      } catch (RuntimeException e) {
        fail(e);
      }
    }
  }
}
