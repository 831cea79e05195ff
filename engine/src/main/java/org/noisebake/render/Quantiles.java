package org.noisebake.render;

import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.encode.StripEncoder;
import org.noisebake.error.Futures;
import org.noisebake.image.Depth;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.recipe.Normalization;

/**
 * Measures how each component of an output is spread, over every tile, frame and slice of a take
 * and whatever its region. Only integers are counted, so the order of the work cannot matter.
 */
final class Quantiles {
  private static final int BINS = 1 << 18;

  private final int size;
  private final int[] least;
  private final int[] greatest;

  private interface Tally {
    void add(int component, int rank);
  }

  private Quantiles(int size) {
    this.size = size;
    least = new int[size];
    greatest = new int[size];
    Arrays.fill(least, Integer.MAX_VALUE);
    Arrays.fill(greatest, Integer.MIN_VALUE);
  }

  /** For each component: its two ends for a stretch, or its quantiles for an equalising curve. */
  static List<float[]> measure(StripRenderer strips, RenderJob take, OutputSpec texture) {
    Quantiles spread = new Quantiles(take.scene().type(texture.output()).size());
    spread.scan(strips, take, texture.output(), spread::widen);
    long[][] counts = new long[spread.size][texture.levels() == Normalization.EQUALIZE ? BINS : 0];
    if (texture.levels() == Normalization.EQUALIZE) {
      spread.scan(
          strips,
          take,
          texture.output(),
          (c, rank) -> counts[c][(int) (((long) rank - spread.least[c]) >> spread.shift(c))]++);
    }
    List<float[]> quantiles = new ArrayList<>();
    for (int c = 0; c < spread.size; c++) {
      quantiles.add(
          counts[c].length == 0
              ? new float[] {valueOf(spread.least[c]), valueOf(spread.greatest[c])}
              : spread.quantiles(c, counts[c]));
    }
    return quantiles;
  }

  /** A float's place among all floats, so bins are as fine near 0 as floats are. */
  private static int rankOf(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits < 0 ? -(bits & Integer.MAX_VALUE) : bits;
  }

  private static float valueOf(long rank) {
    return ParameterTable.tame(Long.signum(rank) * Float.intBitsToFloat((int) Math.abs(rank)));
  }

  private void widen(int component, int rank) {
    least[component] = Math.min(least[component], rank);
    greatest[component] = Math.max(greatest[component], rank);
  }

  /** A bin holds two to this power of ranks. */
  private int shift(int component) {
    long span = (long) greatest[component] - least[component];
    return Long.SIZE - Long.numberOfLeadingZeros(span / BINS);
  }

  private float[] quantiles(int component, long[] counts) {
    long total = Arrays.stream(counts).sum();
    float[] quantiles = new float[KernelHeader.QUANTILE_STEPS + 1];
    int bin = 0;
    long below = 0;
    for (int i = 0; i < KernelHeader.QUANTILE_STEPS; i++) {
      double wanted = (double) total * i / KernelHeader.QUANTILE_STEPS;
      while (below + counts[bin] <= wanted) {
        below += counts[bin++];
      }
      long rank =
          least[component]
              + (long) Math.scalb(bin + (wanted - below) / counts[bin], shift(component));
      quantiles[i] = valueOf(Math.min(rank, greatest[component]));
    }
    quantiles[KernelHeader.QUANTILE_STEPS] = valueOf(greatest[component]);
    return quantiles;
  }

  private void scan(StripRenderer strips, RenderJob take, String output, Tally tally) {
    // An instant of an animation has the animation's levels.
    RenderJob whole =
        new RenderJob(
            take.scene(),
            take.seed(),
            take.canvas().frames() > 1 ? null : take.time(),
            null,
            take.grid());
    KernelDispatcher.Brush brush =
        KernelDispatcher.Brush.of(
            take.scene().floats(output),
            SampleFormat.floats(take.scene().type(output)),
            take.seed());
    SampleSink sink =
        rows -> {
          FloatBuffer values = rows.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
          while (values.hasRemaining()) {
            for (int component = 0; component < size; component++) {
              tally.add(component, rankOf(values.get()));
            }
          }
        };
    StripEncoder outlet =
        new StripEncoder(
            Shape.flat(take.canvas().width(), take.canvas().height(), size, Depth.FLOAT), sink);
    for (int row = 0; row < take.grid().rows(); row++) {
      for (int column = 0; column < take.grid().columns(); column++) {
        strips.render(
            SampleGrid.of(
                whole, new Subresource(column, row, Subresource.ALL, Subresource.ALL), null),
            brush,
            List.of(outlet),
            false);
      }
    }
    outlet.delivery.release();
    strips.ring.flush();
    Futures.join(outlet.delivery.future);
  }
}
