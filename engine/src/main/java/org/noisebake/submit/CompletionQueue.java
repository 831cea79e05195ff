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
      for (int next = 0; next < results.size(); ) {
        Completion completion = results.get(next).completion();
        OutputTasks tasks = new OutputTasks(completion);
        while (next < results.size() && results.get(next).completion() == completion) {
          tasks.collect(results.get(next++));
        }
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
     * The tasks of one output's results, such as its mip levels. They share a writer thread, since
     * a file system takes one write to a file at a time and the other threads would only wait. An
     * output's last task commits its file, so it must run on a writer thread too.
     */
    private final class OutputTasks implements Completion.Tasks {
      private final Completion completion;
      private final List<Runnable> atAnyTime = new ArrayList<>();
      private final List<Runnable> inTurn = new ArrayList<>();

      OutputTasks(Completion completion) {
        this.completion = completion;
        completion.retain();
      }

      void collect(Submission.PendingResult result) {
        attempt(completion, () -> result.collect().accept(this));
        completion.release();
      }

      @Override
      public void run(Runnable task) {
        atAnyTime.add(task);
      }

      @Override
      public void runInTurn(Runnable task) {
        inTurn.add(task);
      }

      void start() {
        if (!inTurn.isEmpty()) {
          completion.retain();
          completion.lastInTurn =
              completion.lastInTurn.thenRunAsync(hold(inTurn), task -> execute(writers, task));
        }
        if (!atAnyTime.isEmpty() || !completion.releaseUnlessLast()) {
          execute(writers, hold(atAnyTime));
        }
      }

      /** Keeps the submission until the returned task has run. */
      private Runnable hold(List<Runnable> tasks) {
        readers.incrementAndGet();
        unreleased.incrementAndGet();
        return () -> finish(tasks);
      }

      private void finish(List<Runnable> tasks) {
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
