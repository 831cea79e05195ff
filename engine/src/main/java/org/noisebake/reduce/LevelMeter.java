package org.noisebake.reduce;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.recipe.Normalization;
import org.noisebake.strip.RenderContext;
import org.noisebake.strip.RenderedStrip;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SeededProgram;
import org.noisebake.strip.StripRenderer;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Pass;
import org.noisebake.submit.RenderResult;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Box;
import org.noisebake.vulkan.BufferRole;

/**
 * Measures how the outputs of a program are spread, for {@code levels}. One round over the image
 * finds each component's range, and for {@code equalize} a second fills a histogram over that.
 */
public final class LevelMeter {
  /** As in {@code reduce/ranks.glsl}. */
  private static final int STRETCH = 4096;

  private final RenderContext context;
  private final SeededProgram program;
  private final List<SampleGrid> grids;
  private final List<Component> components = new ArrayList<>();

  /** One number of one of the program's outputs. */
  private record Component(int output, int index, boolean equalized, Quantiles spread) {}

  /** As in {@code reduce/ranks.glsl}. */
  private record Ranks(Band band, int target, int least, int shift) implements Pass.PushConstants {
    @Override
    public int[] words() {
      return new int[] {
        band.start(),
        band.stride(),
        band.rowPitch(),
        band.layerPitch(),
        band.box().width(),
        target,
        least,
        shift
      };
    }
  }

  /** Plans one component's share of a round, for one strip. */
  private interface Reduction {
    void plan(Submission submission, Component component, Band band, Completion completion);
  }

  private LevelMeter(RenderContext context, SeededProgram program, List<SampleGrid> grids) {
    this.context = context;
    this.program = program;
    this.grids = grids;
    List<SampleFormat> formats = program.program().formats();
    for (int output = 0; output < formats.size(); output++) {
      Normalization levels = formats.get(output).levels();
      for (int i = 0; levels != Normalization.FIXED && i < formats.get(output).type().size(); i++) {
        components.add(new Component(output, i, levels == Normalization.EQUALIZE, new Quantiles()));
      }
    }
  }

  /**
   * Measures over all the grids together.
   *
   * @return for each output, the quantiles of each component; none if its levels are fixed
   */
  public static CompletableFuture<List<List<float[]>>> measure(
      RenderContext context, SeededProgram program, List<SampleGrid> grids) {
    LevelMeter meter = new LevelMeter(context, program, grids);
    CompletableFuture<RenderResult> measured = meter.round(meter.components, meter::range);
    List<Component> equalized = new ArrayList<>(meter.components);
    equalized.removeIf(component -> !component.equalized());
    if (!equalized.isEmpty()) {
      measured =
          context
              .continuations()
              .then(measured, ranges -> meter.round(equalized, meter::histogram));
    }
    return measured.thenApply(done -> meter.quantiles());
  }

  private CompletableFuture<RenderResult> round(List<Component> measured, Reduction reduction) {
    Completion completion = new Completion();
    StripRenderer.StripSink sink =
        new StripRenderer.StripSink() {
          @Override
          public void take(Submission submission, RenderedStrip strip) {
            for (Component component : measured) {
              Band band = strip.floats().get(component.output()).fromComponent(component.index());
              reduction.plan(submission, component, band, completion);
            }
          }

          @Override
          public boolean isWanted() {
            return !completion.hasFailed();
          }
        };
    for (SampleGrid grid : grids) {
      context.strips().render(program, grid, sink);
    }
    completion.release();
    return completion.future;
  }

  private void range(Submission submission, Component component, Band band, Completion completion) {
    int ends = submission.newCounters(2);
    submission.add(pass("reduce/range.comp", new Ranks(band, ends, 0, 0)));
    submission.onCompletion(
        completion,
        tasks ->
            component
                .spread()
                .widen(
                    submission.counter(ends), submission.counter(ends + 1), band.box().texels()));
  }

  private void histogram(
      Submission submission, Component component, Band band, Completion completion) {
    Quantiles spread = component.spread();
    int bytes = Integer.BYTES * spread.bins();
    Allocation bins = submission.allocateZeroed(BufferRole.WORK, bytes);
    Ranks ranks = new Ranks(band, bins.word(), spread.least(), spread.shift());
    submission.add(pass("reduce/histogram.comp", ranks).writes(bins));
    Supplier<ByteBuffer> counted = submission.readBack(BufferRole.WORK, bins.start(), bytes);
    submission.onCompletion(
        completion,
        tasks -> tasks.run(() -> spread.count(counted.get().asIntBuffer(), band.box().texels())));
  }

  private Pass pass(String kernel, Ranks ranks) {
    Box box = ranks.band().box();
    return new Pass(context.pipelines().of(kernel))
        .reads(ranks.band().memory())
        .dispatch(ranks, Box.pieces(box.width(), STRETCH), box.rows(), box.layers(), box.texels());
  }

  private List<List<float[]>> quantiles() {
    List<List<float[]>> outputs = new ArrayList<>();
    while (outputs.size() < program.program().formats().size()) {
      outputs.add(new ArrayList<>());
    }
    for (Component component : components) {
      Quantiles spread = component.spread();
      outputs.get(component.output()).add(component.equalized() ? spread.curve() : spread.ends());
    }
    return outputs;
  }
}
