package org.noisebake.concurrent;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Hands results over in the order in which their work was queued, on the thread that queues it. It
 * waits only when too many are outstanding, and then for half of them, so the workers stay busy.
 */
public final class OrderedResults {
  private static final int CAPACITY = 4096;

  private record Awaited<T>(CompletableFuture<T> result, Consumer<T> receiver) {
    void deliver() {
      receiver.accept(Futures.join(result));
    }
  }

  private final Runnable flush;
  private final Queue<Awaited<?>> awaited = new ArrayDeque<>();

  /** {@code flush} is called before any wait, and must set all queued work going. */
  public OrderedResults(Runnable flush) {
    this.flush = flush;
  }

  /** Queues a result, and delivers those that are ready. The failure of one is thrown here. */
  public <T> void add(CompletableFuture<T> result, Consumer<T> receiver) {
    awaited.add(new Awaited<>(result, receiver));
    deliverDownTo(awaited.size() > CAPACITY ? CAPACITY / 2 : CAPACITY);
  }

  /** Runs {@code action} once all results before it have been delivered. */
  public void then(Runnable action) {
    add(CompletableFuture.completedFuture(action), Runnable::run);
  }

  /** Waits for every result and delivers it. */
  public void drain() {
    deliverDownTo(0);
  }

  private void deliverDownTo(int kept) {
    if (awaited.size() > kept) {
      flush.run();
    }
    while (!awaited.isEmpty() && (awaited.size() > kept || awaited.element().result.isDone())) {
      awaited.remove().deliver();
    }
  }
}
