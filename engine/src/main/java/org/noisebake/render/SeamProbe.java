package org.noisebake.render;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.encode.StripEncoder;
import org.noisebake.field.Field;
import org.noisebake.image.Shape;
import org.noisebake.recipe.Normalization;
import org.noisebake.render.SampleGrid.Ruler;
import org.noisebake.schedule.Space;

/**
 * Compares an output at the two ends of an axis that must wrap. A step that falls on the edge
 * itself may round to either side, so a probe also passes if the ends agree a hair to one side.
 */
final class SeamProbe {
  private static final double[] SHIFTS = {0, 0x1p-12, -0x1p-12};
  private static final double TOLERANCE = 1.001 / 255;
  private static final double MOST_DISAGREEING = 0.01;

  /** An offset at which probes miss the round fractions where patterns have their edges. */
  private static final double ASKEW = 0.381966;

  private final RenderJob take;
  private final String output;
  private final SampleFormat target;
  private final int axis;
  private final BitSet agreeing = new BitSet();
  private int probes;

  private SeamProbe(RenderJob take, String output, SampleFormat target, int axis) {
    this.take = take;
    this.output = output;
    this.target = target;
    this.axis = axis;
  }

  /** Probes with the kernel that will bake the texture where it can, which saves a compile. */
  static CompletableFuture<Void> start(StripRenderer strips, RenderJob take, OutputSpec texture) {
    CompiledRecipe scene = take.scene();
    String output = texture.output();
    SampleFormat target =
        texture.levels() == Normalization.FIXED
            ? scene.target(texture)
            : SampleFormat.floats(scene.type(output));
    Kernel kernel = scene.kernel(List.of(output), List.of(target), false);
    CompletableFuture<Void> all = CompletableFuture.allOf();
    for (int axis : scene.probedAxes(output)) {
      CompletableFuture<Void> verdict =
          new SeamProbe(take, output, target, axis).start(strips, kernel);
      all = all.thenCompose(passed -> verdict);
    }
    return all;
  }

  private CompletableFuture<Void> start(StripRenderer strips, Kernel kernel) {
    SampleGrid first = view(0);
    int bytes = first.width() * first.height() * first.layers() * target.texelBytes();
    ByteBuffer samples = ByteBuffer.allocate(SHIFTS.length * bytes).order(ByteOrder.LITTLE_ENDIAN);
    StripEncoder outlet =
        new StripEncoder(
            Shape.flat(first.width(), first.height(), target.channels(), target.depth()),
            samples::put);
    for (double shift : SHIFTS) {
      strips.render(
          view(shift),
          KernelDispatcher.Brush.of(kernel, target, take.seed()),
          List.of(outlet),
          false);
    }
    outlet.delivery.release();
    return outlet.delivery.future.thenRun(
        () -> {
          for (int i = 0; i < SHIFTS.length; i++) {
            compare(first, samples, i * bytes);
          }
          judge();
        });
  }

  private SampleGrid view(double shift) {
    RenderJob uncropped = new RenderJob(take.scene(), take.seed(), take.time(), null, take.grid());
    List<Ruler> whole =
        SampleGrid.of(uncropped, new Subresource(0, 0, Subresource.ALL, Subresource.ALL), null)
            .rulers();
    List<Ruler> rulers = new ArrayList<>();
    for (int i = 0; i <= Space.TIME; i++) {
      Ruler ruler = whole.get(i);
      if (i == axis) {
        rulers.add(new Ruler(2, 0, 1, (axis == Space.TIME ? 0 : ruler.origin()) + shift, 0));
      } else if (i < 2) {
        int count = axis < 2 ? 251 : 32;
        int images = i == 0 ? take.grid().columns() : take.grid().rows();
        rulers.add(new Ruler(count, ASKEW, (double) count / images, ruler.origin(), 0));
      } else {
        int count = Math.min(ruler.count(), 6);
        rulers.add(
            new Ruler(
                count, ruler.first(), ruler.steps() * count / ruler.count(), ruler.origin(), 0));
      }
    }
    return new SampleGrid(rulers, null);
  }

  private void compare(SampleGrid view, ByteBuffer samples, int start) {
    int stride = 1;
    for (int i = 0; i < axis; i++) {
      stride *= view.rulers().get(i).count();
    }
    probes = view.width() * view.height() * view.layers() / 2;
    for (int probe = 0; probe < probes; probe++) {
      int near = start + (probe / stride * 2 * stride + probe % stride) * target.texelBytes();
      boolean agrees = true;
      for (int at = near; at < near + target.texelBytes(); at += target.depth().bytes()) {
        agrees &=
            Math.abs(
                    target.depth().value(samples, at)
                        - target.depth().value(samples, at + stride * target.texelBytes()))
                <= TOLERANCE;
      }
      if (agrees) {
        agreeing.set(probe);
      }
    }
  }

  private void judge() {
    double disagreeing = 1 - (double) agreeing.cardinality() / probes;
    if (disagreeing <= MOST_DISAGREEING) {
      return;
    }
    String[] ends = {
      "left and right edges",
      "top and bottom edges",
      "front and back faces",
      "values at t = 0 and t = 1"
    };
    Field suspect = Objects.requireNonNull(take.scene().floats(output).findings().breaker(axis));
    throw suspect
        .span()
        .error(
            "'"
                + output
                + "' would "
                + (axis == Space.TIME
                    ? "jump at the loop"
                    : "have a seam along " + "xyz".charAt(axis))
                + ": its "
                + ends[axis]
                + " differ at "
                + Math.round(100 * disagreeing)
                + "% of the probes. Lattices wrap by"
                + " themselves, but not what is made from this; make it repeat a whole number of times, or give the"
                + " output 'seam: allow'");
  }
}
