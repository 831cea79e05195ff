package org.noisebake.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.RenderProgram;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.concurrent.Futures;
import org.noisebake.reduce.MipChain;
import org.noisebake.strip.BandQuantizer;
import org.noisebake.strip.RenderContext;
import org.noisebake.strip.RenderedStrip;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SeededProgram;
import org.noisebake.strip.StripRenderer;
import org.noisebake.submit.Submission;
import org.noisebake.submit.Surface;

/**
 * The outputs that one program renders together. Of each strip it takes every output's samples or,
 * if the program leaves floats, plans the passes that make samples and mips of them.
 */
final class OutputGroup implements StripRenderer.StripSink {
  private final RenderContext context;
  private final SeededProgram program;
  private final SampleGrid grid;
  private final List<OutputWriter> writers;
  private final List<BandQuantizer> quantizers = new ArrayList<>();
  private final Map<Integer, MipChain> mips = new HashMap<>();

  /** {@code writers} has one for each of the program's outputs. */
  OutputGroup(
      RenderContext context, SeededProgram program, SampleGrid grid, List<OutputWriter> writers) {
    this.context = context;
    this.program = program;
    this.grid = grid;
    this.writers = writers;
  }

  /**
   * Plans every strip.
   *
   * @param levels for each output, the quantiles of each component; none at all if no output has
   *     any
   */
  void render(List<List<float[]>> levels) {
    RenderProgram kernels = program.program();
    try {
      for (int i = 0; !kernels.storesSamples() && i < writers.size(); i++) {
        SampleFormat format = kernels.formats().get(i);
        Kernel kernel = context.sampleKernels().quantizer(format, kernels.atlas());
        List<float[]> quantiles = levels.isEmpty() ? List.of() : levels.get(i);
        quantizers.add(new BandQuantizer(context.dispatcher(), kernel, format, grid, quantiles));
        if (format.keepsMeans()) {
          int rows = context.strips().mostRows(kernels, grid, this);
          OutputWriter writer = writers.get(i);
          mips.put(
              i,
              new MipChain(context, quantizers.get(i), writer.shape, rows, writer.rowMultiple()));
        }
      }
      context.strips().render(program, grid, this);
    } finally {
      for (MipChain chain : mips.values()) {
        chain.close();
      }
    }
  }

  /** Lets the outputs complete once their strips have, or fails them. */
  void finish(@Nullable Throwable failure) {
    for (OutputWriter writer : writers) {
      if (failure != null) {
        writer.completion.fail(Futures.cause(failure));
      }
      writer.completion.release();
    }
  }

  @Override
  public void take(Submission submission, RenderedStrip strip) {
    for (int i = 0; i < writers.size(); i++) {
      OutputWriter writer = writers.get(i);
      MipChain chain = mips.get(i);
      if (program.program().storesSamples()) {
        writer.take(submission, 0, strip.samples().get(i));
      } else if (chain != null) {
        chain.plan(
            submission,
            strip.floats().get(i),
            (level, rows) -> writer.take(submission, level, rows));
      } else {
        int overlap = writer.needsRowAbove() ? strip.overlap() : 0;
        writer.take(
            submission, 0, quantizers.get(i).plan(submission, strip.floats().get(i), overlap));
      }
    }
  }

  @Override
  public int rowBytes() {
    int bytes = 0;
    for (SampleFormat format : program.program().formats()) {
      int row = Surface.rowPitch(grid.width(), format.texelBytes());
      // Mips add a third to a picture, and as much again to a single row. Each of their many small
      // passes takes some of the input too, so a strip must not have very many images.
      int images = format.keepsMeans() ? (64 << 10) / (grid.height() * grid.slices()) : 0;
      bytes += format.keepsMeans() ? Math.max(row + row / 2, images) : row;
    }
    return bytes;
  }

  @Override
  public int rowMultiple() {
    int multiple = 1;
    for (OutputWriter writer : writers) {
      multiple = Math.max(multiple, writer.rowMultiple());
    }
    return multiple;
  }

  @Override
  public boolean needsRowAbove() {
    boolean needed = false;
    for (OutputWriter writer : writers) {
      needed |= writer.needsRowAbove();
    }
    return needed;
  }

  @Override
  public boolean isWanted() {
    boolean wanted = false;
    for (OutputWriter writer : writers) {
      wanted |= !writer.completion.hasFailed();
    }
    return wanted;
  }
}
