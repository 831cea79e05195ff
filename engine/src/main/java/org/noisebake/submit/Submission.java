package org.noisebake.submit;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.CommandRecorder;
import org.noisebake.vulkan.Slot;

/**
 * The work of one submission, from any number of images, as it is planned. Steps run stage by stage
 * with a barrier between stages, so many small images cost no more barriers than one.
 */
public final class Submission {
  public static final int QUAD = 16;

  // The stages. Mip level n is made at RENDER + n.
  public static final int UPLOAD = -1;
  public static final int RENDER = 0;
  public static final int PREDICT = 32;
  public static final int COUNT = 33;
  public static final int CODE = 34;
  public static final int PACK = 35;
  public static final int STORE = 36;
  public static final int JOIN = 37;
  private static final int READ_BACK = 38;

  /**
   * The input starts with counters, which kernels add to and the host reads at the output's start.
   */
  private static final int COUNTER_BYTES = 8 << 10;

  /** Kernels may read a little past their data, and the last table is bound at its full size. */
  private static final int SLACK = Slot.TABLE_BYTES;

  /** {@code work} counts simplex noises. */
  record Step(int stage, long work, Consumer<CommandRecorder> command) {}

  /** Takes results once the batch has run. {@code collect} is called in the order of planning. */
  public record Result(Completion delivery, Consumer<Completion.Tasks> collect) {}

  /** A state to go back to. */
  record Mark(int[] used, int counters, int steps, int results, int segments, long work) {}

  public final Slot slot;
  public final List<Result> results = new ArrayList<>();

  /** Each as {@code segmentAt} in {@code segment.glsl} reads it. */
  public final List<int[]> segments = new ArrayList<>();

  /** Where the segments are in the input, and their summaries in the output. Set last of all. */
  public int segmentList;

  public int summaries;

  private final List<Step> steps = new ArrayList<>();
  private int[] used = new int[BufferRole.values().length];
  private ByteBuffer input = ByteBuffer.allocate(4 * COUNTER_BYTES);
  private int counters;
  private long work;

  Submission(Slot slot) {
    this.slot = slot;
    clear();
  }

  public static int roundUp(int bytes, int multiple) {
    return (bytes + multiple - 1) / multiple * multiple;
  }

  void clear() {
    rollBack(new Mark(new int[used.length], 0, 0, 0, 0, 0));
    allocate(BufferRole.INPUT, COUNTER_BYTES);
    allocate(BufferRole.OUTPUT, COUNTER_BYTES);
  }

  Mark mark() {
    return new Mark(used.clone(), counters, steps.size(), results.size(), segments.size(), work);
  }

  void rollBack(Mark mark) {
    used = mark.used().clone();
    counters = mark.counters();
    work = mark.work();
    steps.subList(mark.steps(), steps.size()).clear();
    results.subList(mark.results(), results.size()).clear();
    segments.subList(mark.segments(), segments.size()).clear();
  }

  boolean isEmpty() {
    return steps.isEmpty();
  }

  long work() {
    return work;
  }

  boolean hasCounters() {
    return counters <= COUNTER_BYTES;
  }

  /** The size that a store must have, with room for the segments' entries or summaries. */
  int needs(BufferRole store) {
    int planned = used[(store == BufferRole.STAGING ? BufferRole.INPUT : store).ordinal()];
    return planned + SLACK + Slot.TABLE_ALIGNMENT + QUAD * segments.size();
  }

  public int allocate(BufferRole store, int bytes) {
    int start = used[store.ordinal()];
    used[store.ordinal()] +=
        roundUp(bytes, store == BufferRole.INPUT ? Slot.TABLE_ALIGNMENT : QUAD);
    return start;
  }

  /** Zeroed little-endian bytes of the input, to be filled before the next are asked for. */
  public ByteBuffer input(int start, int bytes) {
    if (used[BufferRole.INPUT.ordinal()] > input.capacity()) {
      input = ByteBuffer.wrap(Arrays.copyOf(input.array(), 2 * used[BufferRole.INPUT.ordinal()]));
    }
    Arrays.fill(input.array(), start, start + bytes, (byte) 0);
    return input.slice(start, bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Where in the input a new counter is. */
  public int newCounter() {
    counters += Integer.BYTES;
    return counters - Integer.BYTES;
  }

  /** Once the batch has run. */
  public int count(int counter) {
    return slot.bytes(BufferRole.OUTPUT, counter, Integer.BYTES).getInt();
  }

  public void add(int stage, long cost, Consumer<CommandRecorder> command) {
    steps.add(new Step(stage, cost, command));
    work += cost;
  }

  /** Gives a surface's texels without padding, once, after the batch has run. */
  public Supplier<ByteBuffer> readBack(Surface surface) {
    if (slot.isMapped(BufferRole.PLAIN)) {
      return () -> surface.tighten(slot.bytes(BufferRole.PLAIN, surface.start(), surface.bytes()));
    }
    int copy = allocate(BufferRole.OUTPUT, surface.bytes());
    add(
        READ_BACK,
        0,
        commands ->
            commands.copy(
                BufferRole.PLAIN, surface.start(), BufferRole.OUTPUT, copy, surface.bytes()));
    return () -> surface.tighten(slot.bytes(BufferRole.OUTPUT, copy, surface.bytes()));
  }

  /**
   * Submits the steps. Past {@code workLimit} it waits for what it has submitted and goes on, so
   * that no submission trips a GPU's watchdog or holds up a signal.
   */
  void submit(long workLimit, Runnable checkOpen) {
    int inputBytes = used[BufferRole.INPUT.ordinal()];
    slot.bytes(BufferRole.STAGING, 0, inputBytes).put(input.array(), 0, inputBytes);
    if (counters > 0) {
      add(
          READ_BACK,
          0,
          commands -> commands.copy(BufferRole.INPUT, 0, BufferRole.OUTPUT, 0, counters));
    }
    steps.sort((a, b) -> a.stage() - b.stage());
    CommandRecorder commands = slot.begin();
    commands.copy(BufferRole.STAGING, 0, BufferRole.INPUT, 0, inputBytes);
    int stage = Integer.MIN_VALUE;
    long submitted = 0;
    for (Step step : steps) {
      if (submitted > 0 && submitted + step.work() > workLimit) {
        commands.submit();
        slot.await();
        checkOpen.run();
        commands = slot.begin();
        stage = Integer.MIN_VALUE;
        submitted = 0;
      }
      if (step.stage() != stage) {
        commands.barrier();
        stage = step.stage();
      }
      step.command().accept(commands);
      submitted += step.work();
    }
    commands.barrier();
    commands.submit();
  }
}
