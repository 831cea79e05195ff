package org.noisebake.submit;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.concurrent.Futures;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.CommandRecorder;
import org.noisebake.vulkan.Slot;

/**
 * The passes that go to the device together, from any number of images, and the memory that they
 * work in. It uploads its input, runs the passes wave by wave, and copies results to the host.
 */
public final class Submission {
  /** The bytes of four words, in which buffers are allocated and as a rule read. */
  public static final int QUAD = 16;

  /**
   * The input starts with counters, which kernels add to and the host reads at the output's start.
   */
  private static final int COUNTER_BYTES = 8 << 10;

  /** Kernels may read a little past their data, and the last table is bound at its full size. */
  private static final int SLACK = Slot.TABLE_BYTES;

  /** Takes results once the submission has run. {@code collect} is called in planning order. */
  record PendingResult(Completion completion, Consumer<Completion.Tasks> collect) {}

  /**
   * A condition on the results of one piece of work, which are those from {@code from} up to {@code
   * to}.
   */
  private static final class Requirement {
    final Supplier<@Nullable RuntimeException> failure;
    final int from;
    int to = -1;

    Requirement(Supplier<@Nullable RuntimeException> failure, int from) {
      this.failure = failure;
      this.from = from;
    }
  }

  /** A state to go back to. */
  record Mark(int[] used, int counters, int passes, int results, int undos, long work) {}

  final Slot slot;
  private final List<Pass> passes = new ArrayList<>();
  private final List<PendingResult> results = new ArrayList<>();
  private final List<Consumer<CommandRecorder>> clears = new ArrayList<>();
  private final List<Consumer<CommandRecorder>> copies = new ArrayList<>();
  private final List<Requirement> requirements = new ArrayList<>();
  private final List<Runnable> undos = new ArrayList<>();
  private int[] used = new int[BufferRole.values().length];
  private ByteBuffer input = ByteBuffer.allocate(4 * COUNTER_BYTES);
  private int counters;
  private int reserved;
  private long work;

  /** The work that the device has last been given, and when. */
  private long inFlight;

  private long submittedNanos;

  Submission(Slot slot) {
    this.slot = slot;
    clear();
  }

  public static int roundUp(int bytes, int multiple) {
    return (bytes + multiple - 1) / multiple * multiple;
  }

  public Allocation allocate(BufferRole role, int bytes) {
    int start = used[role.ordinal()];
    used[role.ordinal()] += roundUp(bytes, role == BufferRole.INPUT ? Slot.TABLE_ALIGNMENT : QUAD);
    return new Allocation(role, start);
  }

  /** Memory that holds zeros when the first pass runs. */
  public Allocation allocateZeroed(BufferRole role, int bytes) {
    Allocation memory = allocate(role, bytes);
    addUndoably(clears, commands -> commands.zero(role, memory.start(), bytes));
    return memory;
  }

  /** Keeps room in every buffer for bytes that are allocated only when the planning is over. */
  public void reserve(int bytes) {
    reserved += bytes;
    undos.add(() -> reserved -= bytes);
  }

  /** Adds an item to a list, and takes it out again if this piece of work is rolled back. */
  public <T> void addUndoably(List<T> list, T item) {
    list.add(item);
    undos.add(() -> list.remove(list.size() - 1));
  }

