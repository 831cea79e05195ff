package org.noisebake.compiler;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.noisebake.error.Futures;
import org.noisebake.field.Checker;

/** Runs the checker and the compiler on a stack that holds the deepest field that is allowed. */
final class DeepStack {
  private static final long BYTES = Checker.DEPTH * 8_192L;

  private DeepStack() {}

  static <T> T call(Supplier<T> work) {
    return Futures.join(
        CompletableFuture.supplyAsync(
            work, task -> new Thread(null, task, "noisebake-compiler", BYTES).start()));
  }
}
