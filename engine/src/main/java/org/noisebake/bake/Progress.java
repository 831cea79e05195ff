package org.noisebake.bake;

/** How far a run has come. Any thread may ask. The totals change as the run learns of its jobs. */
public interface Progress {
  /** The files to render; in a shard, to within a job. */
  long files();

  long filesDone();

  long texels();

  long texelsDone();
}
