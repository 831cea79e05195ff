package org.noisebake.compiler;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.noisebake.concurrent.Futures;
import org.noisebake.field.Checker;

/** Runs the checker and the compiler on a stack that holds the deepest field that is allowed. */
final class DeepStack {
  private static final long BYTES = Checker.DEPTH * 8_192L;

  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(null, task, "noisebake-compiler", BYTES);
            thread.setDaemon(true);
            return thread;
          });

  private DeepStack() {}

  static <T> T call(Supplier<T> work) {
    return Futures.join(CompletableFuture.supplyAsync(work, THREADS));
  }

  static void run(Runnable work) {
    Futures.join(CompletableFuture.runAsync(work, THREADS));
  }
}
