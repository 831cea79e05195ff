package org.noisebake.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Waits for submitted batches, in order, and hands their results to the writer threads. A batch is
 * recycled once the last task that reads its memory has ended.
 */
public final class CompletionQueue implements AutoCloseable {
  private final ExecutorService waiter =
      Executors.newSingleThreadExecutor(task -> daemon(task, "collector"));
  private final ExecutorService writers;
  private final DeviceGuard gate;
  private final Consumer<Submission> recycle;

  CompletionQueue(DeviceGuard gate, int threads, Consumer<Submission> recycle) {
    this.gate = gate;
    this.recycle = recycle;
    this.writers = Executors.newFixedThreadPool(threads, task -> daemon(task, "writer"));
  }

  public static Thread daemon(Runnable task, String name) {
    Thread thread = new Thread(task, "noisebake-" + name);
    thread.setDaemon(true);
    return thread;
  }

  void collect(Submission batch) {
    execute(waiter, () -> new Collection(batch).run());
  }

  /** Once this is closed the gate is too, and a task only fails its delivery. */
  private static void execute(ExecutorService threads, Runnable task) {
    try {
      threads.execute(task);
    } catch (RejectedExecutionException closed) {
      task.run();
    }
  }

  private void attempt(Completion delivery, Runnable task) {
    try {
      if (!delivery.hasFailed()) {
        gate.run(task);
      }
    } catch (RuntimeException | Error e) {
      delivery.fail(e);
    }
  }

  @Override
  public void close() {
    waiter.shutdown();
    writers.shutdown();
  }

  private final class Collection {
    private final Submission batch;
    private final AtomicInteger readers = new AtomicInteger(1);

    Collection(Submission batch) {
      this.batch = batch;
    }

    void run() {
      List<Submission.Result> results = new ArrayList<>(batch.results);
      try {
        gate.run(batch.slot::await);
      } catch (RuntimeException e) {
        for (Submission.Result result : results) {
          result.delivery().fail(e);
        }
      }
      for (Submission.Result result : results) {
        Share share = new Share(result.delivery());
        attempt(result.delivery(), () -> result.collect().accept(share));
        share.start();
      }
      letGo();
    }

    private void letGo() {
      if (readers.decrementAndGet() == 0) {
        recycle.accept(batch);
      }
    }

    /** One result's tasks. Completing a delivery commits a file, so that too is a writer's job. */
    private final class Share implements Completion.Tasks {
      private final Completion delivery;
      private final List<Runnable> tasks = new ArrayList<>();
      private boolean inTurn;

      Share(Completion delivery) {
        this.delivery = delivery;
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
        readers.incrementAndGet();
        if (inTurn) {
          delivery.lastInTurn =
              delivery.lastInTurn.thenRunAsync(this::finish, task -> execute(writers, task));
        } else {
          execute(writers, this::finish);
        }
      }

      private void finish() {
        for (Runnable task : tasks) {
          attempt(delivery, task);
        }
        letGo();
        delivery.release();
      }
    }
  }
}
