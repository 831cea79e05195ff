package org.noisebake.strip;

import org.noisebake.compiler.RenderProgram;
import org.noisebake.schedule.FieldPass;
import org.noisebake.submit.Submission;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Box;
import org.noisebake.vulkan.BufferRole;

/** Cuts a grid into strips that fit a submission, and runs a program's passes over each. */
public final class StripRenderer {
  /** A dispatch has at most 65,535 workgroups a side. */
  private static final int MOST_ROWS_OR_LAYERS = 32_768;

  /** Each EXR block needs scratch space of its own, however narrow its rows. */
  private static final int LEAST_ROW_BYTES = 256;

  private final SubmissionRing ring;
  private final KernelDispatcher dispatcher;

  /** Takes a program's strips, in order, and says what they must be like. */
  public interface StripSink {
    /** Plans what follows from a strip. It may be called again, so it changes nothing else. */
    void take(Submission submission, RenderedStrip strip);

    /** The bytes of samples that it makes, or has made, of each row. */
    default int rowBytes() {
      return 0;
    }

    /** A strip starts at a multiple of this many rows. Above 1, it has one layer. */
    default int rowMultiple() {
      return 1;
    }

    default boolean needsRowAbove() {
      return false;
    }

    /** False once it has failed, and nothing more need be rendered. */
    boolean isWanted();
  }

  public StripRenderer(SubmissionRing ring, KernelDispatcher dispatcher) {
    this.ring = ring;
    this.dispatcher = dispatcher;
  }

  public void render(SeededProgram seeded, SampleGrid grid, StripSink sink) {
    RenderProgram program = seeded.program();
    int y = 0;
    int layer = 0;
    while (layer < grid.layers() && sink.isWanted()) {
      Box box = next(grid, mostRows(program, grid, sink), sink.rowMultiple(), y, layer);
      int overlap = y > 0 && sink.needsRowAbove() ? 1 : 0;
      try (PreparedStrip strip = prepare(seeded, grid, box, overlap)) {
        if (ring.add(submission -> sink.take(submission, strip.plan(submission)))) {
          y = (y + box.rows()) % grid.height();
          layer += y == 0 ? box.layers() : 0;
        }
      }
    }
  }

  /** The most rows that a strip has from now on, counted through all its layers. */
  public int mostRows(RenderProgram program, SampleGrid grid, StripSink sink) {
    long bandRowBytes = 1;
    int rim = 0;
    for (FieldPass pass : program.bandPasses()) {
      bandRowBytes +=
          (long) Float.BYTES * Band.rowPitch(grid.width() + 2 * pass.rim(), pass.stride());
      rim = Math.max(rim, pass.rim());
    }
    long bandRows = ring.room(BufferRole.BANDS) / bandRowBytes;
    // Every layer has a rim of its own.
    bandRows =
        Math.min(bandRows - 2L * rim - 1, bandRows * grid.height() / (grid.height() + 2L * rim));
    int plainRowBytes =
        Math.max(sink.rowBytes(), LEAST_ROW_BYTES * Math.max(1, program.formats().size()));
    long rows = Math.min(bandRows, ring.room(BufferRole.PLAIN) / plainRowBytes);
    if (program.rastersMove()) {
      // A strip holds the rasters of every frame that it shows.
      rows = Math.min(rows, grid.height() / (grid.atlas() == null ? 1 : grid.atlas().rows()));
    }
    return (int) Math.max(sink.rowMultiple(), Math.min(rows, MOST_ROWS_OR_LAYERS));
  }

  private static Box next(SampleGrid grid, int rows, int multiple, int y, int layer) {
    if (y == 0 && rows >= grid.height()) {
      int layers = multiple > 1 ? 1 : Math.min(rows / grid.height(), grid.layers() - layer);
      return new Box(grid.width(), 0, grid.height(), layer, layers);
    }
    return new Box(
        grid.width(), y, Math.min(rows / multiple * multiple, grid.height() - y), layer, 1);
  }

  /** Readies one box of a grid, and so many rows above it. */
  public PreparedStrip prepare(SeededProgram seeded, SampleGrid grid, Box box, int overlap) {
    return new PreparedStrip(dispatcher, seeded, grid, box, overlap);
  }
}