  /** Zeroed little-endian bytes of the input, to be filled before the next are allocated. */
  public ByteBuffer input(Allocation memory, int bytes) {
    int needed = used[BufferRole.INPUT.ordinal()];
    if (needed > input.capacity()) {
      input = ByteBuffer.wrap(Arrays.copyOf(input.array(), 2 * needed));
    }
    Arrays.fill(input.array(), memory.start(), memory.start() + bytes, (byte) 0);
    return input.slice(memory.start(), bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The word of the input at which so many new counters start. They start at 0. */
  public int newCounters(int count) {
    counters += Integer.BYTES * count;
    return counters / Integer.BYTES - count;
  }

  /** A counter's value, once the submission has run. */
  public int counter(int word) {
    return output(Integer.BYTES * word, Integer.BYTES).getInt();
  }

  /** Bytes of the output, once the submission has run. */
  public ByteBuffer output(int start, int bytes) {
    return slot.bytes(BufferRole.OUTPUT, start, bytes);
  }

  /** Gives bytes of any buffer, once the submission has run. */
  public Supplier<ByteBuffer> readBack(BufferRole role, int start, int bytes) {
    if (slot.isMapped(role)) {
      return () -> slot.bytes(role, start, bytes);
    }
    int copy = allocate(BufferRole.OUTPUT, bytes).start();
    addUndoably(copies, commands -> commands.copy(role, start, BufferRole.OUTPUT, copy, bytes));
    return () -> output(copy, bytes);
  }

  public void add(Pass pass) {
    passes.add(pass);
    for (Pass.Dispatch tile : pass.dispatches) {
      work += tile.work();
    }
  }

  /** Once the submission has run, {@code collect} reads its results or hands them to tasks. */
  public void onCompletion(Completion completion, Consumer<Completion.Tasks> collect) {
    results.add(new PendingResult(completion, collect));
  }

  /**
   * Once the submission has run, {@code failure} is asked for an error. If it gives one, that fails
   * every result that this piece of work goes on to add.
   */
  public void require(Supplier<@Nullable RuntimeException> failure) {
    addUndoably(requirements, new Requirement(failure, results.size()));
  }

  void endPiece() {
    for (int i = requirements.size() - 1; i >= 0 && requirements.get(i).to < 0; i--) {
      requirements.get(i).to = results.size();
    }
  }

  /** Fails the results whose requirements are not met, before any is collected. */
  void checkRequirements() {
    for (Requirement requirement : requirements) {
      RuntimeException failure = requirement.failure.get();
      for (int i = requirement.from; failure != null && i < requirement.to; i++) {
        results.get(i).completion().fail(failure);
      }
    }
  }

  List<PendingResult> results() {
    return results;
  }

  List<PendingResult> resultsSince(Mark mark) {
    return results.subList(mark.results(), results.size());
  }

  Mark mark() {
    return new Mark(used.clone(), counters, passes.size(), results.size(), undos.size(), work);
  }

  void rollBack(Mark mark) {
    used = mark.used().clone();
    counters = mark.counters();
    work = mark.work();
    passes.subList(mark.passes(), passes.size()).clear();
    resultsSince(mark).clear();
    while (undos.size() > mark.undos()) {
      undos.remove(undos.size() - 1).run();
    }
  }

  void clear() {
    undos.clear();
    clears.clear();
    copies.clear();
    requirements.clear();
    reserved = 0;
    rollBack(new Mark(new int[used.length], 0, 0, 0, 0, 0));
    allocate(BufferRole.INPUT, COUNTER_BYTES);
    allocate(BufferRole.OUTPUT, COUNTER_BYTES);
  }

  boolean isEmpty() {
    return passes.isEmpty();
  }

  long work() {
    return work;
  }

  boolean hasCounters() {
    return counters <= COUNTER_BYTES;
  }

  /** The size that a buffer must have. */
  int needs(BufferRole role) {
    int planned = used[(role == BufferRole.STAGING ? BufferRole.INPUT : role).ordinal()];
    return planned + SLACK + Slot.TABLE_ALIGNMENT + reserved;
  }

  /** Waits for the passes' pipelines, and submits them. */
  void submit(DeviceGuard guard, WorkLimit limit) {
    for (Pass pass : passes) {
      Futures.join(pass.pipeline);
    }
    guard.run(() -> record(guard, limit));
  }

  private void record(DeviceGuard guard, WorkLimit limit) {
    int inputBytes = used[BufferRole.INPUT.ordinal()];
    slot.bytes(BufferRole.STAGING, 0, inputBytes).put(input.array(), 0, inputBytes);
    CommandRecorder commands = slot.begin();
    inFlight = 0;
    commands.copy(BufferRole.STAGING, 0, BufferRole.INPUT, 0, inputBytes);
    for (Consumer<CommandRecorder> clear : clears) {
      clear.accept(commands);
    }
    for (Wave wave : Wave.arrange(passes)) {
      commands.barrier();
      for (Pass pass : wave.passes) {
        record(commands, pass, guard, limit);
      }
    }
    commands.barrier();
    for (Consumer<CommandRecorder> copy : copies) {
      copy.accept(commands);
    }
    if (counters > 0) {
      commands.copy(BufferRole.INPUT, 0, BufferRole.OUTPUT, 0, counters);
    }
    commands.barrier();
    send(commands);
  }

  /** Past the limit on work, what has been recorded is run first, and recording starts afresh. */
  private void record(CommandRecorder commands, Pass pass, DeviceGuard guard, WorkLimit limit) {
    boolean bound = false;
    for (Pass.Dispatch tile : pass.dispatches) {
      if (inFlight > 0 && inFlight + tile.work() > limit.get()) {
        send(commands);
        await(limit);
        guard.checkOpen();
        slot.begin().barrier();
        inFlight = 0;
        bound = false;
      }
      if (!bound) {
        pass.bindRasters(commands);
        bound = true;
      } else if (Wave.separatesTiles(pass)) {
        commands.barrier();
      }
      pass.record(commands, tile);
      inFlight += tile.work();
    }
  }

  private void send(CommandRecorder commands) {
    submittedNanos = System.nanoTime();
    commands.submit();
  }

  /** Waits until all that was submitted has run. */
  void await(WorkLimit limit) {
    slot.await();
    limit.observe(inFlight, submittedNanos, System.nanoTime());
  }
}
