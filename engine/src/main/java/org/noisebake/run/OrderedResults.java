package org.noisebake.run;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.noisebake.error.Futures;

/**
 * Hands results over in the order in which their work was queued, on the thread that queues it. It
 * waits only when too many are outstanding, and then for half of them, so submissions stay full.
 */
public final class OrderedResults {
  private static final int CAPACITY = 4096;

  private record Item<T>(CompletableFuture<T> result, Consumer<T> receiver) {
    void deliver() {
      receiver.accept(Futures.join(result));
    }
  }

  private final Engine studio;
  private final Queue<Item<?>> items = new ArrayDeque<>();

  public OrderedResults(Engine studio) {
    this.studio = studio;
  }

  /** Queues a result, and delivers those that are ready. The failure of one is thrown here. */
  public <T> void add(CompletableFuture<T> result, Consumer<T> receiver) {
    items.add(new Item<>(result, receiver));
    deliverDownTo(items.size() > CAPACITY ? CAPACITY / 2 : CAPACITY);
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
    if (items.size() > kept) {
      studio.flush();
    }
    while (!items.isEmpty() && (items.size() > kept || items.element().result.isDone())) {
      items.remove().deliver();
    }
  }
}
