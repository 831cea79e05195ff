package org.noisebake.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Waits for submissions, in order, and hands their results to the writer threads. A submission is
 * recycled once the last task that reads its memory has ended.
 */
public final class CompletionQueue implements AutoCloseable {
  private final ExecutorService waiter =
      Executors.newSingleThreadExecutor(task -> daemon(task, "completions"));
  private final ExecutorService writers;
  private final DeviceGuard guard;
  private final WorkLimit workLimit;
  private final Consumer<Submission> recycle;

  CompletionQueue(
      DeviceGuard guard, int threads, WorkLimit workLimit, Consumer<Submission> recycle) {
    this.guard = guard;
    this.workLimit = workLimit;
    this.recycle = recycle;
    this.writers = Executors.newFixedThreadPool(threads, task -> daemon(task, "writer"));
  }

  public static Thread daemon(Runnable task, String name) {
    Thread thread = new Thread(task, "noisebake-" + name);
    thread.setDaemon(true);
    return thread;
  }

  /** The future completes when every result of the submission has been released. */
  CompletableFuture<Void> add(Submission submission) {
    Collecting collecting = new Collecting(submission);
    execute(waiter, collecting::run);
    return collecting.released;
  }

  /** Once this is closed the guard is too, and a task only fails its completion. */
  private static void execute(ExecutorService threads, Runnable task) {
    try {
      threads.execute(task);
    } catch (RejectedExecutionException closed) {
      task.run();
    }
  }

  private void attempt(Completion completion, Runnable task) {
    try {
      if (!completion.hasFailed()) {
        guard.run(task);
      }
    } catch (RuntimeException | Error e) {
      completion.fail(e);
    }
  }

  @Override
  public void close() {
    waiter.shutdown();
    writers.shutdown();
  }

  private final class Collecting {
    private final Submission submission;
    private final AtomicInteger readers = new AtomicInteger(1);
    private final AtomicInteger unreleased = new AtomicInteger(1);
    final CompletableFuture<Void> released = new CompletableFuture<>();

    Collecting(Submission submission) {
      this.submission = submission;
    }

    void run() {
      List<Submission.PendingResult> results = new ArrayList<>(submission.results());
      try {
        guard.run(() -> submission.await(workLimit));
        guard.run(submission::checkRequirements);
      } catch (RuntimeException e) {
        for (Submission.PendingResult result : results) {
          result.completion().fail(e);
        }
      }
      for (Submission.PendingResult result : results) {
        ResultTasks tasks = new ResultTasks(result.completion());
        attempt(result.completion(), () -> result.collect().accept(tasks));
        tasks.start();
      }
      letGo();
      countReleased();
    }

    private void countReleased() {
      if (unreleased.decrementAndGet() == 0) {
        released.complete(null);
      }
    }

    private void letGo() {
      if (readers.decrementAndGet() == 0) {
        recycle.accept(submission);
      }
    }

    /**
     * One result's tasks. An output's last task commits its file, so it must run on a writer
     * thread.
     */
    private final class ResultTasks implements Completion.Tasks {
      private final Completion completion;
      private final List<Runnable> tasks = new ArrayList<>();
      private boolean inTurn;

      ResultTasks(Completion completion) {
        this.completion = completion;
      }

      @Override
      public void run(Runnable task) {
        tasks.add(task);
      }

      @Override
      public void runInTurn(Runnable task) {
        tasks.add(task);
        inTurn = true;
      }

      void start() {
        if (tasks.isEmpty() && completion.releaseUnlessLast()) {
          return;
        }
        readers.incrementAndGet();
        unreleased.incrementAndGet();
        if (inTurn) {
          completion.lastInTurn =
              completion.lastInTurn.thenRunAsync(this::finish, task -> execute(writers, task));
        } else {
          execute(writers, this::finish);
        }
      }

      private void finish() {
        for (Runnable task : tasks) {
          attempt(completion, task);
        }
        letGo();
        completion.release();
        countReleased();
      }
    }
  }
}
