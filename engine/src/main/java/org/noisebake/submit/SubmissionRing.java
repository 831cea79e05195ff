package org.noisebake.submit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.Device;
import org.noisebake.vulkan.Slot;
import org.noisebake.vulkan.driver.OutOfDeviceMemory;

/**
 * A few submissions that go round: one is planned while others run or are written out. All the
 * buffers that rendering takes are theirs, whatever the size of the image or the length of the run.
 */
public final class SubmissionRing implements AutoCloseable {
  private static final int LEAST_BYTES = 1 << 20;

  /**
   * A GPU's ring gains a slot after each so many submissions, as a short run would not repay it.
   */
  private static final int SUBMISSIONS_A_SLOT = 128;

  private final Device device;
  private final DeviceGuard guard;
  private final CompletionQueue completions;
  private final int fullSize;
  private final Semaphore idle;
  private final ConcurrentLinkedDeque<Submission> spare = new ConcurrentLinkedDeque<>();
  private final List<CompletableFuture<Void>> inFlight = new ArrayList<>();
  private final WorkLimit workLimit;
  private final int resultLimit;
  private final Consumer<Submission> beforeSubmit;
  private int size;
  private long submitted;
  private int plainLimit;
  private @Nullable Submission open;

  /** {@code beforeSubmit} adds the passes that serve a whole submission. */
  public SubmissionRing(
      Device device, DeviceGuard guard, int threads, Consumer<Submission> beforeSubmit) {
    this.beforeSubmit = beforeSubmit;
    this.device = device;
    this.guard = guard;
    // On a CPU a submission should stay in the cache. On a GPU it must fill thousands of cores.
    boolean cpu = device.info().isCpu();
    size = cpu ? 3 : 5;
    fullSize = cpu ? 3 : 8;
    plainLimit = (cpu ? 5 : 33) << 20;
    workLimit = new WorkLimit(cpu);
    resultLimit = cpu ? 128 : 512;
    idle = new Semaphore(size);
    completions = new CompletionQueue(guard, threads, workLimit, this::recycle);
  }

  private void recycle(Submission submission) {
    submission.clear();
    spare.push(submission);
    idle.release();
  }

  /** The most bytes that one piece of work should take in a buffer. */
  public int room(BufferRole role) {
    return limit(role) - limit(role) / 32;
  }

  /** The most work, in simplex noises, that one dispatch should have. */
  public long workLimit() {
    return workLimit.get();
  }

  /**
   * Adds a piece of work to a submission. {@code planner} may be called again, so it changes
   * nothing else.
   *
   * @return false if memory ran out: there is now less room, and the caller should plan less
   */
  public boolean add(Consumer<Submission> planner) {
    Submission submission = open();
    boolean alone = submission.isEmpty();
    Submission.Mark mark = submission.mark();
    boolean added = false;
    try {
      planner.accept(submission);
      if (alone || fits(submission)) {
        reserve(submission);
        added = true;
      }
    } catch (OutOfDeviceMemory e) {
      if (plainLimit <= LEAST_BYTES) {
        throw e.asFailure();
      }
      plainLimit /= 2;
      return false;
    } finally {
      if (!added) {
        submission.rollBack(mark);
      }
    }
    if (!added) {
      flush();
      return add(planner);
    }
    submission.endPiece();
    for (Submission.PendingResult result : submission.resultsSince(mark)) {
      result.completion().retain();
    }
    return true;
  }

  /** Adds a piece of work that cannot be made smaller. */
  public void addWhole(Consumer<Submission> planner) {
    while (!add(planner)) {
      flush();
    }
  }

  private Submission open() {
    if (open == null) {
      idle.acquireUninterruptibly();
      try {
        Submission submission = spare.poll();
        open = submission != null ? submission : new Submission(guard.get(device::newSlot));
      } catch (RuntimeException | Error e) {
        idle.release();
        throw e;
      }
    }
    return open;
  }

  private int limit(BufferRole role) {
    int limit =
        switch (role) {
          case INPUT, STAGING -> plainLimit / 8;
          case PLAIN -> plainLimit;
          case WORK -> plainLimit / 4 * 13;
          case OUTPUT, BANDS -> plainLimit * 2;
        };
    return Submission.roundUp(limit, Submission.QUAD);
  }

  private boolean fits(Submission submission) {
    for (BufferRole role : BufferRole.values()) {
      if (submission.needs(role) > limit(role)) {
        return false;
      }
    }
    return submission.hasCounters()
        && submission.work() <= workLimit.get()
        && submission.results().size() <= resultLimit;
  }

  /** Pinning memory takes time, so a buffer starts small and grows once. */
  private void reserve(Submission submission) {
    for (BufferRole role : BufferRole.values()) {
      int needs = submission.needs(role);
      if (needs > submission.slot.capacity(role)) {
        int small = Submission.roundUp(limit(role) / 8, Submission.QUAD);
        int bytes = needs <= small ? small : Math.max(needs, limit(role));
        guard.run(() -> submission.slot.resize(role, bytes));
      }
    }
  }

  /** Submits the work that has been planned. */
  public void flush() {
    Submission submission = open;
    if (submission == null || submission.isEmpty()) {
      return;
    }
    open = null;
    try {
      beforeSubmit.accept(submission);
      submission.submit(guard, workLimit);
    } catch (RuntimeException e) {
      List<Submission.PendingResult> results = new ArrayList<>(submission.results());
      submission.clear();
      open = submission;
      for (Submission.PendingResult result : results) {
        result.completion().fail(e);
        result.completion().release();
      }
      throw e;
    }
    inFlight.removeIf(CompletableFuture::isDone);
    inFlight.add(completions.add(submission));
    if (++submitted % SUBMISSIONS_A_SLOT == 0 && size < fullSize) {
      grow(submission.slot);
    }
  }

  /** Adds a slot like another. Its memory is pinned on another thread, so that planning goes on. */
  private void grow(Slot model) {
    Submission added = new Submission(guard.get(device::newSlot));
    int[] sizes = Arrays.stream(BufferRole.values()).mapToInt(model::capacity).toArray();
    size++;
    Runnable allocate =
        () -> {
          for (BufferRole role : BufferRole.values()) {
            guard.run(() -> added.slot.resize(role, sizes[role.ordinal()]));
          }
        };
    // If that fails, the slot's first use tries again, and deals with the failure.
    var unused =
        CompletableFuture.runAsync(allocate, task -> CompletionQueue.daemon(task, "slot").start())
            .whenComplete((done, failure) -> recycle(added));
  }

  /** Waits for a result, or else until all that has been submitted has run and been written. */
  public void awaitSubmitted(CompletableFuture<?> result) {
    CompletableFuture<?> all =
        CompletableFuture.allOf(inFlight.toArray(new CompletableFuture<?>[0]));
    CompletableFuture.anyOf(result, all).exceptionally(failure -> null).join();
  }

  /** Returns when every task of every submission has ended. */
  public void drain() {
    flush();
    int others = open == null ? size : size - 1;
    idle.acquireUninterruptibly(others);
    idle.release(others);
  }

  @Override
  public void close() {
    completions.close();
  }
}
