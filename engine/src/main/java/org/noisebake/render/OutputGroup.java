package org.noisebake.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.RenderProgram;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.concurrent.Futures;
import org.noisebake.reduce.CoverageMeter;
import org.noisebake.reduce.MipChain;
import org.noisebake.strip.BandQuantizer;
import org.noisebake.strip.FilterPasses;
import org.noisebake.strip.RenderContext;
import org.noisebake.strip.RenderedStrip;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SeededProgram;
import org.noisebake.strip.StripRenderer;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Raster;
import org.noisebake.submit.memory.Surface;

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
  private final Map<Integer, CoverageMeter> meters = new HashMap<>();

  /** Whether the strips that are being planned only feed the meters. */
  private boolean measuring;

  /** {@code writers} has one for each of the program's outputs. */
  OutputGroup(
      RenderContext context, SeededProgram program, SampleGrid grid, List<OutputWriter> writers) {
    this.context = context;
    this.program = program;
    this.grid = grid;
    this.writers = writers;
  }

  /**
   * Plans every strip. If an output keeps its coverage, that waits for a round that measures it.
   *
   * @param levels for each output, the quantiles of each component; none at all if no output has
   *     any
   * @return done when all has been planned
   */
  CompletableFuture<Void> render(List<List<float[]>> levels) {
    Completion measured = new Completion();
    for (int i = 0; i < writers.size(); i++) {
      OutputWriter writer = writers.get(i);
      double threshold = writer.spec.finish().coverage();
      if (threshold > 0) {
        meters.put(i, new CoverageMeter(context.pipelines(), writer.shape, threshold, measured));
      }
    }
    measuring = !meters.isEmpty();
    planRound(levels);
    if (!measuring) {
      return CompletableFuture.allOf();
    }
    measured.release();
    return context
        .continuations()
        .then(
            measured.future,
            done -> {
              measuring = false;
              planRound(levels);
              return CompletableFuture.allOf();
            });
  }

  /** Plans one round over all strips. It holds rasters only while it does. */
  private void planRound(List<List<float[]>> levels) {
    RenderProgram kernels = program.program();
    Raster noise = null;
    try {
      for (int i = 0; !kernels.storesSamples() && i < writers.size(); i++) {
        SampleFormat format = kernels.formats().get(i);
        if (format.dithers() && noise == null) {
          noise = FilterPasses.blueNoise(context, BandQuantizer.DITHER_SIDE, 0);
        }
        Kernel kernel = context.sampleKernels().quantizer(format, kernels.atlas());
        List<float[]> quantiles = levels.isEmpty() ? List.of() : levels.get(i);
        BandQuantizer quantizer =
            new BandQuantizer(
                context.dispatcher(),
                kernel,
                format,
                grid,
                quantiles,
                format.dithers() ? noise : null);
        quantizers.add(quantizer);
        if (format.keepsMeans()) {
          int rows = context.strips().mostRows(kernels, grid, this);
          OutputWriter writer = writers.get(i);
          mips.put(
              i,
              new MipChain(
                  context, quantizer, writer.shape, rows, writer.rowMultiple(), meters.get(i)));
        }
      }
      context.strips().render(program, grid, this);
    } finally {
      quantizers.clear();
      for (MipChain chain : mips.values()) {
        chain.close();
      }
      if (noise != null) {
        noise.release();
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
      if (measuring) {
        if (chain != null && meters.containsKey(i)) {
          chain.measure(submission, strip.floats().get(i));
        }
      } else if (program.program().storesSamples()) {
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
    for (int i = 0; i < writers.size(); i++) {
      SampleFormat format = program.program().formats().get(i);
      int row = Surface.rowPitch(grid.width(), format.texelBytes());
      // Mips add a third to a picture, and as much again to a single row. Each of their many small
      // passes takes a counter and some of the input too, so a strip must not have very many
      // images.
      int passes = writers.get(i).shape.levels() + 1;
      int images = passes * (32 << 10) / (grid.height() * grid.slices());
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
