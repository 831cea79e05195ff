package org.noisebake.reduce;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.image.Shape;
import org.noisebake.spirv.Shader;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Pass;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Raster;
import org.noisebake.vulkan.BufferRole;

/**
 * Finds, for {@code coverage}, where each mip level must cut its texels so that as great a share
 * passes the alpha test as in the largest level. That takes a round over the image before the one
 * that makes its samples. Each frame has its own cuts; the faces of a cube map share them.
 */
public final class CoverageMeter {
  /** As in {@code reduce/coverage.comp}. */
  private static final int STRETCH = 4096;

  private static final Shader SHADER = Shader.ofFile("reduce/coverage.comp", List.of(), 1, 0);

  private final PipelineCache pipelines;
  private final Shape shape;
  private final AlphaTest test;
  private final Completion completion;

  /** By frame and level. They are all there once the completion is. */
  private final int[][] cuts;

  // The tally of the frame whose results are coming in. Only tasks that run in turn touch it.
  private final AlphaRanks[] ranks;
  private long passed;

  /** As in {@code reduce/coverage.comp}. */
  private record Rows(
      MipChain.Ring ring, int level, int width, int height, float passing, int target)
      implements Pass.PushConstants {
    @Override
    public int[] words() {
      return new int[] {
        ring.start(),
        ring.rows(),
        ring.firstRow(),
        level,
        width,
        height,
        Float.floatToRawIntBits(passing),
        target
      };
    }
  }

  public CoverageMeter(
      PipelineCache pipelines, Shape shape, double threshold, Completion completion) {
    this.pipelines = pipelines;
    this.shape = shape;
    this.test = AlphaTest.of(threshold, shape);
    this.completion = completion;
    cuts = new int[shape.frames()][shape.levels()];
    ranks = new AlphaRanks[shape.levels()];
    startFrame();
  }

  /** Plans the measuring of a box of a level, whose alpha is in a ring of a raster. */
  void measure(Submission submission, int level, Box box, Raster alpha, MipChain.Ring ring) {
    Shape size = shape.level(level);
    Pass pass = new Pass(pipelines.of(SHADER)).reads(alpha);
    int target;
    Runnable tally;
    if (level == 0) {
      int counter = submission.newCounters(1);
      target = counter;
      tally = () -> passed += submission.counter(counter);
    } else {
      int bytes = Integer.BYTES * (int) box.texels();
      Allocation memory = submission.allocate(BufferRole.WORK, bytes);
      Supplier<ByteBuffer> stored = submission.readBack(BufferRole.WORK, memory.start(), bytes);
      pass.writes(memory);
      target = memory.word();
      tally = () -> ranks[level].add(stored.get().asIntBuffer());
    }
    Rows rows = new Rows(ring, level, size.width(), size.height(), test.boundary(), target);
    int stretches = Box.pieces(box.width(), STRETCH);
    submission.add(pass.dispatch(rows, stretches, box.rows() * box.layers(), 1, box.texels()));
    // The smallest level is one texel, and that of its last face is the last of a frame.
    boolean endsFrame = level == shape.levels() - 1 && (box.layer() + 1) % shape.faces() == 0;
    submission.onCompletion(
        completion,
        tasks -> {
          tasks.runInTurn(tally);
          if (endsFrame) {
            tasks.runInTurn(() -> endFrame(box.layer() / shape.faces()));
          }
        });
  }

  private void endFrame(int frame) {
    double share = (double) passed * shape.frames() / shape.level(0).texels();
    for (int level = 1; level < shape.levels(); level++) {
      cuts[frame][level] = ranks[level].cut(share, test.boundary());
    }
    if (frame + 1 < shape.frames()) {
      startFrame();
    }
  }

  private void startFrame() {
    passed = 0;
    // The largest level is only counted.
    Arrays.setAll(
        ranks,
        level -> new AlphaRanks(level == 0 ? 0 : shape.level(level).texels() / shape.frames()));
  }

  /** Tells the kernel that makes a level of a frame how to stretch its alpha. */
  void describe(KernelHeader header, int frame, int level) {
    int cut = cuts[frame][level];
    int step = Math.min(cut / AlphaRanks.TIES, AlphaRanks.STEPS - 1);
    double alpha = (step + 0.5) / AlphaRanks.STEPS;
    double threshold = test.boundary();
    header.coverage(
        cut, threshold / alpha, (1 - threshold) / (1 - alpha), test.failing(), test.passing());
  }
}
