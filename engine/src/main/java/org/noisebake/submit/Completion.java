package org.noisebake.submit;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Tracks one output or reduction through all the submissions that have a part of it. It counts
 * references: one for the planner, and one for each result. Its future completes when the last is
 * released. After a failure its other tasks are skipped.
 */
public final class Completion {
  public final CompletableFuture<RenderResult> future = new CompletableFuture<>();

  /** The last of the tasks that run in turn. Only the completion queue's thread uses it. */
  CompletableFuture<?> lastInTurn = CompletableFuture.completedFuture(null);

  private final AtomicInteger references = new AtomicInteger(1);
  private final AtomicLong texels = new AtomicLong();
  private final AtomicLong clamped = new AtomicLong();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** Takes the tasks that a result gives rise to. They may read the submission's memory. */
  public interface Tasks {
    /** Runs at any time, on a writer thread. */
    void run(Runnable task);

    /** Runs after the completion's earlier such tasks. */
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
    references.incrementAndGet();
  }

  /** Releases a reference, unless that would complete the future. Returns whether it did. */
  boolean releaseUnlessLast() {
    return references.getAndUpdate(count -> Math.max(1, count - 1)) > 1;
  }

  public void release() {
    if (references.decrementAndGet() > 0) {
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
