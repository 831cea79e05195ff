package org.noisebake.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.DeviceException;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.Device;
import org.noisebake.vulkan.OutOfDeviceMemory;

/**
 * A few batches that go round: one is planned while others run or are written out. All the memory
 * that rendering takes is theirs, whatever the size of the image or the length of the run.
 */
public final class SubmissionRing implements AutoCloseable {
  private static final int LEAST_BYTES = 1 << 20;

  private final Device device;
  private final DeviceGuard gate;
  private final CompletionQueue collector;
  private final int size;
  private final Semaphore idle;
  private final ConcurrentLinkedDeque<Submission> spare = new ConcurrentLinkedDeque<>();
  private final long workLimit;
  private final int resultLimit;
  private final Consumer<Submission> beforeSubmit;
  private int plainLimit;
  private @Nullable Submission open;

  /** {@code beforeSubmit} adds the steps that serve a whole batch. */
  public SubmissionRing(
      Device device, DeviceGuard gate, int threads, Consumer<Submission> beforeSubmit) {
    this.beforeSubmit = beforeSubmit;
    this.device = device;
    this.gate = gate;
    // A CPU's batch stays in its cache. A GPU's must fill thousands of cores, and keep writers
    // busy.
    boolean cpu = device.info().isCpu();
    size = cpu ? 3 : 5;
    plainLimit = (cpu ? 5 : 33) << 20;
    workLimit = cpu ? 1L << 28 : 1L << 30;
    resultLimit = cpu ? 128 : 512;
    idle = new Semaphore(size);
    collector =
        new CompletionQueue(
            gate,
            threads,
            batch -> {
              batch.clear();
              spare.push(batch);
              idle.release();
            });
  }

  /** The most rendered bytes that one piece of work should have. */
  public int plainLimit() {
    return plainLimit - plainLimit / 32;
  }

  /** The most work, in simplex noises, that one step should have. */
  public long workLimit() {
    return workLimit;
  }

  /**
   * Adds a piece of work to a batch. {@code planner} may be called again, so it changes nothing
   * else.
   *
   * @return false if memory ran out: the limit is now lower, and the caller should plan less
   */
  public boolean add(Consumer<Submission> planner) {
    Submission batch = batch();
    boolean alone = batch.isEmpty();
    Submission.Mark mark = batch.mark();
    boolean added = false;
    try {
      planner.accept(batch);
      if (alone || fits(batch)) {
        reserve(batch);
        added = true;
      }
    } catch (OutOfDeviceMemory e) {
      if (plainLimit <= LEAST_BYTES) {
        throw new DeviceException(
            e.getMessage() + ". Close other programs, or choose another --device.", e);
      }
      plainLimit /= 2;
      return false;
    } finally {
      if (!added) {
        batch.rollBack(mark);
      }
    }
    if (!added) {
      flush();
      return add(planner);
    }
    for (Submission.Result result : batch.results.subList(mark.results(), batch.results.size())) {
      result.delivery().retain();
    }
    return true;
  }

  private Submission batch() {
    if (open == null) {
      idle.acquireUninterruptibly();
      Submission batch = spare.poll();
      open = batch != null ? batch : new Submission(gate.get(device::newSlot));
    }
    return open;
  }

  private int limit(BufferRole store) {
    int limit =
        switch (store) {
          case INPUT, STAGING -> plainLimit / 8;
          case PLAIN -> plainLimit;
          case WORK -> plainLimit / 4 * 13;
          case OUTPUT -> plainLimit * 2;
        };
    return Submission.roundUp(limit, Submission.QUAD);
  }

  private boolean fits(Submission batch) {
    for (BufferRole store : BufferRole.values()) {
      if (batch.needs(store) > limit(store)) {
        return false;
      }
    }
    return batch.hasCounters() && batch.work() <= workLimit && batch.results.size() <= resultLimit;
  }

  /** Pinning memory takes time, so a store starts small and grows once. */
  private void reserve(Submission batch) {
    for (BufferRole store : BufferRole.values()) {
      int needs = batch.needs(store);
      if (needs > batch.slot.capacity(store)) {
        int small = Submission.roundUp(limit(store) / 8, Submission.QUAD);
        gate.run(
            () -> batch.slot.resize(store, needs <= small ? small : Math.max(needs, limit(store))));
      }
    }
  }

  /** Submits the batch that is being planned. */
  public void flush() {
    Submission batch = open;
    if (batch == null || batch.isEmpty()) {
      return;
    }
    open = null;
    try {
      beforeSubmit.accept(batch);
      gate.run(() -> batch.submit(workLimit, gate::checkOpen));
    } catch (RuntimeException e) {
      List<Submission.Result> results = new ArrayList<>(batch.results);
      batch.clear();
      open = batch;
      for (Submission.Result result : results) {
        result.delivery().fail(e);
        result.delivery().release();
      }
      throw e;
    }
    collector.collect(batch);
  }

  /** Returns when every task of every batch has ended. */
  public void drain() {
    flush();
    int others = open == null ? size : size - 1;
    idle.acquireUninterruptibly(others);
    idle.release(others);
  }

  @Override
  public void close() {
    collector.close();
  }
}
