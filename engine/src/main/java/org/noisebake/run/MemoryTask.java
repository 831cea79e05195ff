package org.noisebake.run;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.noisebake.error.InputException;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;

/** Renders a file's samples into memory. */
public final class MemoryTask extends FileTask {
  /** Takes the samples of one file. */
  public interface SampleReceiver {
    void accept(Job job, PlannedFile file, ByteBuffer samples);
  }

  private static final long LARGEST_BUFFER = Integer.MAX_VALUE - 8;

  private final SampleReceiver receiver;
  private final ByteBuffer samples;
  private volatile boolean aborted;

  private MemoryTask(Job job, PlannedFile file, SampleReceiver receiver) {
    super(job, file);
    this.receiver = receiver;
    long bytes = job.shape(file).bytes();
    if (bytes > LARGEST_BUFFER) {
      throw new InputException(file.path() + " is past the limit of 2 GiB in memory; bake it");
    }
    samples = ByteBuffer.allocate((int) bytes);
  }

  /** Hands over each file of a plan whose seams have been tested, in order, on this thread. */
  public static void run(
      Engine engine, Plan plan, Consumer<String> warnings, SampleReceiver receiver) {
    try (JobRunner runner = new JobRunner(engine)) {
      runner.queue(plan, (job, file) -> new MemoryTask(job, file, receiver), JobRunner::rethrow);
      runner.drain();
      runner.warn(warnings);
    }
  }

  @Override
  protected OutputRequest request() {
    return new OutputRequest(file.spec(), file.part(), null, rows -> samples.put(rows.duplicate()));
  }

  @Override
  protected void deliver() {
    if (!aborted) {
      receiver.accept(job, file, samples.flip());
    }
  }

  @Override
  protected void abort() {
    aborted = true;
  }
}
