package org.noisebake.concurrent;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Brings a failure back from another thread as it was thrown. */
public final class Futures {
  private Futures() {}

  public static <T> T join(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw cause(e);
    }
  }

  /** What a stage of a future threw, without the wrapping. */
  public static RuntimeException cause(Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    return cause instanceof RuntimeException unchecked ? unchecked : new CompletionException(cause);
  }
}
