package org.noisebake.submit;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One order on its way out. It completes when every share of it has been released: the planner's,
 * and one for each result and task. After a failure its other tasks are skipped.
 */
public final class Completion {
  public final CompletableFuture<RenderResult> future = new CompletableFuture<>();

  /** The last of the tasks that run in turn. Only the collector's thread uses it. */
  CompletableFuture<?> lastInTurn = CompletableFuture.completedFuture(null);

  private final AtomicInteger shares = new AtomicInteger(1);
  private final AtomicLong texels = new AtomicLong();
  private final AtomicLong clamped = new AtomicLong();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** Takes the tasks that a result gives rise to. They may read the batch's memory. */
  public interface Tasks {
    /** Runs at any time, on a writer thread. */
    void run(Runnable task);

    /** Runs after the delivery's earlier such tasks. */
    void runInTurn(Runnable task);
  }

  public void count(long newTexels, long newlyClamped) {
    texels.addAndGet(newTexels);
    clamped.addAndGet(newlyClamped);
  }

  public void fail(Throwable cause) {
    failure.compareAndSet(null, cause);
  }

  public boolean hasFailed() {
    return failure.get() != null;
  }

  public void retain() {
    shares.incrementAndGet();
  }

  public void release() {
    if (shares.decrementAndGet() > 0) {
      return;
    }
    Throwable cause = failure.get();
    if (cause == null) {
      future.complete(new RenderResult(texels.get(), clamped.get()));
    } else {
      future.completeExceptionally(cause);
    }
  }
}
