package org.noisebake.concurrent;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs tasks on all cores, and delivers their results in order on the thread that gives them. */
public final class WorkerPool implements AutoCloseable {
  /** A task may hold whole frames of images, so a small heap gets fewer threads. */
  private static final long HEAP_A_THREAD = 128L << 20;

  public static final int THREADS =
      (int)
          Math.max(
              1,
              Math.min(
                  Runtime.getRuntime().availableProcessors(),
                  Runtime.getRuntime().maxMemory() / HEAP_A_THREAD));

  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
  private final OrderedResults results = new OrderedResults(() -> {});

  public <T> void submit(Supplier<T> task, Consumer<T> receiver) {
    results.add(CompletableFuture.supplyAsync(task, threads), receiver);
  }

  /** Waits for every result and delivers it. */
  public void drain() {
    results.drain();
  }

  /** Drops the tasks that have not been delivered. */
  @Override
  public void close() {
    threads.shutdownNow();
  }
}
