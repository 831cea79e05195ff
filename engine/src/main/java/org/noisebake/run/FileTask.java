package org.noisebake.run;

import org.jspecify.annotations.Nullable;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.RenderJob;

/**
 * What a run does with one file of a job: writes it, compares it, keeps it in memory or shows it on
 * a sheet. {@link JobRunner} calls the methods in the order in which they stand here.
 */
public abstract class FileTask {
  protected final Job job;
  protected final PlannedFile file;

  protected FileTask(Job job, PlannedFile file) {
    this.job = job;
    this.file = file;
  }

  /** What to render, and where it goes; null if nothing need be rendered. */
  protected abstract @Nullable OutputRequest request();

  /** The job that the request is rendered in. */
  protected RenderJob renderJob() {
    return job.renderJob();
  }

  /** Follows the last write to the request's sinks, as a rule on a writer thread. */
  protected void complete() {}

  /** Reports the result, in the order of the plan, on the thread that queued it. */
  protected abstract void deliver();

  /**
   * Drops what is unfinished, since the plan has failed. It may come at any point before {@link
   * #deliver}, which still follows if the task completes.
   */
  protected void abort() {}
}
