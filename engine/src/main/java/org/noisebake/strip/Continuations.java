package org.noisebake.strip;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.noisebake.submit.SubmissionRing;

/**
 * Work that can be planned only when an earlier result has come back from the device, as an image
 * can be stretched only when its range is known. It waits here while other jobs are planned, so the
 * device stays busy, and is then planned on the planning thread like any other.
 */
public final class Continuations {
  /** Past this many, the planner waits for the older half. */
  private static final int MOST_WAITING = 512;

  private final SubmissionRing ring;
  private final Deque<Waiting> waiting = new ArrayDeque<>();

  private record Waiting(CompletableFuture<?> awaited, Runnable next) {}

  Continuations(SubmissionRing ring) {
    this.ring = ring;
  }

  /** Plans {@code next} once {@code awaited} is there. A failure of either fails the result. */
  public <T, R> CompletableFuture<R> then(
      CompletableFuture<T> awaited, java.util.function.Function<T, CompletableFuture<R>> next) {
    CompletableFuture<T> turn = new CompletableFuture<>();
    CompletableFuture<R> result = turn.thenCompose(next);
    Runnable resume =
        () -> {
          try {
            turn.complete(awaited.join());
          } catch (CompletionException e) {
            turn.completeExceptionally(e);
          }
        };
    if (awaited.isDone()) {
      resume.run();
    } else {
      waiting.add(new Waiting(awaited, resume));
    }
    return result;
  }

  /** Plans what has become ready, and waits only if too much has not. */
  public void planReady() {
    if (waiting.size() > MOST_WAITING) {
      plan(MOST_WAITING / 2);
    }
    while (!waiting.isEmpty() && waiting.element().awaited().isDone()) {
      waiting.remove().next().run();
    }
  }

  /** Plans everything, however long that means waiting. */
  public void planAll() {
    while (!waiting.isEmpty()) {
      plan(waiting.size());
    }
  }

  /**
   * Plans so many of the oldest, as far as they wait for the device. One that waits for another
   * continuation is passed over until its turn comes again.
   */
  private void plan(int count) {
    ring.flush();
    for (int i = 0; i < count; i++) {
      Waiting oldest = waiting.remove();
      if (!oldest.awaited().isDone()) {
        ring.awaitSubmitted(oldest.awaited());
      }
      if (oldest.awaited().isDone()) {
        oldest.next().run();
      } else {
        waiting.add(oldest);
      }
    }
  }
}
